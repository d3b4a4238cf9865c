import pytest

from policy.cypher import grammar, tree
from policy.cypher.guard import checked
from policy.cypher.rejection import Flaw
from policy.errors import Code, Refusal
from tests.support.cypher_guard import require_read


def refusal(text, check=require_read, **lists):
    with pytest.raises(Refusal) as caught:
        check(text, **lists)
    assert caught.value.code is Code.QUERY_REJECTED
    return caught.value


@pytest.mark.parametrize(
    ("text", "named"),
    [
        ("MATCH (n) SET n.a = 1 RETURN n", "SET"),
        ("MATCH (n) DETACH DELETE n", "DETACH"),
        ("MATCH (n) delete(n) RETURN 1", "DELETE"),
        ("MATCH (n) REMOVE n:A RETURN n", "REMOVE"),
        ("CREATE (n) RETURN n", "CREATE"),
        ("MATCH (n) WITH n MERGE (m) RETURN m", "MERGE"),
        ("INSERT (n:A) RETURN n", "INSERT"),
        ("LOAD FROM 'a.csv' RETURN *", "LOAD"),
        ("UNWIND [1] AS x LOAD CSV FROM 'file:///a.csv' AS row RETURN row", "LOAD"),
        ("COPY (MATCH (n) RETURN n.a) TO 'a.csv'", "COPY"),
        ("EXPORT DATABASE 'folder'", "EXPORT"),
        ("ATTACH 'other' AS other (dbtype lbug)", "ATTACH"),
        ("INSTALL httpfs", "INSTALL"),
        ("CHECKPOINT", "CHECKPOINT"),
        ("DROP TABLE Person", "DROP"),
        ("USE system MATCH (n) RETURN n", "USE"),
        ("CALL { USE other MATCH (n) RETURN n } RETURN n", "USE"),
        ("MATCH (n) CALL { WITH n SET n.a = 1 } RETURN n", "SET"),
        ("MATCH (n) CALL (n) { CREATE (m) RETURN m } RETURN m", "CREATE"),
        ("MATCH (n) WHERE EXISTS { MATCH (n) DELETE n } RETURN n", "DELETE"),
        ("MATCH (n) FOREACH (x IN [1] | SET n.a = x) RETURN n", "FOREACH"),
        ("RETURN 1 AS a UNION CREATE (n) RETURN 1 AS a", "CREATE"),
        ("PROFILE MATCH (n) RETURN n", "PROFILE"),
        ("SHOW USERS", "SHOW"),
        ("RETURN 1; RETURN 2", "more than one statement"),
        ("RETURN 1;;", "more than one statement"),
        (" // nothing\n;", "empty"),
        ("CALL apoc.load.json('a.json') YIELD value RETURN value", "procedure that is not allowed: apoc.*"),
        ("RETURN apoc.cypher.runFirstColumnSingle('CREATE ()', {})", "function that is not allowed: apoc.*"),
        ("RETURN 1 + apoc . /**/ coll.size\n([1])", "apoc.*"),
        ("RETURN nextval('counter')", "nextval"),
        ("MATCH (n) RETURN n ORDER BY [x IN [1] | {a: NextVal('counter')}]", "nextval"),
        ("RETURN `apoc`.`size`(1)", "function"),
        ("RETURN pg_catalog.pg_sleep(1)", "function"),
        ("CALL db.labels YIELD label RETURN label", "procedure"),
        ("CALL db.labels", "procedure"),
        ("CALL size(1) RETURN 1", "procedure"),
        ("CALL threads = 1", "procedure"),
        ("SHOW CONSTRAINTS YIELD name RETURN name", "procedure"),
        ("RETURN (1).size(2)", "not Cypher"),
        ("CALL { RETURN 1 AS a } IN TRANSACTIONS RETURN a", "not Cypher"),
        ("MATCH (n) WHERE n.a", "no RETURN"),
        ("MATCH (n) RETURN n FINISH", "not Cypher"),
        ("MATCH (n) RETURN n.", "not Cypher"),
        ("MATCH (n) RETURN n MATCH (m) RETURN m", "not allowed"),
    ],
)
def test_what_is_not_one_read_is_refused_by_its_kind(text, named):
    assert named in refusal(text).message


