import traceback

import pytest

from connectors.sources.graphql.query.syntax import parse_query
from policy.errors import Code, Refusal
from tests.support.graphql_plans import plain, refusal_on_opening


def refusal_of(text):
    with pytest.raises(Refusal) as caught:
        parse_query(text)
    assert caught.value.code is Code.QUERY_REJECTED
    return caught.value


@pytest.mark.parametrize(
    ("text", "words"),
    [
        ("mutation { wipe }", "a mutation is not allowed"),
        ("subscription { parts }", "a subscription is not allowed"),
        ("query A { a } mutation B { b }", "a mutation is not allowed"),
        ("query A { a } query B { b }", "exactly one query"),
        ("fragment F on Part { id }", "exactly one query"),
        ("{ a } type Part { id: ID }", "type system definition"),
        ("{ a } extend schema { query: Q }", "type system definition"),
        ("{ a } fragment F on Part { id }", "never used"),
        ("{ ...F }", "not defined"),
        ("{ ...F } fragment F on Q { a { ...G } } fragment G on Q { ...F }", "spreads itself"),
        ("{ ...F } fragment F on Q { a } fragment F on Q { b }", "repeats"),
        ("{ __schema { types { name } } }", "introspection"),
        ('{ harmless: __type(name: "Part") { name } }', "introspection"),
        ("{ ...F } fragment F on Q { __schema { types { name } } }", "introspection"),
        ("{ ... @defer { a } }", "`@defer`"),
        ("{ a @stream { b } }", "`@stream`"),
        ("{ a(x: $x) }", "does not declare: `x`"),
        ("query($x: Int) { a }", "never passes `x`"),
        ("query($x: Int, $x: Int) { a(x: $x) }", "repeats"),
        ("{ a(x: 1, x: 2) }", "repeats"),
        ("{ a { } }", "not valid GraphQL at line 1"),
        ("{ a\n b( }", "not valid GraphQL at line 2"),
        ('{ a(x: "\ud800") }', "not valid GraphQL"),
        ("   ", "not valid GraphQL"),
    ],
)
def test_all_but_one_plain_query_is_refused(text, words):
    assert words in refusal_of(text).message


def test_the_syntax_tree_decides_and_not_keywords():
    query = parse_query('# mutation\nquery mutation { mutation(note: "__schema @defer subscription") { __typename } }')
    assert [field.name for field in query.root.descendants()] == ["mutation", "__typename"]


def chain(length, body):
    fragments = (f"fragment F{n} on Q {{ {body.format(f'...F{n + 1}')} }}" for n in range(length))
    return f"{{ ...F0 }} {' '.join(fragments)} fragment F{length} on Q {{ id }}"


@pytest.mark.parametrize(
    ("text", "words"),
    [
        ("{a" * 5000 + "}" * 5000, "deeper than 48"),
        ("{ a(x: " + "[" * 5000 + "]" * 5000 + ") }", "deeper than 48"),
        (chain(30, "a {{ {} }}"), "deeper than 48"),
        (chain(2000, "{}"), "deeper than 48"),
        (chain(40, "{0} {0}"), "more than 10,000"),
        ("{" + "...F " * 3000 + "} fragment F on Q { a(x: [" + "[] " * 3000 + "]) }", "more than 10,000"),
        ("{" + "a " * 20_001 + "}", "20,000 tokens"),
        ("{ a } #" + "x" * 200_000, "200,000 characters"),
    ],
    ids=["fields", "values", "fragments", "spreads", "doubling", "arguments", "tokens", "characters"],
)
def test_limits_count_through_fragments(text, words):
    assert words in refusal_of(text).message


def test_a_query_at_the_depth_limit_and_one_with_a_huge_number_parse():
    assert len(list(parse_query("{a" * 48 + "}" * 48).root.descendants())) == 48
    assert parse_query("{ a(x: " + "9" * 5000 + ") }").root.children[0].arguments["x"] > 0


@pytest.mark.parametrize(
    "template", ['{ a(x: "MARKER" "MARKER") }', "{ a } MARKER", "query MARKER { ...MARKER }", "mutation MARKER { a }"]
)
def test_a_refusal_names_the_operation_and_quotes_nothing(template):
    refusal = refusal_on_opening(plain(template, "a"))
    assert refusal.message.startswith("Operation `main`: ")
    assert "MARKER" not in "".join(traceback.format_exception(refusal))
