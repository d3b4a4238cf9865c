"""Each query has the answer that openCypher gives it, which a real Neo4j confirms."""

import pytest

from gateway.query.engines.cypher.engine import Graph
from policy import typed
from policy.cypher.names import quoted
from policy.cypher.parameters import bound
from policy.errors import Refusal
from policy.outward.elements import Changes, Edge, Node
from policy.outward.values import plain
from tests.support.bolt import hold
from tests.support.callers import refused

NODES = {
    "ann": ("Person Actor", {"name": "Ann", "born": 1960, "tags": ["x", "y", "z"], "code": 7, "domain": "stage"}),
    "bob": ("Person", {"name": "Bob", "born": 1975, "tags": [], "Name": "other", "a.b": 1}),
    "cy": ("Actor", {"name": "Cy", "born": 1990, "scores": [1, 2]}),
    "up": ("Movie", {"name": "Up", "rating": 8.5, "code": "U", "desc": "balloons", "scores": []}),
    "it": ("Movie", {"name": "It", "rating": 7, "code": "I", "scores": [3]}),
    "low": ("movie", {"name": "Low"}),
}
EDGES = [
    ("ann", "ACTED", "up", {"pay": 5}),
    ("ann", "ACTED", "it", {}),
    ("cy", "ACTED", "up", {"pay": 3}),
    ("ann", "KNOWS", "bob", {}),
    ("bob", "KNOWS", "ann", {}),
    ("bob", "KNOWS", "cy", {}),
    ("bob", "Movie", "up", {}),
]
PARAMETERS = {
    "n": 100,
    "one": 1,
    "less": -1,
    "name": "Ann",
    "names": ["Ann", "Cy"],
    "none": None,
    "empty": "",
    "odd": "x' OR 1=1",
}
ANSWERS = {
    "MATCH (n:Actor) RETURN n.name ORDER BY n.name": [["Ann"], ["Cy"]],
    "MATCH (n:Person:Actor) RETURN n.name": [["Ann"]],
    "MATCH (n:Actor {born: 1960}) RETURN n.name": [["Ann"]],
    "MATCH (n:Person) MATCH (n:Actor) RETURN n.name": [["Ann"]],
    "MATCH (n:Person) WITH n AS m MATCH (m:Movie) RETURN count(*)": [[0]],
    "MATCH (n:Person) WITH count(n) AS c MATCH (n:Movie) RETURN c, count(n)": [[2, 2]],
    "MATCH (n) WHERE n:Person AND NOT n:Actor RETURN n.name": [["Bob"]],
    "MATCH (n:Movie|movie) RETURN count(*)": [[3]],
    "MATCH (n:movie) RETURN n.name, labels(n)": [["Low", ["movie"]]],
    "MATCH (m:Movie) WHERE (m)<-[:ACTED]-(:Person:Actor) RETURN count(*)": [[2]],
    "MATCH ()-[r:Movie]->() RETURN type(r)": [["Movie"]],
    "MATCH (n:Absent) RETURN count(n), count(n.name)": [[0, 0]],
    "MATCH (n:Absent {code: 3})-[:NEVER]->(m) WHERE n.age > 3 RETURN n.name, m ORDER BY n.age": [],
    "MATCH (n:Person {name: 'Bob'}) OPTIONAL MATCH (n)-[r:NEVER]->(m:Absent) RETURN n.absent, r, m": [[None] * 3],
    "MATCH (n:Person) RETURN sum(n.absent), max(n.absent), collect(n.absent)": [[0, None, []]],
    "MATCH (n:Person)-[:NEVER*1..2]->(m) RETURN count(*)": [[0]],
    "MATCH (n:Person) RETURN n.Name, n.NAME, n.`a.b`, n.domain ORDER BY n.name": [
        [None, None, None, "stage"],
        ["other", None, 1, None],
    ],
    "MATCH (n:Movie) RETURN n.desc, n.code, n.scores ORDER BY n.rating": [[None, "I", [3]], ["balloons", "U", []]],
    "MATCH (n:Person {code: 7}) RETURN n.code + 1": [[8]],
    "MATCH (n) WHERE toString(n.code) IN ['7', 'U'] RETURN n.name ORDER BY n.name": [["Ann"], ["Up"]],
    "MATCH (n:Movie {name: 'It'}) RETURN properties(n)": [[NODES["it"][1]]],
    "MATCH (:Actor {name: 'Ann'})-[:ACTED]->()<-[:ACTED]-(o) RETURN o.name": [["Cy"]],
    "MATCH (a {name: 'Ann'})-->(m:Movie)<--(o) WHERE o.born < 1980 OR o.born > 1980 RETURN count(*)": [[2]],
    "MATCH (a)-[:ACTED]->(m), (b)-[:ACTED]->(m) RETURN count(*)": [[2]],
    "MATCH (a)-[:ACTED]->(m) MATCH (b)-[:ACTED]->(m) RETURN count(*)": [[5]],
    "MATCH (a:Actor) WHERE EXISTS { MATCH (a)-[:KNOWS]-()-[:KNOWS]-(a) } RETURN a.name": [["Ann"]],
    "MATCH (a:Actor) OPTIONAL MATCH (a)-[:KNOWS]->()-[:KNOWS]->(b) RETURN a.name, count(b) ORDER BY a.name": [
        ["Ann", 2],
        ["Cy", 0],
    ],
    "MATCH ({name: 'Ann'})-[:KNOWS*1..9]->(b) RETURN b.name ORDER BY b.name": [["Ann"], ["Bob"], ["Cy"]],
    "MATCH ({name: 'Cy'})-[:KNOWS*1..9]-(b) RETURN count(*)": [[5]],
    "MATCH ({name: 'Ann'})-[:KNOWS]->()-[:KNOWS*0..3]->(b) RETURN count(*)": [[3]],
    "MATCH ({name: 'Bob'})-[:KNOWS|ACTED*2]->(b:Movie) RETURN count(*)": [[3]],
    "MATCH p = ({name: 'Ann'})-[*2]->({name: 'Cy'}) RETURN [x IN nodes(p) | x.name], length(p)": [
        [["Ann", "Bob", "Cy"], 2]
    ],
    "MATCH p = (:Person)-[:ACTED]->() WHERE all(r IN relationships(p) WHERE r.pay > 4) RETURN count(*)": [[1]],
    "MATCH p = ()-[{pay: 3}]->() RETURN [r IN relationships(p) | type(r)]": [[["ACTED"]]],
    "MATCH ()-[r:ACTED]->() RETURN sum(r.pay), avg(r.pay), count(DISTINCT r.pay)": [[8, 4.0, 2]],
    "MATCH ()-[r:ACTED {pay: 3}]->() RETURN startNode(r).name, endNode(r).name": [["Cy", "Up"]],
    "MATCH (n:Actor) WITH n ORDER BY n.born DESC RETURN collect(n.name)": [[["Cy", "Ann"]]],
    "MATCH (n:Person) WITH n.born AS born WHERE born > 1970 RETURN born": [[1975]],
    "MATCH (n:Actor) WITH collect(n) AS every UNWIND every AS one RETURN min(one.name)": [["Ann"]],
    "MATCH (n:Person) RETURN n.name, COUNT { MATCH (n)-->(:Movie) } ORDER BY n.name": [["Ann", 2], ["Bob", 1]],
    "MATCH (n:Person) RETURN n.name, COUNT { (n)-->(:Movie) } ORDER BY n.name": [["Ann", 2], ["Bob", 1]],
    "MATCH (n:Actor) WHERE EXISTS { (n)-[r:ACTED]->() WHERE r.pay = 3 } RETURN n.name": [["Cy"]],
    "MATCH (n:Person) RETURN head(n.tags), last(n.tags), tail(n.tags) ORDER BY n.name": [
        ["x", "z", ["y", "z"]],
        [None, None, []],
    ],
    "WITH [1, 2, 3, 4] AS l RETURN l[0], l[$one], l[$less], l[1..3], l[..-1], l[-2..], l[2..1], l[..0], l[0..9]": [
        [1, 2, 4, [2, 3], [1, 2, 3], [3, 4], [], [], [1, 2, 3, 4]]
    ],
    "RETURN [x IN range(1, 4) WHERE x > 2 | x * 2], reverse([1, 2]), last(split('a,b', ','))": [[[6, 8], [2, 1], "b"]],
    "RETURN substring('abcd', 1), substring('abcd', 0, 2), toUpper('a')": [["bcd", "ab", "A"]],
    "RETURN toInteger(3.7), toInteger(-3.7), toInteger('42'), toFloat('1.5'), toString(3)": [[3, -3, 42, 1.5, "3"]],
    "RETURN toInteger(9007199254740993), round(2.5), round(log(exp(2))), 7 / 2": [[9007199254740993, 3.0, 2.0, 3]],
    "WITH {name: 'k', other: 2} AS m RETURN m.name, m.other, m": [["k", 2, {"name": "k", "other": 2}]],
    "RETURN $n * $n, 1 - $less, $none IS NULL, $odd": [[10_000, 2, True, "x' OR 1=1"]],
    "MATCH (n {name: $name}) WHERE n.name IN $names AND n.name STARTS WITH 'A' RETURN n.born LIMIT $one": [[1960]],
    "MATCH (n:movie) RETURN n.name AS x UNION MATCH (n:Absent) RETURN n.name AS x; // the end": [["Low"]],
    "MATCH (n:Person) RETURN CASE WHEN n:Actor THEN 'yes' ELSE 'no' END AS `order` ORDER BY `order`": [["no"], ["yes"]],
    "RETURN 'a' CONTAINS '', 'a' CONTAINS $empty, 'a' CONTAINS 'b'": [[True, True, False]],
    "MATCH (n:Person) WITH n ORDER BY n.born DESC LIMIT 1 RETURN sum(n.born)": [[1975]],
    "MATCH (n:Person) WITH n.absent AS x RETURN count(x)": [[0]],
    "MATCH (n:Person)-->() RETURN DISTINCT n.born AS b, n.name ORDER BY b DESC, n.name": [[1975, "Bob"], [1960, "Ann"]],
    "UNWIND [1, 2] AS x RETURN -x AS x, x AS y ORDER BY x": [[-2, 2], [-1, 1]],
    "UNWIND [1, 2] AS x WITH -x AS x ORDER BY x RETURN collect({x: x})": [[[{"x": -2}, {"x": -1}]]],
    "MATCH (a)-[:KNOWS]->(b) WITH b AS a ORDER BY a.born DESC LIMIT 1 MATCH (a)-->(b) RETURN b.name": [["Up"]],
    "MATCH (Actor:Actor) RETURN Actor.name AS Actor ORDER BY Actor DESC": [["Cy"], ["Ann"]],
    "MATCH (Movie:Movie) WITH Movie ORDER BY Movie.name MATCH (movie:movie) RETURN Movie.name, movie.name LIMIT 1": [
        ["It", "Low"]
    ],
    "MATCH (a {name: 'Cy'})-->(A) RETURN a.name, A.name": [["Cy", "Up"]],
    "MATCH (n) WHERE n:Person&Actor|movie RETURN n.name ORDER BY n.name": [["Ann"], ["Low"]],
    "RETURN split(',a,,b,', ','), split('a--b', '--'), split('', ','), split('ab', '')": [
        [["", "a", "", "b", ""], ["a", "b"], [""], ["a", "b"]]
    ],
    "MATCH (n:Movie) RETURN split(n.desc, 'l') ORDER BY n.name": [[None], [["ba", "", "oons"]]],
}


