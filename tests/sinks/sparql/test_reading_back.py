import pytest
from pyoxigraph import RdfFormat, parse

from connectors.sinks.patience import Patience
from connectors.sinks.sparql import checking, client
from gateway.actions import sparql
from gateway.actions.sparql import (
    GraphChoice,
    PullRequest,
    SparqlRequest,
    download_named_graph,
    pull_from_stardog,
    stardog_sparql,
)
from gateway.callers import Caller, Role
from policy.access import Reader
from policy.errors import Refusal
from tests.sinks.sparql.stores import CLEARANCE, ENDLESS, TITLES, everything_in, on_fuseki, on_the_stand_in
from tests.support.parts import governed, part, policy

ELSEWHERE = '<urn:graphwarden:node:x> a <urn:graphwarden:type:Part>; <urn:graphwarden:prop:title> "secret"'


def test_push_query_and_pull_stay_inside_the_mirrors_graphs(plant, store):
    home = plant.home
    store.update(f"INSERT DATA {{ {ELSEWHERE} GRAPH <urn:source:payroll> {{ {ELSEWHERE} }} }}")
    found = home.ok("sparql", "query", "triples", TITLES, "--limit=2")
    assert [row["title"]["value"] for row in found["rows"]] == ["Valve 0", "Valve 1"] and found["truncated"]
    printed = home.run("sparql", "query", "triples", "-", stdin=TITLES).stdout
    assert printed == "title\nValve 0\nValve 1\nValve 2\n"
    built = home.ok("sparql", "query", "triples", "CONSTRUCT WHERE { ?a rel:USES ?b }")
    assert len(list(parse(built["triples"], RdfFormat.TURTLE))) == 2 and not built["truncated"]
    special = " ".join(f"(IRI('urn:x-arq:{name}') AS ?{name})" for name in ("DefaultGraph", "UnionGraph"))
    graphs = ("source:payroll", "?any", "?DefaultGraph", "?UnionGraph")
    anywhere = " UNION ".join(f"{{ {{ SELECT {special} {{}} }} GRAPH {each} {{ ?s ?p 'secret' }} }}" for each in graphs)
    assert home.ok("sparql", "query", "triples", f"ASK {{ {anywhere} UNION {{ ?s ?p 'secret' }} }}")["boolean"] is False

    assert home.ok("sparql", "query", "triples", "DESCRIBE node:x")["triples"] == ""

    before = home.tables(), everything_in(store)
    pulled = home.run("sparql", "pull", "triples", "--source=parts").stdout
    assert sum(quad.predicate.value.endswith(":title") for quad in parse(pulled, RdfFormat.N_TRIPLES)) == 3
    assert home.refusal("sparql", "query", "triples", "DROP ALL") == "query_rejected"
    assert home.refusal("sparql", "query", "triples", TITLES, "--source=payroll") == "not_found"
    assert (home.tables(), everything_in(store)) == before

    store.update("DELETE WHERE { GRAPH ?g { ?s <urn:graphwarden:prop:title> 'Valve 1' } }")
    assert home.run("etl", "verify", "triples", "--json").json["nodes"]["different"] == 1


@on_the_stand_in
def test_a_reader_gets_nothing_that_an_export_would_keep_from_them(plant):
    def whole_graph(*given):
        with download_named_graph(*given).lines as lines:
            return lines.read()

    def answers(role=Role.OPERATOR, tenant=None, connections=None, groups=("maintenance",), **reader):
        caller = Caller("someone", frozenset({role}), tenant, Reader(frozenset(groups), **reader), connections)
        asked = [(stardog_sparql, SparqlRequest(query=TITLES)), (pull_from_stardog, PullRequest(source="parts"))]
        asked.append((whole_graph, GraphChoice()))
        found = set()
        with plant.home.gateway() as gateway:
            for action, request in asked:
                try:
                    found.add("Valve 2" in str(action(gateway, caller, "triples", request)))
                except Refusal as refusal:
                    found.add(refusal.code)
        return found

    assert answers() == {True}
    assert answers(Role.VIEWER) == answers(groups=["day"]) == answers(clearance="public") == {"forbidden"}
    assert answers(tenant="other") == {"unknown_sink"}
    assert answers(connections=frozenset({"triples"})) == {"not_found"}
    plant.parts[:] = [part(0), part(1)]
    plant.ingest()
    assert answers() == {"mirror_behind"}
    plant.home.ok("sparql", "push", "triples")
    assert answers() == {False}
    plant.home.ok("erase", "parts", stdin=part(1)["id"])
    assert answers() == {"mirror_behind"}

    plant.home.secret("triples-clearance_policy_ref.json", CLEARANCE | {"group_ids": ["day"]})
    assert answers(groups=["day"]) == {"mapping_drift"}
    plant.home.approve_sink("triples")
    assert answers(groups=["day"]) == {"mirror_behind"}


