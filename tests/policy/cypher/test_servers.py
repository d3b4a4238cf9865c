"""What the guard accepts means the same to each real server."""

import json

import pytest

from policy.cypher.guard import checked, select
from policy.cypher.names import quoted
from tests.support.graphs import Edges, Graph, Nodes

PEOPLE = [{"id": number, "name": name, "age": 30 + number // 4} for number, name in enumerate("abcdef")]
PEOPLE.append({"id": 6, "name": "é's \\ $$\t%", "age": 50})
KNOWS = [(start, end, {}) for start in range(6) for end in (start + 1, 0) if start != end]
GRAPH = Graph([Nodes("Person", PEOPLE)], [Edges("KNOWS", "Person", "Person", KNOWS)])


class Reader:
    def __init__(self, server):
        self.server = server

    def column(self, text):
        rows = self.server.run(checked(text, functions=frozenset({"offset"})))
        return sorted(json.loads(row) if self.server.backend == "age" else row[0] for row in rows)

    def clauses(self, text):
        selection = select(text, "Person", "The query")
        return selection.ordered_by("offset(id(n))") if self.server.backend == "ladybug" else selection.clauses


@pytest.fixture(
    scope="module",
    params=["ladybug", *(pytest.param(name, marks=pytest.mark.servers) for name in ("neo4j", "age"))],
)
def reader(request):
    server = request.getfixturevalue(f"{request.param}_server")
    server.load(GRAPH)
    return Reader(server)


@pytest.mark.parametrize(
    ("expression", "value"),
    [
        ("1 // + 2\n + 4", 5),
        ("1 // /* \r\n + 4", 5),
        ("1 // \u2028 + 2 \x85 + 8 \f + 16\n + 4", 5),
        ("1 /** ' ` // * / */ + 4", 5),
        ("1 /**/ + 4", 5),
        (r"""'\\ \' \" \b\f\n\r\t \u00e9 " ` // /*'""", '\\ \' " \b\f\n\r\t é " ` // /*'),
        (r'"a\\" + "\"b\'"', "a\\\"b'"),
        (r"'C:\\users'", "C:\\users"),
        ("'$$ %s \n'", "$$ %s \n"),
    ],
    ids=ascii,
)
def test_comments_and_strings_end_where_the_guard_says(reader, expression, value):
    assert reader.column(f"RETURN {expression} AS c LIMIT 1") == [value]


@pytest.mark.parametrize("name", ["a b", "a`b", "`", "$$", "a\\", "'", "%s", "// /*", "Größe", "a\nb"], ids=ascii)
def test_a_quoted_name_is_one_name(reader, name):
    assert reader.column(f"WITH {{{quoted(name)}: 1, other: 2}} AS m RETURN m.{quoted(name)} AS c LIMIT 1") == [1]


@pytest.mark.parametrize(
    ("text", "ids"),
    [
        ("match (p:Person) where p.age > 0x1E return p limit $limit;", [4, 5, 6]),
        ('MATCH (p:Person {name: "\\u00e9\'s \\\\ $$\\t%"}) RETURN p {.id}', [6]),
        ("MATCH (n:Person)-[:KNOWS]->(p:Person) WHERE n.id IN [1, 2] RETURN p", [0, 2, 3]),
        ("MATCH (q:Person {id: 4})-[:KNOWS*1..2]->(p:Person) WHERE p.id > -1e+0 RETURN p.id", [0, 1, 5, 6]),
        ("MATCH (q:Person)<-[:KNOWS]-(m) WITH q AS p, count(m) AS fans WHERE fans > 1 RETURN p", [0]),
        ("MATCH (p:Person)-[:KNOWS]-() RETURN p.id AS id ORDER BY id DESC LIMIT 3", [4, 5, 6]),
    ],
)
def test_a_selection_binds_each_chosen_node_once(reader, text, ids):
    assert reader.column(f"{reader.clauses(text)} RETURN n.id AS c LIMIT 100") == ids


@pytest.mark.parametrize("order", ["", "ORDER BY p.age"])
def test_nodes_and_edges_come_from_the_same_window_despite_ties(reader, order):
    clauses = reader.clauses(f"MATCH (p:Person) WHERE p.id < 6 RETURN p {order} LIMIT 3")
    nodes = reader.column(f"{clauses} RETURN n.id AS c LIMIT 100")
    # Apache AGE 1.5 cannot match from a renamed variable.
    edges = "(a:Person)-[:KNOWS]->() WHERE id(a) = id(n)" if reader.server.backend == "age" else "(n)-[:KNOWS]->()"
    starts = reader.column(f"{clauses} MATCH {edges} RETURN n.id AS c LIMIT 100")
    assert len(nodes) == 3
    assert starts == [start for start, _, _ in KNOWS if start in nodes]