@pytest.mark.parametrize(
    "text",
    [
        "MATCH (n:Merge)-[:SET|DELETE]->(order:Order) RETURN n.create, order.limit AS remove, {set: 1}",
        "MATCH (n) WHERE n.verb = 'DELETE' OR n.verb = \"; CREATE (m) //\" RETURN n",
        "MATCH (n:`Bank Account`:`a``b`:`$$`:`) DELETE n //`) RETURN n",
        "MATCH (n:Größe) /* SET n.a = 1 */ RETURN n // DELETE n",
        "MATCH (a) <- [r:T*1..2] - (b) -- (c) --> (d) RETURN a;",
        "MATCH (n) WHERE (n)-->() AND NOT (n)<-[:T]-(:A) AND exists((n)--()) RETURN n.a[0]-1, n.b<-1",
        "MATCH (n) WHERE EXISTS { (n)-->() } AND COUNT { MATCH (n)-->(m) WHERE m.a } > 1 RETURN n {.a, .*}",
        "MATCH (n) CALL { WITH n MATCH (n)-->(m) RETURN count(m) AS edges } RETURN edges",
        "MATCH (n) WHERE (n.a - 1) * 2 > abs(-1) RETURN range(0, -3, -1), abs((n.a) - 1), n.a + size(n.b)",
        "MATCH (n:!A) WHERE n.a[0] IS NULL OR n.a + 1 IS NOT NULL OR CASE n.a WHEN 1 THEN true END RETURN n",
        "MATCH (n:A|B WHERE n.a =~ 'x.*') RETURN reduce(total = 0, x IN n.b | total + size(x))",
    ],
)
def test_a_read_passes_whatever_its_names_and_strings_say(text):
    assert require_read(text) is None


def test_a_write_that_subclasses_a_read_is_not_allowed_in_the_tree():
    for keyword in ("CREATE", "MERGE"):
        with pytest.raises(Flaw, match="not allowed"):
            tree.require_allowed(grammar.parse((keyword, "(", "name", ")", "RETURN", "name")))


@pytest.mark.parametrize(
    ("text", "lists"),
    [
        ("SHOW CONSTRAINTS YIELD type WHERE type ENDS WITH 'KEY' RETURN type", {"procedures": {"show constraints"}}),
        ("CALL db.Labels() YIELD label AS name RETURN name", {"procedures": {"db.labels"}}),
        ("CALL show_tables() RETURN *", {"procedures": {"show_tables"}}),
        ("CALL table_info('a') YIELD `property id` RETURN *", {"procedures": {"table_info"}}),
        ("MATCH (n) RETURN offset(id(n)) AS c0 ORDER BY c0", {"functions": {"offset"}}),
    ],
)
def test_an_engine_may_call_only_what_it_lists(text, lists):
    text += " LIMIT $most"
    assert checked(text, **{kind: frozenset(names) for kind, names in lists.items()}) == text
    refusal(text, checked)
    other = "functions" if "procedures" in lists else "procedures"
    refusal(text, checked, **{other: frozenset(*lists.values())})


@pytest.mark.parametrize(
    "text",
    [
        "MATCH (n) RETURN n",
        "MATCH (n) WITH n LIMIT 1 RETURN n",
        "MATCH (n) WITH n LIMIT 1",
        "MATCH (n) RETURN n LIMIT 1 + 1",
        "MATCH (n) RETURN n // LIMIT 1",
        "MATCH (n) RETURN n UNION MATCH (n) RETURN n LIMIT 1",
        "CALL { MATCH (n) RETURN n LIMIT 1 } RETURN n",
        "LIMIT 1",
        "ORDER BY a",
    ],
)
def test_a_sent_query_ends_in_a_limit(text):
    refusal(text, checked)


def test_each_side_of_a_union_may_have_its_limit():
    text = "MATCH (n) RETURN n ORDER BY n.a LIMIT 1 UNION ALL MATCH (n) RETURN n LIMIT $most"
    assert checked(text) == text


@pytest.mark.parametrize(
    "text",
    [
        "RETURN marker('marker')",
        "CALL marker.marker()",
        "RETURN apoc.marker(1)",
        "MATCH (marker:marker) marker 'marker'",
        "RETURN 'marker",
        "RETURN 'marker\\q'",
        "marker",
    ],
)
def test_a_refusal_holds_nothing_of_the_query(text):
    error = refusal(text)
    while error:
        assert "marker" not in repr(error) + repr(vars(error))
        error = error.__cause__ or error.__context__


def test_a_refusal_says_which_query_and_where():
    error = refusal("MATCH (n)\nRETURN n.a, n.b, n.c, n.d n", what="The query of `Part`")
    assert error.message == "The query of `Part` is not Cypher that can be checked (line 2, column 27)."