def _node(name, labels, properties):
    return Node(name, labels.split()[0], sorted(labels.split()), properties, "films", "films")


def _edge(start, kind, end, properties):
    ends = (each for name in (start, end) for each in (name, NODES[name][0].split()[0]))
    return Edge(f"{start} {kind} {end}", kind, *ends, properties, "films", "films")


def _graph(nodes, edges=()):
    graph = Graph(2**28)
    for node in nodes:
        graph.add_nodes([node])
    graph.settle()
    graph.add_edges(edges)
    graph.settle()
    return graph


def _ask(graph, text, parameters=PARAMETERS):
    found = graph.ask([text, "The query", bound(text, parameters, "The query"), 100], 30)
    return found._replace(rows=list(found.rows))


def _values(graph, text):
    return [list(row.values()) for row in plain(_ask(graph, text).rows)]


@pytest.fixture(scope="module")
def graph():
    return _graph([_node(name, *each) for name, each in NODES.items()], [_edge(*each) for each in EDGES])


@pytest.mark.parametrize("text", ANSWERS)
def test_a_query_means_what_it_does_in_opencypher(graph, text):
    assert _values(graph, text) == ANSWERS[text]


@pytest.mark.servers
def test_neo4j_gives_the_same_answers(neo4j_server):
    def written(properties):
        return f"{{{', '.join(f'{quoted(name)}: {value!r}' for name, value in properties.items())}}}"

    nodes = [f"({name}:{labels.replace(' ', ':')} {written(own)})" for name, (labels, own) in NODES.items()]
    edges = [f"({start})-[:{kind} {written(own)}]->({end})" for start, kind, end, own in EDGES]
    hold(neo4j_server, f"CREATE {', '.join(nodes + edges)}")
    assert {text: list(map(list, neo4j_server.run(text, **PARAMETERS))) for text in ANSWERS} == ANSWERS


