import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from policy.cypher.guard import checked, select
from policy.cypher.selection import Selection
from policy.errors import Code, Refusal

ACTIVE = "MATCH (`p`:`Person`) WHERE `p`.`active` WITH DISTINCT `p` AS n"


def chosen(text):
    return select(text, "Person", "The query of `Person`")


@pytest.mark.parametrize(
    ("ending", "properties"),
    [
        ("p", None),
        ("DISTINCT p;", None),
        ("p AS node LIMIT $limit", None),
        ("p ORDER BY p.name DESC LIMIT $max_records", None),
        ("properties(p) AS fields", None),
        ("p {.*}", None),
        ("p {.id, .*}", None),
        ("p.id, p", None),
        ("p {.id, .`full name`} AS person", ("id", "full name")),
        ("p.id AS id, p.name, p.id", ("id", "name")),
    ],
)
def test_the_forms_that_people_write_choose_the_same_nodes(ending, properties):
    assert chosen(f"MATCH (p:Person) WHERE p.active RETURN {ending}") == Selection(ACTIVE, properties)


@pytest.mark.parametrize(
    ("ending", "order"),
    [
        ("p", ""),
        ("p ORDER BY p.age DESC, toLower(p.name)", "`n`.`age` DESC, toLower(`n`.`name`), "),
        ("p AS node ORDER BY node.p", "`n`.`p`, "),
        ("p {.age} AS fields ORDER BY fields.age", "`n`.`age`, "),
        ("DISTINCT p.age AS age ORDER BY age", "`n`.`age`, "),
    ],
)
def test_a_literal_limit_is_a_window_whose_ties_the_id_breaks(ending, order):
    selection = chosen(f"MATCH (p:Person) WHERE p.active RETURN {ending} LIMIT 10")
    assert (selection.clauses, selection.window) == (f"{ACTIVE} WITH n ORDER BY {order}id(n) LIMIT 10", 10)
    assert selection.ordered_by("offset(id(n))") == f"{ACTIVE} WITH n ORDER BY {order}offset(id(n)) LIMIT 10"


def test_layout_does_not_change_what_an_approval_binds():
    plain = "MATCH (p:Person)-[:KNOWS*1..2]->(q) WHERE toLower(q.name) = 'é\\'s' AND q.age > 31 RETURN p"
    typed = """// friends
        match ( p : `Person` ) - [ :KNOWS * 1 .. 2 ] -> ( q ) /* near ones */
        Where TOLOWER (q . name)="\\u00e9's" and q.age>0x1F\r\n\treturn p ;"""
    assert chosen(typed) == chosen(plain)
    assert chosen(plain.replace("q.age", "q.Age")) != chosen(plain)


@pytest.mark.parametrize(
    "text",
    [
        "MATCH (t:Team {name: 'a:b'})<-[:IN]-(p:Person {active: true}) RETURN p",
        "MATCH (n:Team), (p:Person WHERE p:Actor) WHERE p.name STARTS WITH n.name RETURN p",
        "MATCH (q:Person) OPTIONAL MATCH (q)-->(m) WITH q AS p, count(m) AS edges WHERE edges > 1 RETURN p",
        "UNWIND [1, 2] AS id MATCH (p:Person {id: id}) WITH * RETURN p",
        "MATCH (p:Person)-[*..3]-()-[*2]-() WHERE p.born > date('2000-01-01') + duration({days: 1}) RETURN p",
        "MATCH (p:Person) WHERE p.born > datetime({year: 2000, timezone: 'Z'}) RETURN p",
        "MATCH (p:Person) WHERE NOT EXISTS { MATCH (p)-[:LEFT]->() } RETURN p",
    ],
)
def test_the_clauses_start_a_query_that_the_guard_takes(text):
    clauses = chosen(text).clauses
    assert clauses.endswith(" WITH DISTINCT `p` AS n")
    assert checked(f"{clauses} MATCH (n)-[r:T]->(m) RETURN id(n), m.id LIMIT $limit")


