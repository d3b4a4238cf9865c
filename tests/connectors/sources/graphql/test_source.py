import json
from datetime import timedelta

import pytest

from connectors.sources.contract import Batch, Coverage, ReadRequest
from policy.budgets import Meter
from policy.errors import Code, Refusal
from policy.records import records_of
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
from tests.support.graphql_server import GraphQLServer, connection

ONE = plain("query($id: ID!) { part(id: $id) { id } }", "part")
WATCHED = paged("id updatedAt", arguments="since: $since", variables="$since: DateTime") | {
    "watermark": {"variable": "since", "path": "updatedAt", "full_read_every": "P2D"}
}
FAMILY = {
    "z_child": ONE | {"for_each": {"operation": "b", "variables": {"id": "id"}}},
    "c": paged(),
    "a_grandchild": ONE | {"for_each": {"operation": "z_child", "variables": {"id": "id"}}},
    "b": paged(),
}


def binding(policy, **options):
    with opened(policy, **options) as source:
        return source.binding


def test_the_binding_holds_the_documents_as_written_without_governance():
    policy = policy_of(ONE, governance={"tenant": "plant"})
    found = binding(policy, variables={"id": 1}, secrets={"B": {"id": 2}}, allowed_variables_refs=["env://B"])
    assert found == {
        "endpoint": "https://parts.example.test/graphql",
        "account": None,
        "policy": policy_of(ONE | {"query": "query($id:ID!){part(id:$id){id}}"}),
        "variables": {"env://VARIABLES_REF": {"id": 1}, "env://B": {"id": 2}},
    }
    assert binding(None)["policy"] is None


def test_white_space_commas_and_comments_change_nothing_in_any_query():
    def policy(space):
        query = f"query($first: Int) {{{space}partList(limit: $first){space}{{ id }} }}"
        fallback = {"query": query, "codes": ["X"], "paths": ["partList"]}
        operation = plain(query, "partList") | {"optional_field_fallbacks": [fallback]}
        return binding(policy_of(operation, discovery={"probe_query": query}), variables={"first": 1})

    assert policy("") == policy(" ,\n # note\n\t")


def test_key_order_changes_nothing():
    def reversed_keys(value):
        return {key: reversed_keys(value[key]) for key in reversed(value)} if isinstance(value, dict) else value

    assert plan_of(FAMILY) == plan_of(reversed_keys(FAMILY))


def test_the_lower_of_limit_and_declaration_holds():
    limits = {"page_size": 7, "max_entities": 50, "max_pages": 900, "max_total_response_bytes": 4000}
    with opened(policy_of(paged(), limits=limits), ingest_max_pages=3) as source:
        bounds = source.bounds
    assert (bounds.ingest_page_size, bounds.ingest_max_records) == (7, 50)
    assert (bounds.ingest_max_pages, bounds.ingest_max_total_bytes) == (3, 4000)


@pytest.mark.parametrize(
    ("declared", "default", "expected"),
    [
        (None, None, "b z_child a_grandchild c"),
        (None, "b", "b z_child a_grandchild"),
        ("c", "b", "c"),
        (["c", "z_child"], None, "c z_child a_grandchild"),
    ],
)
def test_default_operations_bring_their_descendants(declared, default, expected):
    plan = plan_of(FAMILY, ingest_operation=declared, policy={"default_operation": default})
    assert plan.default_operations == tuple(expected.split())


def test_an_unknown_operation_is_refused_naming_those_that_exist():
    refusal = refusal_on_opening(FAMILY, ingest_operation="ghost")
    assert (refusal.code, "`a_grandchild`, `b`, `c`, `z_child`" in refusal.message) == (Code.INVALID_CONFIG, True)
    assert "must be one of" in refusal_on_opening(FAMILY, policy={"default_operation": "ghost"}).message


def test_cdc_needs_a_watermark():
    assert "no `watermark` on `main`" in refusal_on_opening(paged(), sync_mode="cdc").message
    assert refusal_on_opening({}, sync_mode="cdc").code is Code.INVALID_CONFIG
    assert plan_of(WATCHED, sync_mode="cdc").operations[0].full_read_every == timedelta(days=2)


def test_an_operation_that_never_deletes_is_noted():
    notes = plan_of(paged() | {"snapshot_authoritative": False}).notes
    assert notes == ("Operation `main` is not `snapshot_authoritative`, so it never deletes.",)


@pytest.mark.parametrize("operation", [ONE, plain("query($id: Int) { partList(limit: $id) { id } }", "partList")])
@pytest.mark.parametrize("variables", [None, {"id": None}, {"operations": {"other": {"id": 1}}}])
def test_a_required_variable_or_a_size_must_be_supplied(operation, variables):
    refusal = refusal_on_opening(operation, variables=variables)
    assert (refusal.code, refusal.message) == (Code.QUERY_REJECTED, "Operation `main` has no value for `$id`.")


def test_variables_are_checked_again_for_the_operation_and_reference_that_a_run_chooses():
    policy = policy_of({"main": paged(), "one": ONE}, default_operation="main")
    with opened(policy, sdl=SDL) as source:
        reading = source.discover(Meter(source.bounds), None)
        assert "Operation `one` cannot run until the variables give `$id`." in reading.plan.notes
        with pytest.raises(Refusal, match="no value for"):
            reading.read(ReadRequest(("one",), None, 10), Meter(source.bounds))
        with pytest.raises(Refusal, match="does not list"):
            reading.read(ReadRequest(("main",), "env://OTHER", 10), Meter(source.bounds))


