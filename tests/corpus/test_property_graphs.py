import re
from collections import Counter

import pytest

from policy.guard.scanner import scan
from tests.corpus.property_graphs import air_routes, people
from tests.servers.fixtures import only_on
from tests.support.bolt import hold
from tests.support.generated import counted_links, counted_types

pytestmark = pytest.mark.corpus


def ingested(home, server, policy=None):
    home.declare_graph("graph", server, policy)
    if policy is not None:
        home.ok("policy", "draft", "graph", "--write")
    home.approve("graph")
    assert home.ingest("graph")["status"] == "committed"
    return home.graph()


def frozen(label, properties, left_out):
    return label, *sorted(pair for pair in properties.items() if pair[0] not in left_out)


@only_on("neo4j", "age", "ladybug")
def test_air_routes_is_the_published_graph_with_its_coordinates(home, corpus, graph_server):
    source = air_routes(corpus)
    graph_server.load(source)
    nodes, edges = graph = ingested(home, graph_server)

    # The id becomes the identity, prose is not proposed, and the author is a person.
    named = {row["id"]: frozen(each.label, row, ("id", "desc", "author")) for each in source.nodes for row in each.rows}
    links = Counter(
        (named[start], each.relationship, named[end], *properties.values())
        for each in source.edges
        for start, end, properties in each.rows
    )

    def name(node):
        return frozen(node["type"], node["properties"], ("author",))

    assert (len(nodes), len(edges)) == (3_749, 57_645)
    assert Counter(map(name, nodes)) == Counter(named.values())
    assert counted_links(graph, name) == links
    assert named[0][0] == "version" and source.nodes[0].rows[0]["author"].encode() not in home.stored_bytes()


@pytest.mark.servers
def test_the_movie_graph_keeps_its_structure_and_no_persons_name(home, corpus, neo4j_server):
    hold(neo4j_server, *(corpus / "pg-movies/movies.cypher").read_text().rstrip(";\n").split(";\n"))
    graph = ingested(home, neo4j_server, {})

    def name(label, properties):
        return label, properties.get("released"), properties.get("born")

    rows = neo4j_server.run(
        "MATCH (a)-[r]->(b) RETURN labels(a)[0], properties(a), type(r), labels(b)[0], properties(b)"
    )
    links = Counter((name(*row[:2]), row[2], name(*row[3:])) for row in rows)
    named = {node["id"]: name(node["type"], node["properties"]) for node in graph[0]}
    assert Counter((named[edge["source"]], edge["type"], named[edge["target"]]) for edge in graph[1]) == links
    assert ["Neo"] in [edge["properties"].get("roles") for edge in graph[1]]
    assert counted_types(graph) == dict(neo4j_server.run("MATCH (n) RETURN labels(n)[0], count(*)"))
    stored = home.stored_bytes()
    assert [name for (name,) in neo4j_server.run("MATCH (n:Person) RETURN n.name") if name.encode() in stored] == []


@only_on("neo4j", "age", "ladybug")
def test_the_synthetic_people_keep_their_structure_and_no_name_birthday_or_address(home, corpus, graph_server):
    source = people(corpus)
    graph_server.load(source)
    graph = ingested(home, graph_server)

    def name(properties):
        """A few companies and one city are named by a web address or like a person, which the guard hides."""
        return scan(str(properties.get("name") or properties["creationDate"]), Counter())

    named = {(each.label, row["id"]): name(row) for each in source.nodes for row in each.rows}
    assert counted_types(graph) == {each.label: len(each.rows) for each in source.nodes}
    assert counted_links(graph, lambda node: name(node["properties"])) == Counter(
        (named[each.start, start], each.relationship, named[each.end, end], *properties.values())
        for each in source.edges
        for start, end, properties in each.rows
    )

    stored, persons = home.stored_bytes(), source.nodes[0].rows
    # Places and universities are named after people too, and a short name occurs in random bytes.
    elsewhere = " ".join(row["name"] for each in source.nodes[1:] for row in each.rows)
    names = {row[key] for row in persons for key in ("firstName", "lastName")}
    texts = {name for name in names if len(name) > 4 and name not in elsewhere}
    texts.update(str(row[key]) for row in persons for key in ("birthday", "locationIP"))
    assert len(texts) > 3_000
    assert re.findall(b"|".join(re.escape(text.encode()) for text in texts), stored) == []
    kept = [node["properties"] for node in graph[0] if node["type"] == "Person"]
    assert Counter(each["birthday"] for each in kept) == Counter(row["birthday"] // 10_000 for row in persons)
    assert not {value for each in kept for value in each.values()} & names