@pytest.mark.parametrize(
    ("text", "named"),
    [
        ("MATCH (p:Person) RETURN p SKIP 1 LIMIT 1", "SKIP"),
        ("MATCH (p:Person) RETURN p UNION MATCH (p:Person) RETURN p", "UNION"),
        ("MATCH (p:Person) CALL { RETURN 1 AS a } RETURN p", "CALL"),
        ("MATCH (p:Person) WITH p LIMIT 5 RETURN p", "LIMIT before"),
        ("MATCH (p:Person) WITH p ORDER BY p.age RETURN p", "ORDER BY before"),
        ("MATCH (p:Person) RETURN p LIMIT 0", "whole number"),
        ("MATCH (p:Person) RETURN p LIMIT $limit + 1", "whole number"),
        ("MATCH (p:Person) WHERE p.age > $age RETURN p", "parameter"),
        ("MATCH (p:Person) RETURN *", "computed"),
        ("MATCH (p:Person) RETURN p.name AS title", "renamed"),
        ("MATCH (p:Person) RETURN toLower(p.name) AS name", "computed"),
        ("MATCH (p:Person) RETURN p.address.city", "computed"),
        ("MATCH (p:Person) RETURN p {.id} = p {.id}", "computed"),
        ("MATCH (p:Person)-->(q) RETURN p.id, q.name", "more than one variable"),
        ("MATCH (p:Person)-->(q) RETURN p ORDER BY q.name LIMIT 1", "orders by"),
        ("MATCH (p:Person) WHERE rand() < 0.5 RETURN p", "random"),
        ("MATCH (p:Person) RETURN p ORDER BY randomUUID() LIMIT 1", "random"),
        ("MATCH (p:Person) WHERE p.seen > datetime() - duration('P1D') RETURN p", "clock"),
        ("MATCH (p:Person) WHERE p.seen > date({timezone: 'UTC'}) RETURN p", "clock"),
        ("MATCH (p:Person) WHERE p.seen > date.truncate('day') RETURN p", "clock"),
        ("MATCH (p:Person) WHERE p.seen > timestamp() RETURN p", "clock"),
        ("MATCH (p:Person)-[*]->() RETURN p", "unbounded"),
        ("MATCH (p:Person)-[:KNOWS*2..]->() RETURN p", "unbounded"),
        ("MATCH (p:Person) WHERE (p)-[*..]-() RETURN p", "unbounded"),
        ("MATCH (p) WHERE p:Person RETURN p", "binds"),
        ("MATCH (p:person) RETURN p", "binds"),
        ("MATCH (q:Person)-[p:Person]->() RETURN p", "binds"),
        ("OPTIONAL MATCH (p:Person) RETURN p", "binds"),
        ("MATCH (p) WHERE NOT (p:Person)-->() RETURN p", "binds"),
        ("MATCH (p:Person)-->(q) WITH q AS p RETURN p", "binds"),
        ("MATCH (p:Person) WITH 1 AS a MATCH (p) RETURN p", "binds"),
        ("MATCH (p:Person) WITH collect(p) AS people UNWIND people AS p RETURN p", "binds"),
        ("MATCH (p:!Person) RETURN p", "other labels"),
        ("MATCH (p:Person|Team) RETURN p", "other labels"),
        ("MATCH (p:Person:Team) RETURN p", "other labels"),
    ],
)
def test_another_form_is_refused_with_the_accepted_one(text, named):
    with pytest.raises(Refusal) as caught:
        chosen(text)
    assert caught.value.code is Code.QUERY_REJECTED
    assert caught.value.message.startswith("The query of `Person` ") and named in caught.value.message
    assert "MATCH (p:Label) WHERE" in caught.value.hint


@pytest.mark.parametrize(
    "text",
    [
        "MATCH (p:Person) SET p.seen = true RETURN p",
        "MATCH (p:Person) WHERE offset(id(p)) > 1 RETURN p",
        "CALL show_tables() MATCH (p:Person) RETURN p",
        "SHOW CONSTRAINTS YIELD name MATCH (p:Person) RETURN p",
    ],
)
def test_a_policy_never_writes_or_calls_what_an_engine_may(text):
    with pytest.raises(Refusal, match="not allowed"):
        chosen(text)


SPACED = """MATCH ( p : Person ) -[ : T * 1 .. 2 ]-> ( q ) WITH DISTINCT p , q AS r WHERE size ( r . a ) > 1
    RETURN p { . a } AS b , p . c ORDER BY b . a DESC LIMIT 3"""
WORDS = SPACED.split()


@settings(derandomize=True, deadline=None, max_examples=300)
@given(st.integers(0, len(WORDS)), st.integers(0, 6), st.lists(st.sampled_from(WORDS), max_size=2))
def test_a_mistyped_query_is_refused_or_gives_clauses_that_pass(at, lost, added):
    try:
        clauses = chosen(" ".join([*WORDS[:at], *added, *WORDS[at + lost :]])).clauses
    except Refusal as refusal:
        assert refusal.code is Code.QUERY_REJECTED
    else:
        assert checked(f"{clauses} RETURN n.a LIMIT 1")
