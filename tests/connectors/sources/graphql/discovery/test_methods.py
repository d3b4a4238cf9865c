import json

import pytest
from graphql import build_schema, introspection_from_schema

from connectors.sources.graphql.discovery import methods
from connectors.sources.graphql.query.syntax import parse_query
from policy.budgets import Meter
from policy.errors import Code, Refusal
from policy.mapping import ValueKind
from tests.support.graphql_plans import (
    SDL,
    discovered,
    opened,
    paged,
    plain,
    plan_of,
    policy_of,
    refusal_on_opening,
)
from tests.support.graphql_server import GraphQLServer, Reply, connection

OPERATION = paged("id title status uses { id }", arguments="filter: {cost: {min: 1}}", property_allowlist=["title"])
PROBE = "query($first: Int!) { parts(first: $first) { nodes { id title } } }"
REFUSED = Reply({"errors": [{"message": "MARKER"}]}, 400)


@pytest.fixture
def parts():
    return [{"id": "1", "title": "Valve"}]


@pytest.fixture
def server(parts):
    with GraphQLServer(SDL, {"parts": connection(parts)}) as running:
        yield running


def live(server, operation=OPERATION, sdl=None, variables=None, **discovery):
    policy = policy_of(operation, discovery={"allow_introspection": True, **discovery})
    return discovered(policy, server=server, sdl=sdl, variables=variables).plan


def depth_limit(most):
    def hook(request, _reply):
        query = parse_query(request.query.replace("__schema", "schema"))
        return REFUSED if max(len(field.path) for field in query.root.descendants()) > most else None

    return hook


def test_opening_sends_nothing_and_discovery_asks_once(server):
    with opened(policy_of(OPERATION), server=server, allow_introspection=True) as source:
        assert server.requests == []
        plans = [source.discover(Meter(source.bounds), None).plan for _ in range(2)]
    assert plans[0] == plans[1]
    assert (plans[0].schema.method, plans[0].schema.complete, plans[0].obstacle) == ("introspection", True, None)
    (request,) = server.requests
    assert "description" not in request.query


@pytest.mark.parametrize("discovery", [{}, {"enabled": False, "allow_introspection": True, "probe_query": PROBE}])
def test_the_source_is_not_inspected_without_leave(server, discovery):
    with pytest.raises(Refusal) as caught:
        discovered(policy_of(OPERATION, discovery=discovery), server=server)
    assert (caught.value.code, server.requests) == (Code.INCOMPLETE_DISCOVERY, [])


def test_introspection_sdl_and_introspection_json_give_one_slice(server):
    result = introspection_from_schema(build_schema(SDL))
    supplied = [plan_of(OPERATION, sdl=text) for text in (SDL, json.dumps(result), json.dumps({"data": result}))]
    assert [plan.schema.elements for plan in supplied] == [live(server).schema.elements] * 3


def test_a_server_that_rejects_newer_introspection_gets_the_conservative_query(server):
    expected = live(server).schema
    server.hook = lambda request, _: REFUSED if "args(includeDeprecated" in request.query else None
    assert live(server).schema == expected


def test_deprecated_inputs_never_make_a_valid_query_fail(server):
    operation = paged(arguments="legacy: 1, filter: {old: 2}")
    assert ("Query", "parts", "legacy") in live(server, operation).schema.elements
    server.hook = lambda request, _: REFUSED if "args(includeDeprecated" in request.query else None
    plan = live(server, operation)
    assert plan.obstacle is None
    assert any("`legacy`" in note and "may be deprecated" in note for note in plan.notes)


@pytest.mark.parametrize("most", [8, 10])
def test_a_depth_limited_server_gets_a_shallower_query(server, most):
    expected = live(server).schema
    server.hook = depth_limit(most)
    assert live(server).schema == expected


def test_a_type_that_a_shallow_query_cannot_see_makes_discovery_incomplete(server):
    server.serve(SDL.replace("cost: Float", "cost: [[Float!]!]!"))
    server.hook = depth_limit(8)
    plan = live(server)
    assert (plan.schema.complete, plan.obstacle.code) == (False, Code.INCOMPLETE_DISCOVERY)


def test_with_introspection_off_the_sdl_comes_before_the_probe(server):
    server.introspection = False
    assert live(server, sdl=SDL, probe_query=PROBE).schema.method == "sdl"
    assert live(server, probe_query=PROBE).schema.method == "probe"
    with pytest.raises(Refusal) as caught:
        live(server)
    assert (caught.value.code, "sdl_ref" in caught.value.hint) == (Code.INCOMPLETE_DISCOVERY, True)


def test_wrong_credentials_are_not_reported_as_introspection_being_off(server):
    server.token = "needed"
    with pytest.raises(Refusal, match="401"):
        live(server)