def test_elements_and_columns_come_as_they_were_stored_and_written(graph):
    found = _ask(
        graph, "MATCH p = (a)-[r:KNOWS]->({name: 'Cy'})-[s*1..1]->() RETURN p, a, r, s, count( * ), id(a) AS `its id`"
    )
    assert found.columns == ["p", "a", "r", "s", "count( * )", "its id"]
    (row,) = found.rows
    bob = {"id": "bob", "type": "Person", "labels": ["Person"], "source_system": "films", "properties": NODES["bob"][1]}
    assert (row["a"], row["its id"]) == (bob, "bob")
    assert row["s"] == [{"type": "ACTED", "source": "cy", "target": "up", "properties": {"pay": 3}}]
    assert [node["id"] for node in row["p"]["nodes"]] == ["bob", "cy", "up"]
    assert row["p"]["edges"] == [row["r"], *row["s"]]
    assert _ask(graph, "MATCH (a)-->()-->({name: 'Cy'}) RETURN *").columns == ["a"]
    assert _ask(graph, "MATCH (a)-->(A) RETURN *").columns == ["a", "A"]


def test_values_compare_by_their_meaning_and_return_exactly():
    odd = {"text": "a\0b\ud800", "nest": {"k": [1, None]}, "blob": b"\xff", "nan": float("nan")}
    first = {"price": typed.decimal("9.50"), "big": 2**70 + 1, "day": typed.date(2024, 2, 1), "": 1} | odd
    graph = _graph([_node("a", "T", first), _node("b", "T", {"price": typed.decimal("10.25"), "big": 3})])
    assert _values(graph, "MATCH (n:T) RETURN id(n) ORDER BY n.price") == [["a"], ["b"]]
    text = "MATCH (n) WHERE n.big > 4 AND n.day > date('2024-01-31') RETURN properties(n), n.nest, n.text, n.day"
    assert _values(graph, text) == [plain([first, odd["nest"], odd["text"], "2024-02-01"])]


