"""Reads since a watermark."""

import json
from datetime import UTC, datetime
from pathlib import Path

import pytest

from connectors.sources.tables.engine import Since, TableScan
from policy import typed
from policy.errors import Refusal
from tests.connectors.sources.tables.sparql.stores import GRAPH, PROLOGUE, REAL, in_graph, iri, on_oxigraph

STAMPED = """CONSTRUCT { ?s p:modified ?at; p:tag ?tag; p:size ?size . ?size p:value ?value } WHERE {
    { ?s p:tag ?tag } UNION { ?s p:size ?size . ?size p:value ?value } OPTIONAL { ?s p:modified ?at } }"""
COLUMNS = {"modified": "datetime", "tag": ["list", "string"], "size.value": "integer"}
KEYS = {"watermark": {"column": "modified"}, "deleted": "SELECT ?s ?at WHERE { ?s p:removed ?at }"}
NEW_YEAR = Since("modified", typed.datetime((2021, 1, 1), (0, 0, 0, 0), 0))


def at(text):
    return f'"{text}"^^xsd:dateTime'


OLD, EQUAL, NEW = at("2020-06-01T00:00:00Z"), at("2021-01-01T01:00:00+01:00"), at("2022-01-01T00:00:00Z")


def test_only_what_may_have_changed_is_read_and_each_record_whole(viewed):
    viewed.hold(f""":old p:modified {OLD}; p:tag "o" . :equal p:modified {EQUAL}; p:tag "e" . :undated p:tag "u" .
        :twicé p:modified {OLD}, {NEW}; p:tag "a", "b"; p:size [ p:value 3 ] .
        :gone p:removed {NEW} . :long-gone p:removed {OLD} . :back p:removed {NEW}; p:modified {OLD}; p:tag "k" .""")
    viewed.declare(STAMPED, columns=COLUMNS, **KEYS)
    live, gone = viewed.read(NEW_YEAR)
    found = {record.pop("@id"): record for record in live}
    assert found.keys() == set(map(iri, ["equal", "undated", "twicé", "back"]))
    latest = typed.datetime((2022, 1, 1), (0, 0, 0, 0), 0)
    assert found[iri("twicé")] == {"modified": latest, "tag": ["a", "b"], "size.value": 3}
    assert gone == [{"@id": iri("gone")}]


@pytest.mark.parametrize("store", REAL[:1], indirect=True)
@pytest.mark.parametrize("subject", [iri("a/../back"), iri("back/.")])
def test_a_subject_that_a_query_cannot_name_is_not_taken_for_deleted(viewed, subject):
    triples = "".join(f'<{subject}> <http://qzjx.test/terms#{name}> "1" .\n' for name in ("tag", "removed"))
    viewed.store.load(GRAPH, triples.encode(), "application/n-triples")
    viewed.declare(STAMPED.replace("OPTIONAL { ?s p:modified ?at }", f"BIND({OLD} AS ?at)"), columns=COLUMNS, **KEYS)
    live, gone = viewed.read(NEW_YEAR)
    assert ([record["@id"] for record in live], gone) == ([subject], [])


def test_a_record_is_whole_when_only_a_part_of_it_is_newer(viewed):
    viewed.hold(':a p:part [ p:rev 1; p:tag "x" ], [ p:rev 9; p:tag "y" ] . :b p:part [ p:rev 2; p:tag "z" ] .')
    query = "SELECT ?s ?rev ?tag WHERE { ?s p:part [ p:rev ?rev; p:tag ?tag ] }"
    viewed.declare(query, subject="s", watermark={"column": "rev"})
    assert viewed.read(Since("rev", 9)) == ([{"s": iri("a"), "rev": 9, "tag": ["x", "y"]}], [])
    assert viewed.read(Since("rev", 10)) == ([], [])


def test_blank_nodes_of_different_answers_stay_apart(viewed, monkeypatch):
    monkeypatch.setattr("connectors.sources.tables.sparql.fetching._NAMED_AT_ONCE", 2)
    viewed.hold("".join(f":n{i} p:modified {NEW}; p:size [ p:value {i} ] ." for i in range(5)))
    viewed.declare(STAMPED, columns=COLUMNS, **KEYS)
    found = {record["@id"]: record["size.value"] for record in viewed.read(NEW_YEAR)[0]}
    assert found == {iri(f"n{i}"): i for i in range(5)}