def test_discovery_has_its_own_byte_budget(server, monkeypatch):
    def pad(_request, reply):
        reply.body["extensions"] = {"padding": "x" * 30_000_000}

    server.hook = pad
    options = {"server": server, "allow_introspection": True, "ingest_max_total_bytes": 1000}
    assert discovered(policy_of(OPERATION), **options).plan.obstacle is None
    monkeypatch.setattr(methods, "MAX_DISCOVERY_BYTES", 1_000_000)
    with pytest.raises(Refusal) as caught:
        discovered(policy_of(OPERATION), **options)
    assert caught.value.code is Code.BUDGET_EXCEEDED


@pytest.mark.parametrize(
    "spoil",
    [
        lambda schema: schema.update(types="MARKER"),
        lambda schema: schema.update(queryType=None),
        lambda schema: schema["types"].append({"name": "MARKER\x1b[2J"}),
        lambda schema: [each.update(kind="MARKER") for each in schema["types"]],
        lambda schema: [each["fields"][0].update(name="MARKER x") for each in schema["types"] if each["fields"]],
    ],
)
def test_a_malformed_introspection_result_is_refused_without_being_quoted(server, spoil):
    server.hook = lambda _, reply: spoil(reply.body["data"]["__schema"]) and None
    with pytest.raises(Refusal) as caught:
        live(server)
    assert caught.value.code is Code.INCOMPLETE_DISCOVERY
    assert "MARKER" not in repr(caught.value)


def probed(server, operation=OPERATION, **keys):
    return live(server, operation, **{"allow_introspection": False, "probe_query": PROBE, **keys})


def test_a_probe_is_incomplete_and_needs_accepting(server):
    assert probed(server).obstacle.code is Code.INCOMPLETE_DISCOVERY
    plan = probed(server, accept_bounded_probe=True)
    assert (plan.obstacle, plan.schema.complete) == (None, False)


def test_a_probe_s_schema_does_not_change_with_the_sample(server, parts):
    first = probed(server).schema
    parts[0]["title"] = None
    second = probed(server).schema
    parts.clear()
    assert first == second == probed(server).schema


@pytest.mark.parametrize(("given", "sent"), [({}, 1), ({"first": 5, "other": 1}, 5), ({"first": 10**6}, 100)])
def test_a_probe_takes_a_bounded_size_from_the_discovery_variables(server, given, sent):
    probed(server, variables={"discovery": given})
    assert [request.variables for request in server.requests] == [{"first": sent}]


@pytest.mark.parametrize(
    "probe",
    [
        "{ parts(first: 5) { totalCount } }",
        "query($first: Int) { parts(legacy: $first) { totalCount } }",
        "query($first: Int, $id: ID!) { part(id: $id) { top(limit: $first) { id } } }",
        "mutation($first: Int) { wipe(first: $first) }",
        "query($first: Int) { parts(first: $first) { totalCount } __schema { types { name } } }",
    ],
)
def test_a_probe_must_be_one_bounded_read(probe):
    refusal = refusal_on_opening(OPERATION, policy={"discovery": {"probe_query": probe}})
    assert (refusal.code, "probe_query" in refusal.message) == (Code.QUERY_REJECTED, True)


def test_a_probe_that_the_source_refuses_stops_discovery(server):
    server.serve(SDL.replace("title: String, cost", "cost"))
    with pytest.raises(Refusal) as caught:
        probed(server, accept_bounded_probe=True)
    assert caught.value.code is Code.INCOMPLETE_DISCOVERY


def test_with_no_schema_fields_are_known_by_their_real_names_alone(server):
    link = {"relation": "USES", "target_type": "Entity", "target_id_path": "uses.id"}
    operation = paged("id note: ownerEmail uses { id }", property_allowlist=["note"], links=[link])
    (rule,) = probed(server, operation, accept_bounded_probe=True).operations[0].rules
    source = rule.properties[0].source
    assert (source.names, source.kind, source.owners) == (("ownerEmail",), ValueKind.OTHER, ("Entity",))
    assert rule.identity.kind == "Entity"
    assert rule.links[0].items_path + rule.links[0].target.key_paths[0] == ("uses", "id")


def test_with_no_schema_a_sized_field_is_watched_as_a_list_and_as_a_wrapper(server):
    operation = plain("{ partPage(limit: 5) { items { id } } }", "partPage.items")
    policy = policy_of(operation, discovery={"probe_query": PROBE, "accept_bounded_probe": True})
    nested = discovered(policy, server=server).operations["main"].queries[0].nested
    assert {each.holder_path + each.items_paths[0] for each in nested} == {("partPage",), ("partPage", "items")}


def test_a_type_of_hundreds_of_nested_lists_is_refused():
    sdl = f"type Query {{ parts: {'[' * 200}Part{']!' * 200} }} type Part {{ id: ID! }}"
    with pytest.raises(Refusal, match="nests too deeply") as caught:
        discovered({"profile_format": "graphql-document-policy/v1"}, sdl=sdl)
    assert caught.value.code is Code.INCOMPLETE_DISCOVERY