def test_a_variable_that_no_query_takes_is_noted():
    operation = paged(arguments="search: $search", variables="$search: String")
    notes = plan_of(operation, variables={"operations": {"main": {"serch": "x"}, "mian": {"search": "x"}}}).notes
    assert notes == ("No query takes these from the variables: `main.serch`, `mian.search`.",)


def test_the_operations_together_have_a_size_limit():
    fragments = "".join(f"fragment F{n} on Part {{ ...F{n + 1} ...F{n + 1} }}" for n in range(11))
    large = plain(f"{{ allParts {{ ...F0 }} }} {fragments} fragment F11 on Part {{ id }}", "allParts")
    assert "more than 200,000" in refusal_on_opening({f"o{n}": large for n in range(1000)}).message


def test_every_reference_is_resolved_on_opening():
    assert refusal_on_opening(paged(), allowed_variables_refs=["env://GONE"]).code is Code.SECRET_UNAVAILABLE
    assert refusal_on_opening(paged(), policy={"discovery": {"sdl_ref": "env://GONE"}}).code is Code.SECRET_UNAVAILABLE


def part(number, children=()):
    return {"id": str(number), "title": "Valve", "uses": [], "children": list(children)}


def read(operation, root):
    """The keys found, and whether what is absent from them would be taken as gone."""
    with GraphQLServer(SDL, root) as server, opened(policy_of(operation), sdl=SDL, server=server) as source:
        reading = source.discover(Meter(source.bounds), None)
        *batches, completion = reading.read(ReadRequest(("main",), None, 2), Meter(source.bounds))
    assert all(isinstance(batch, Batch) for batch in batches)
    found = [records_of(reading.plan.operations[0].rules[0], batch.root) for batch in batches]
    is_complete = completion.coverage is Coverage.SNAPSHOT and all(whole for _, whole in found)
    return [int(record["id"]) for records, _ in found for record in records], is_complete


def test_a_planned_operation_reads_every_page():
    assert read(paged(), {"parts": connection([part(n) for n in range(5)])}) == ([0, 1, 2, 3, 4], True)


@pytest.mark.parametrize(
    ("arguments", "is_complete"), [("limit: 3", True), ("limit: 2", False), ("limit: 3, offset: 1", False)]
)
def test_a_full_or_late_top_list_is_not_a_complete_snapshot(arguments, is_complete):
    operation = plain(f"{{ partList({arguments}) {{ id }} }}", "partList")
    assert read(operation, {"partList": [part(0), part(1)]}) == ([0, 1], is_complete)


@pytest.mark.parametrize(("grandchildren", "expected"), [([], ([0, 1], True)), ([part(2)], ([0, 1, 2], False))])
def test_a_hierarchy_is_complete_only_if_it_ends_within_the_selection(grandchildren, expected):
    operation = plain("{ allParts { id children { id children { id } } } }", "allParts", children_path="children")
    assert read(operation, {"allParts": [part(0, [part(1, grandchildren)])]}) == expected


SMALL = """
type Query { parts: [Part!]!, makers: [Maker!]!, version: String }
type Part { id: ID!, title: String, cost: Float, ownerEmail: String, maker: Maker }
type Maker { id: ID!, name: String }
"""


def generated(sdl=SMALL, recall=None, **options):
    return discovered(policy_of({}), recall, sdl=sdl, **options).plan


def test_with_no_operations_they_are_generated():
    plan = generated()
    assert plan.obstacle is None
    assert {rule.identity.kind for operation in plan.operations for rule in operation.rules} == {"Part", "Maker"}
    assert plan.default_operations == tuple(operation.alias for operation in plan.operations)
    assert generated(recall=plan.choices.get).operations == plan.operations


def test_a_new_root_list_is_drift_but_is_not_read_until_approved():
    approved = generated()
    live = generated(SMALL.replace("version: String", "version: String, spares: [Part!]!"), approved.choices.get)
    assert live.schema.elements.keys() - approved.schema.elements.keys() == {("Query", "spares")}
    assert live.default_operations == approved.default_operations


def test_a_generated_policy_that_cannot_run_says_why():
    assert "no operation could be generated" in generated("type Query { version: String }").obstacle.message
    assert generated(ingest_operation="ghost").obstacle.code is Code.INVALID_CONFIG


def draft_of(policy, **options):
    with opened(policy, **options) as source:
        return json.loads(json.dumps(source.draft(Meter(source.bounds))))


def test_a_draft_is_a_whole_policy_that_plans_as_it_is():
    with GraphQLServer(SMALL) as server:
        draft = draft_of(None, server=server, allow_introspection=True)
        plan = discovered(draft, server=server).plan
    assert plan.obstacle is None
    assert draft["discovery"] == {"allow_introspection": True, "drift_scope": "selection"}
    assert draft["governance"]["access"] == {"group_ids": ["plant-readers"]}
    properties = [each for operation in plan.operations for rule in operation.rules for each in rule.properties]
    assert all(each.declared for each in properties)
    assert {each.declared for each in properties if each.name == "ownerEmail"} == {"pseudonymize"}


def test_a_draft_keeps_the_discovery_and_governance_that_are_written():
    governance = {"tenant": "plant", "access": {"read_roles": ["auditor"]}}
    existing = policy_of(plain("{ parts { id } }", "parts"), governance=governance, default_operation="main")
    draft = draft_of(existing, sdl=SMALL, ingest_operation="main")
    assert (draft["governance"], draft["discovery"]["sdl_ref"]) == (governance, "env://SDL")
    assert discovered(draft, secrets={"SDL": SMALL}).plan.obstacle is None