@on_oxigraph
def test_links_change_and_go_by_their_own_watermark(viewed):
    viewed.hold(""":a p:tag "a" . :b p:tag "b" . :c p:tag "c" .
        :ab p:from :a; p:to :b; p:rev 1 . :ac p:from :a; p:to :c; p:rev 2 .""")
    pattern = "SELECT ?a ?b ?rev WHERE {{ ?link p:from ?a; p:to ?b; p:{} ?rev }}"
    uses = {"query": in_graph(pattern.format("rev")), "deleted": in_graph(pattern.format("removed"))}
    ends = {"from": "Thing", "from_match": {"a": "@id"}, "to": "Thing", "match": {"b": "@id"}}
    policy = {
        "tables": {"uses": {**uses, "watermark": {"column": "rev"}}},
        "entities": {"Thing": {}},
        "relationships": [{"relation": "USES", "table": "uses", **ends}],
    }
    viewed.declare("CONSTRUCT WHERE { ?s p:tag ?tag }", policy)
    viewed.home.approve("rdf")
    viewed.home.ingest("rdf")
    viewed.forget(":ab p:rev ?rev")
    viewed.hold(":ab p:removed 3 . :ac p:removed 2 . :bc p:from :b; p:to :c; p:rev 4 .")
    viewed.home.ingest("rdf")
    nodes, edges = viewed.home.graph()
    tags = {node["id"]: node["properties"]["tag"] for node in nodes}
    assert sorted(tags[edge["source"]] + tags[edge["target"]] for edge in edges) == ["ac", "bc"]


@on_oxigraph
def test_a_drafted_policy_fetches_only_changes_and_deletes_only_what_is_reported(viewed):
    home = viewed.home
    viewed.hold("".join(f':n{i} p:modified {NEW if i else OLD}; p:tag "t{i}" .' for i in range(4)))
    viewed.declare(STAMPED, **KEYS)
    drafted = home.run("policy", "draft", "rdf").json
    home.printed.clear()
    assert drafted["tables"]["Thing"]["columns"]["modified"] == "datetime"
    home.declare_tables("rdf", "sparql", viewed.store.documents(), drafted)
    home.approve("rdf")
    assert home.ingest("rdf")["created"] == 4
    viewed.forget(":n1 ?p ?o . :n2 ?q ?r")
    viewed.hold(f':n1 p:removed {NEW} . :n4 p:modified {NEW}; p:tag "t4" .')
    answers = []
    viewed.store.fault = lambda query, found: answers.append("" if "LIMIT 1" in query else str(found))
    report = home.ingest("rdf")
    assert (report["created"], report["deleted"]) == (1, 1) and "t0" not in "".join(answers)
    assert sorted(node["properties"]["tag"] for node in home.graph()[0]) == ["t0", "t2", "t3", "t4"]
    viewed.hold(':n3 p:tag "second" .')
    refused = home.run("ingest", "rdf", "--json")
    assert refused.code == "schema_drift" and "`tag`" in refused.stdout


@on_oxigraph
def test_a_change_between_two_requests_is_not_passed_over(viewed):
    viewed.hold(':a p:rev 1; p:tag "a" . :b p:rev 2; p:tag "b" .')
    query, columns = "CONSTRUCT WHERE { ?s p:rev ?rev; p:tag ?tag }", {"rev": "integer", "tag": "string"}
    viewed.declare(query, watermark={"column": "rev"}, columns=columns)
    viewed.home.approve("rdf")
    viewed.home.ingest("rdf")

    def change(query, _):
        if "SELECT DISTINCT" in query:
            viewed.forget("?s ?p ?o")
            viewed.hold(':a p:rev 3; p:tag "changed" . :b p:rev 4; p:tag "b" .')

    viewed.store.fault = change
    viewed.home.ingest("rdf")
    viewed.store.fault = lambda *_: None
    viewed.home.ingest("rdf")
    assert sorted(node["properties"]["tag"] for node in viewed.home.graph()[0]) == ["b", "changed"]


@on_oxigraph
def test_a_deletion_after_the_request_for_deletions_is_not_passed_over(viewed):
    viewed.hold(':a p:code "a"; p:rev 1 . :b p:code "b"; p:rev 2 .')
    pattern = "SELECT ?code ?rev WHERE {{ ?s p:code ?code; p:{} ?rev }}"
    keys = {"subject": "code", "columns": {"rev": "integer"}, "deleted": pattern.format("removed")}
    viewed.declare(pattern.format("rev"), watermark={"column": "rev"}, **keys)
    viewed.home.approve("rdf")
    viewed.home.ingest("rdf")

    def delete(query, _):
        if "SELECT DISTINCT" in query:
            viewed.forget("?s p:rev ?rev")
            viewed.hold(":a p:removed 3 . :b p:rev 4 .")

    viewed.store.fault = delete
    viewed.home.ingest("rdf")
    viewed.store.fault = lambda *_: None
    assert viewed.home.ingest("rdf")["deleted"] == 1


