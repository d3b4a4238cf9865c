import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor

import pytest

from policy.cypher.guard import checked
from policy.cypher.lexing import MAX_CHARACTERS, MAX_NESTING, MAX_TOKENS
from policy.cypher.shapes import shape
from policy.cypher.tokens import tokens
from policy.errors import Refusal
from tests.support.cypher_guard import require_read

TOO_MUCH = {
    "characters": ("RETURN '" + "a" * MAX_CHARACTERS + "'", "characters"),
    "tokens": ("RETURN " + "1, " * MAX_TOKENS + "1", "tokens"),
    "parentheses": ("RETURN " + "(" * 500 + "1" + ")" * 500, "nests"),
    "operators": ("RETURN " + "a AND " * 900 + "a", "too complex"),
    "clauses": ("MATCH (a) " * 5000 + "RETURN a", "too complex"),
    "negations": ("RETURN " + "NOT " * 1990 + "a", "too complex"),
    "cases": ("RETURN " + "CASE WHEN " * 300 + "a" + " THEN 1 END" * 300, "too complex"),
}


def wide(width):
    columns = ["n.`p{}`", "toString(n.`p{}`)"] * width * 5
    columns += ["[(n)-[r:`T{}`]->(m:B) WHERE NOT m:C | [m.a, r.b]][..$edges]"] * width
    returned = ", ".join(f"{column.format(at)} AS c{at}" for at, column in enumerate(columns))
    unless = " AND ".join(f"NOT n:L{at}" for at in range(width))
    return f"MATCH (n:A) WHERE {unless} RETURN {returned} LIMIT $nodes"


@pytest.mark.parametrize(("text", "named"), TOO_MUCH.values(), ids=TOO_MUCH)
def test_a_query_past_a_bound_is_refused(text, named):
    limit = sys.getrecursionlimit()
    with ThreadPoolExecutor(1) as thread, pytest.raises(Refusal, match=named):
        thread.submit(require_read, text).result()
    assert sys.getrecursionlimit() == limit


@pytest.mark.parametrize("level", ["({})", "[{}]", "abs({})", "NOT (a AND {})", "EXISTS {{ MATCH (a) WHERE {} }}"])
def test_the_deepest_nesting_is_within_the_parsers_budget(level):
    text = "a"
    for _ in range(MAX_NESTING - 1):
        text = level.format(text)
    assert require_read(f"RETURN {text}") is None


def test_a_wide_query_is_parsed_as_a_narrow_one():
    assert checked(wide(200)) == wide(200)
    assert shape(tokens(wide(200)))[0] == shape(tokens(wide(3)))[0]


@pytest.mark.parametrize("column", ["nextval(n.a)", "n.a DELETE n", "n.a n.b", "n.a RETURN n"])
def test_one_bad_column_among_many_is_found(column):
    with pytest.raises(Refusal):
        checked(wide(20).replace("toString(n.`p51`)", column))


def test_the_parser_is_not_imported_until_a_query_is_checked():
    script = "import sys, policy.cypher.guard; sys.exit('graphglot' in sys.modules)"
    assert subprocess.run([sys.executable, "-c", script], check=False).returncode == 0
