"""A query goes to the mirror that it names, if that is current and its caller may read all of it."""

import pytest

from connectors.sinks.patience import Patience
from connectors.sinks.sparql import client
from gateway.actions import sparql
from gateway.actions.sparql import SparqlRequest, stardog_sparql
from gateway.callers import OWNER, Caller, Reach, Role
from policy.access import Reader
from tests.sinks.sparql.stores import CLEARANCE, ENDLESS, TITLES, on_fuseki, on_the_stand_in
from tests.support import matched
from tests.support.callers import caller_for, refused
from tests.support.matched import Matched
from tests.support.parts import part
from tests.support.queries import ask
from tests.support.relay import relay_to

EVERY_TITLE = "SELECT ?title { ?any prop:title ?title } ORDER BY ?title"
MAKERS = "SELECT ?vendor { ?machine rel:MADE_BY ?vendor }"
FORMS = (
    "SELECT ?part ?p ?o ?none { ?part a type:Part; ?p ?o } ORDER BY ?part ?p ?o",
    'SELECT ?g (COUNT(*) AS ?n) (STRLANG("a", "en") AS ?word) { GRAPH ?g { ?s a type:Part } } GROUP BY ?g',
    "ASK { ?part a type:Absent }",
    "CONSTRUCT WHERE { ?part prop:title ?title }",
)


def test_the_mirror_and_oxigraph_answer_alike(plant):
    with plant.home.gateway() as gateway:
        for query in FORMS:
            own, mirrored = ask(gateway, sparql=query), ask(gateway, sparql=query, sink="triples")
            assert (own.route, mirrored.route) == ("sparql", "sparql_mirror")
            assert (own.commit, own.columns) == (mirrored.commit, mirrored.columns)
            assert sorted(own.rows, key=repr) == sorted(mirrored.rows, key=repr) != []


@on_the_stand_in
def test_oxigraph_answers_where_the_mirror_must_not(plant):
    with plant.home.gateway() as gateway:

        def routed(*caller, **keys):
            answer = ask(gateway, *caller, sparql=TITLES, sink="triples", explain=True, **keys)
            return answer.route, len(answer.rows), answer.explanation.candidates[1].reason

        assert routed(caller_for(gateway, "cleared", "operator", groups=["maintenance"]))[:2] == ("sparql_mirror", 3)
        assert routed(caller_for(gateway, "stranger", "operator", groups=["day"]))[:2] == ("sparql", 0)
        assert routed(requires_freshness=True)[:2] == ("sparql", 3)
        plant.parts.append(part(7))
        plant.ingest()
        route, count, reason = routed()
        assert (route, count) == ("sparql", 4) and "is behind" in reason
        assert refused(ask, gateway, sparql=TITLES, sink="nothing").code == "unknown_sink"
        for query in ("INSERT DATA { node:a prop:title 'a' }", "ASK { SERVICE source:parts { ?s ?p ?o } }"):
            assert refused(ask, gateway, sparql=query).code == "query_rejected"


@on_the_stand_in
def test_oxigraph_answers_for_a_class_of_the_ontology(plant):
    (plant.home.path / "secrets/terms.ttl").write_text(
        "<#Part> <http://www.w3.org/2000/01/rdf-schema#subClassOf> <#Stock> ."
    )
    plant.load(ontology_ref="file://terms.ttl")
    plant.home.ok("sparql", "push", "triples")
    with plant.home.gateway() as gateway:
        answers = [
            ask(gateway, sparql=f"SELECT ?n {{ ?n a type:{name} }}", sink="triples") for name in ("Part", "Stock")
        ]
    assert [(answer.route, len(answer.rows)) for answer in answers] == [("sparql_mirror", 3), ("sparql", 3)]


@on_the_stand_in
@pytest.mark.parametrize(("tenant", "route"), [("plant", "sparql_mirror"), ("depot", "sparql")])
def test_a_persons_group_opens_the_mirror_only_in_its_rules_tenant(plant, tenant, route):
    local = ((Reach(tenant), Reader(frozenset({"maintenance"}))),)
    caller = Caller("someone", frozenset({Role.OPERATOR}), None, Reader(), local_readers=local)
    with plant.home.gateway() as gateway:
        assert ask(gateway, caller, sparql=TITLES, sink="triples").route == route


def _cleared(*connections):
    reader = Reader(frozenset({"staff"}))
    return Caller("someone", frozenset({Role.OPERATOR}), None, reader, frozenset({"triples", *connections}))