@on_oxigraph
def test_a_watermark_cannot_vouch_for_another_subject(viewed):
    viewed.hold(f":a p:modified {NEW}; p:size :big . :big p:value 3 .")
    viewed.declare(STAMPED, **KEYS)
    with pytest.raises(Refusal, match=r"query_rejected.*more than the watermark's subject"):
        viewed.read()


def test_a_whole_number_among_decimals_is_one_also_when_it_is_read_alone(viewed):
    viewed.hold(f":a p:modified {NEW}; p:age 66 . :b p:modified {OLD}; p:age 66.5 .")
    query = "CONSTRUCT WHERE { ?s p:modified ?at; p:age ?age }"
    assert [each["age"] for _, each in sorted(viewed.records(query).items())] == [*map(typed.decimal, ("66", "66.5"))]
    viewed.declare(query, columns={"modified": "datetime", "age": "decimal"}, **KEYS)
    assert [each["age"] for each in viewed.read(NEW_YEAR)[0]] == [typed.decimal("66")]


@on_oxigraph
def test_the_manuals_policy_follows_a_change_and_a_deletion(viewed):
    home, store = viewed.home, viewed.store
    manual = (Path(__file__).parents[5] / "docs/sparql.md").read_text()
    prologue = f"{PROLOGUE} PREFIX ex: <http://example.test/terms#> PREFIX dct: <http://purl.org/dc/terms/>"
    parts = f""":a a ex:Part; dct:title "Pump"@en, "Pumpe"@de; ex:uses :b; dct:modified {OLD} .
        :b a ex:Part; dct:title "Ventil"@de; dct:modified {OLD} ."""
    store.load("urn:plant", prologue + parts)
    home.declare_tables("rdf", "sparql", store.documents(), json.loads(manual.split("```json")[1].split("```")[0]))
    home.ok("policy", "draft", "rdf", "--write")
    home.approve("rdf")
    home.ingest("rdf")
    nodes, [edge] = home.graph()
    assert sorted(node["properties"]["title"] for node in nodes) == ["Pump", "Ventil"] and edge["type"] == "USES"
    store.update("CLEAR GRAPH <urn:plant>")
    parts = f':a ex:removedAt {NEW} . :b a ex:Part; dct:title "Valve"@en; ex:uses :a; dct:modified {NEW} .'
    store.load("urn:plant", prologue + parts)
    home.ingest("rdf")
    nodes, edges = home.graph()
    assert [node["properties"]["title"] for node in nodes] == ["Valve"] and not edges


@pytest.mark.parametrize(
    ("datatype", "since", "older", "others"),
    [
        ("float", 0.7, [], ["0.7", "0.8"]),
        ("double", 0.7, ["0.6"], ["0.7", "0.8"]),
        ("date", typed.date(2024, 5, 2), ["2024-05-01-05:00"], ["2024-05-02", "2024-05-02+14:00", "2024-05-03-05:00"]),
        *(
            (
                "dateTime",
                typed.datetime((2024, 5, 1), (10, 0, 0, 0), offset),
                [f"2024-05-01T09:00:00{zone}"],
                ["2024-05-01T10:00:00", "2024-05-01T05:00:00-05:00", "2024-05-02T10:00:00", "2024-05-02T10:00:01Z"],
            )
            for offset, zone in ((0, "Z"), (None, ""))
        ),
    ],
)
def test_no_equal_or_later_watermark_is_lost_to_a_zone_or_a_precision(viewed, datatype, since, older, others):
    viewed.hold("".join(f':n{i} p:at "{text}"^^xsd:{datatype} .' for i, text in enumerate([*others, *older])))
    viewed.declare("CONSTRUCT WHERE { ?s p:at ?at }", watermark={"column": "at"})
    found = {record["@id"] for record in viewed.read(Since("at", since))[0]}
    assert found == {iri(f"n{i}") for i in range(len(others))}


@on_oxigraph
@pytest.mark.parametrize(
    ("date", "year"),
    [
        ("Sun, 06 Nov 1994 08:49:37 GMT", 1994),
        ("Sun Nov  6 08:49:37 1994", 1994),
        ("Sun, 06 Nov 1994 08:49:37 -0000", 1994),
        (f"Sun, 06 Nov {'9' * 20} 08:49:37 GMT", None),
    ],
)
def test_a_read_begins_by_the_stores_clock_in_any_spelling_of_http(viewed, monkeypatch, date, year):
    monkeypatch.setattr("http.server.BaseHTTPRequestHandler.date_time_string", lambda _: date)
    viewed.hold(":a p:n 1 .")
    viewed.declare()
    before = datetime.now(UTC)
    with viewed.opened() as (engine, meter):
        engine.catalog(meter)
        [rows] = engine.scan(TableScan("Thing", ("n",), 10, None), meter)
    assert rows.as_of == datetime(year, 11, 6, 8, 49, 37, tzinfo=UTC) if year else rows.as_of >= before