def test_a_token_sees_only_the_graphs_of_its_connections_and_no_closed_record(plant, store):
    home, everywhere = (
        plant.home,
        "SELECT DISTINCT ?of { { ?s gw:domain ?of } UNION { GRAPH ?g { ?s gw:domain ?of } } }",
    )
    home.declare("stock", plant.server, policy())
    home.approve("stock")
    home.ingest("stock")
    home.declare_sink("triples", "sparql", store.documents(), CLEARANCE | {"sources": ["parts", "stock"]})
    home.approve_sink("triples")
    home.ok("sparql", "push", "triples")

    def seen(*connections):
        reader = Reader(frozenset({"maintenance"}))
        caller = Caller("someone", frozenset({Role.OPERATOR}), None, reader, frozenset({"triples", *connections}))
        with home.gateway() as gateway, download_named_graph(gateway, caller, "triples", GraphChoice()).lines as whole:
            rows = stardog_sparql(gateway, caller, "triples", SparqlRequest(query=everywhere)).rows
            for triples in (whole.read(), pull_from_stardog(gateway, caller, "triples", PullRequest()).triples):
                pulled = [each for each in parse(triples, RdfFormat.N_TRIPLES) if "domain" in each.predicate.value]
                assert {each.object.value for each in pulled} == {row["of"]["value"] for row in rows}
        return {row["of"]["value"] for row in rows}

    assert seen("parts", "stock") == {"parts", "stock"} and seen("stock") == {"stock"}
    plant.load(governed(access={"group_ids": ["board"]}))
    with pytest.raises(Refusal, match="is behind the store"):
        seen("parts", "stock")
    home.ok("sparql", "push", "triples")
    assert seen("parts", "stock") == {"stock"}


@on_the_stand_in
def test_a_clearance_that_widens_during_a_query_shows_nothing(plant, store, monkeypatch):
    def widen_and_check(*given):
        wider = CLEARANCE | {"classification": "restricted"}
        plant.home.secret("triples-clearance_policy_ref.json", wider)
        plant.home.approve_sink("triples")
        return check(*given)

    check = checking.require_read_only
    monkeypatch.setattr(checking, "require_read_only", widen_and_check)
    with plant.home.gateway() as gateway, pytest.raises(Refusal) as refused:
        caller = Caller("someone", frozenset({Role.OPERATOR}), None, Reader(frozenset({"maintenance"})), None)
        stardog_sparql(gateway, caller, "triples", SparqlRequest(query=TITLES))
    assert refused.value.code == "mapping_drift"


@on_fuseki
def test_limit_cuts_a_graph_that_is_too_large_for_one_answer(plant, monkeypatch):
    monkeypatch.setattr(client, "MAX_ANSWER_BYTES", 2**18)
    numbers = " ".join(map(str, range(100)))
    query = f"CONSTRUCT {{ node:a prop:text ?text }} {{ VALUES ?n {{ {numbers} }} "
    query += f"BIND(CONCAT(STR(?n), '{'x' * 29_000}') AS ?text) }}"
    found = plant.home.ok("sparql", "query", "triples", query, "--limit=2")
    assert found["truncated"] and len(list(parse(found["triples"], RdfFormat.N_TRIPLES))) == 2
    assert plant.home.refusal("sparql", "query", "triples", query, "--limit=100") == "query_rejected"


@on_fuseki
def test_fuseki_itself_ends_a_query_that_takes_too_long(plant, statuses, monkeypatch):
    monkeypatch.setattr(client, "Patience", lambda _: Patience(120))
    monkeypatch.setattr(sparql, "MAX_QUERY_SECONDS", 1)
    assert plant.home.refusal("sparql", "query", "triples", ENDLESS) == "query_rejected"
    assert statuses == [503]