def test_a_change_may_bring_new_labels_types_and_kinds_of_value():
    graph = _graph([])
    assert _values(graph, "MATCH (n) OPTIONAL MATCH (n)-[r]->() RETURN count(n), count(r)") == [[0, 0]]
    graph.apply(Changes("", nodes=[_node("ann", "Person Actor", {"n": 1}), _node("up", "Movie", {"n": "one"})]))
    changed, link = _node("ann", "Person", {"n": 1.5}), _edge("ann", "SAW", "up", {})
    graph.apply(Changes("", nodes=[changed], starts=[("ann", "Person")], edges=[link]))
    assert _values(graph, "MATCH (a:Person)-[:SAW]->(m:Movie) RETURN a.n, m.n, a:Actor") == [[1.5, "one", False]]
    assert _values(graph, "MATCH (a:Actor) RETURN a") == []


@pytest.mark.parametrize(
    ("text", "said"),
    [
        ("MATCH (n) DETACH DELETE n", "uses DETACH"),
        ("LOAD FROM 'private.csv' RETURN *", "uses LOAD"),
        ("CALL show_tables() RETURN *", "calls a procedure"),
        ("RETURN 1; RETURN 'private'", "more than one statement"),
        ("RETURN current_setting('private')", "calls a function"),
        ("MATCH (n)-[*]->(m) RETURN m", "unbounded length"),
        ("MATCH (n)-[*1..31]->(m) RETURN m", "more than 30 edges"),
        ("MATCH (n) RETURN n.code", "several types"),
        ("MATCH (n:Actor|Movie) RETURN n", "choice of labels"),
        ("MATCH (n:!Actor) RETURN n", "label expression"),
        ("MATCH (n) RETURN keys(n)", "keys()"),
        ("MATCH (n) RETURN n['private']", "subscript"),
        ("MATCH (n) RETURN m", "variable `m`"),
        ("MATCH (n:Person) WHERE n.born = 'private' RETURN n", "another type"),
        ("RETURN [1, 'private']", "another type"),
        ("RETURN stDev(1)", "lacks"),
        ("RETURN reduce(a = 'private', x IN [1] | a)", "lacks"),
        ("RETURN 1 / 0", "divides by zero"),
        ("RETURN 1 AS a, 2 AS a", "two columns"),
        ("RETURN 1 AS a, 2 AS b UNION RETURN 3 AS b, 4 AS a", "different columns"),
        ("MATCH (n) RETURN labels(n) AS l ORDER BY l", "sorts by a list"),
        ("RETURN $absent", "needs the parameter `absent`"),
    ],
)
def test_a_refusal_names_its_cause_and_repeats_no_value(graph, text, said):
    refusal = refused(_ask, graph, text)
    assert said in refusal.message and "private" not in str(refusal.fields())


@pytest.mark.parametrize("value", [2**63, "a\0", [1, "a"], {"a": 1}, [[1]]])
def test_a_parameter_that_ladybug_would_misread_is_refused(value):
    with pytest.raises(Refusal, match="cannot be sent"):
        bound("RETURN $a", {"a": value}, "The query")