@pytest.fixture
def linked(tmp_path, store):
    """A machine of `plant` is made by a vendor of `crm`. The mirror is cleared for both, and has been sent neither."""
    world = Matched(tmp_path)
    world.put("machine", 1, vendor="VN-Q1")
    world.put("vendor", 1, number="VN-Q1")
    world.ingest("crm", "plant")
    world.home.declare_sink("triples", "sparql", store.documents(), matched.CLEARANCE, delivery="on_demand")
    world.home.approve_sink("triples")
    return world.home


def _route_of(home, query, caller=OWNER, **keys):
    """Whichever it is, its rows must be Oxigraph's."""
    with home.gateway() as gateway:
        answer = ask(gateway, caller, sparql=query, sink="triples", **keys)
        assert answer.rows == ask(gateway, caller, sparql=query, **keys).rows
    return answer.route


def _read_directly(home, caller):
    with home.gateway() as gateway:
        return refused(stardog_sparql, gateway, caller, "triples", SparqlRequest(query=MAKERS, source="plant")).code


@on_the_stand_in
def test_a_mirror_that_lacks_a_source_does_not_answer_for_it(linked, store):
    linked.ok("etl", "run", "--source=crm", "--sink=triples")
    assert _route_of(linked, EVERY_TITLE) == "sparql"
    assert _route_of(linked, EVERY_TITLE, source="crm") == "sparql_mirror"
    linked.ok("sparql", "push", "triples")
    assert _route_of(linked, EVERY_TITLE) == "sparql_mirror"
    store.update("DROP GRAPH <urn:source:crm>")
    assert _route_of(linked, EVERY_TITLE) == "sparql"


@on_the_stand_in
def test_a_mirror_that_lacks_the_edges_to_another_source_does_not_answer(linked):
    linked.ok("etl", "run", "--source=plant", "--sink=triples")
    assert _route_of(linked, MAKERS, source="plant") == "sparql"
    linked.ok("sparql", "push", "triples")
    assert _route_of(linked, MAKERS, source="plant") == "sparql_mirror"


@on_the_stand_in
def test_no_edge_shows_a_record_of_a_connection_that_is_out_of_reach(linked):
    linked.ok("sparql", "push", "triples")
    assert _route_of(linked, MAKERS, _cleared("plant", "crm")) == "sparql_mirror"
    assert _route_of(linked, MAKERS, _cleared("plant")) == "sparql"
    assert _read_directly(linked, _cleared("plant")) == "forbidden"


@on_the_stand_in
def test_no_edge_shows_an_expired_record_of_another_source(linked):
    linked.ok("sparql", "push", "triples")
    linked.sql("UPDATE scopes SET synced_at = '2020-01-01 00:00:00' WHERE source = 'crm'")
    assert _route_of(linked, MAKERS, source="plant") == "sparql"
    assert _read_directly(linked, _cleared("plant", "crm")) == "mirror_behind"


@on_the_stand_in
def test_a_mirror_that_hangs_leaves_oxigraph_time_to_answer(plant, store, monkeypatch):
    home = plant.home
    with relay_to(store.port) as relay, relay.cut_if_stuck(30), home.gateway() as gateway:
        home.declare_sink("triples", "sparql", store.documents(relay.port), CLEARANCE, delivery="on_demand")
        home.approve_sink("triples")
        home.ok("sparql", "push", "triples")
        ask(gateway, sparql=TITLES)
        relay.stall_at = 0
        answer = ask(gateway, sparql=TITLES, sink="triples", timeout_seconds=4, explain=True)
        assert (answer.route, len(answer.rows)) == ("sparql", 3)
        assert "did not list its graphs within" in answer.explanation.candidates[1].reason
        only = refused(ask, gateway, sparql=TITLES, sink="triples", route="sparql_mirror", timeout_seconds=0.5)
        assert only.code == "budget_exceeded"
        monkeypatch.setattr(sparql, "MAX_QUERY_SECONDS", 1)
        assert home.refusal("sparql", "query", "triples", TITLES) == "sink_unavailable"


@on_fuseki
def test_fuseki_is_told_the_time_that_is_left_in_a_form_that_it_heeds(plant, statuses, monkeypatch):
    monkeypatch.setattr(client, "Patience", lambda _: Patience(20))
    with plant.home.gateway() as gateway:
        assert refused(ask, gateway, sparql=ENDLESS, sink="triples", timeout_seconds=3).code == "budget_exceeded"
    assert statuses == [503]
