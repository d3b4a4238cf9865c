"""A rule's clearance, groups, markings and read roles open records only within its tenant and connections."""

import json

import pytest

from gateway.actions.changes import ChangesRequest, Reset, read_changes
from gateway.actions.tokens import authenticate
from gateway.events.bus import subscribe
from tests.gateway.rest.served import serving
from tests.support.callers import settle
from tests.support.identity_provider import running_provider
from tests.support.parts import governed, running_plant

pytestmark = pytest.mark.xdist_group("local-rights")
TENANT_OF = {"parts": "plant", "yard": "plant", "stock": "depot"}
NEEDED = {"clearance": "confidential", "groups": ["maintenance"], "markings": ["export"]}
PLACES = {"depot": {"tenant": "depot"}, "plant": {"tenant": "plant"}, "parts": {"connections": ["parts"]}}
RULES = [
    {"value": "staff", "roles": ["admin"]},
    *({"value": name, "roles": ["viewer"], **place, **NEEDED} for name, place in PLACES.items()),
    *({"value": right, "roles": ["viewer"], right: value} for right, value in NEEDED.items()),
    *({"value": f"depot-{right}", "roles": ["viewer"], "tenant": "depot", right: NEEDED[right]} for right in NEEDED),
]
CASES = [
    ([], set()),
    (["depot"], {"stock"}),
    (["plant"], {"parts", "yard"}),
    (["parts", "depot"], {"parts", "stock"}),
    (list(NEEDED), set(TENANT_OF)),
    *(([f"depot-{right}", *NEEDED.keys() - {right}], {"stock"}) for right in NEEDED),
]


def closed(tenant):
    access = {"group_ids": ["maintenance"], "markings": ["export"]}
    return governed(tenant=tenant, classification="confidential", access=access)


@pytest.fixture(scope="module")
def site(tmp_path_factory):
    with running_plant(tmp_path_factory.mktemp("rights")) as plant, running_provider() as provider:
        plant.stock(3)
        proposals = {}
        for name, tenant in TENANT_OF.items():
            plant.home.declare(name, plant.server, closed(tenant))
            proposals[name] = plant.home.approve(name)["proposal_id"]
            plant.home.ingest(name)
        settle(plant.home, **provider.settings(plant.home, RULES))
        with serving(plant.home) as served:
            yield lambda *groups: served.client(provider.sign(groups=["staff", *groups])), proposals


@pytest.mark.parametrize(("groups", "opened"), CASES)
def test_every_way_to_read_shows_the_same_sources(site, groups, opened):
    signed_in, proposals = site
    client = signed_in(*groups)
    exported = map(json.loads, client.request("GET", "/v1/graph/export").text.splitlines())
    assert {line["source_system"] for line in exported if line["kind"] == "node"} == opened
    events = json.dumps(client.ok("GET", "/v1/graph/changes")["events"])
    assert {name for name in TENANT_OF if f'"source_system": "{name}"' in events} == opened
    for query in ({"route": "store"}, {"route": "working_set"}, {"text": "Valve"}):
        assert {row["source_system"] for row in client.ok("POST", "/v1/query", query)["rows"]} == opened
    for name, proposal in proposals.items():
        preview = client.ok("POST", f"/v1/connections/{name}/preview", {})
        review = client.ok("GET", f"/v1/proposals/{proposal}/review")
        assert ["Valve" in json.dumps(each) for each in (preview, review)] == [name in opened] * 2


def test_a_minted_token_gets_them_only_where_they_hold(site):
    client = site[0]("depot", "parts")
    places = [{}, {"tenant": "plant"}, {"connections": ["parts", "yard"]}, PLACES["depot"], PLACES["parts"]]
    requests = [{"name": f"t{number}", "roles": ["viewer"], **NEEDED, **place} for number, place in enumerate(places)]
    assert [client.request("POST", "/v1/tokens", json=each).is_success for each in requests] == [False] * 3 + [True] * 2


def test_a_person_is_told_where_they_hold(site):
    me = site[0]("depot").ok("GET", "/v1/me")
    assert (me["clearance"], me["groups"], me["markings"]) == ("internal", [], [])
    assert me["local_rights"] == [{"tenant": "depot", "connections": None, "read_roles": [], **NEEDED}]


def test_a_follower_is_told_of_a_delete_and_starts_anew_when_they_end(plant):
    plant.stock(20)
    plant.load(closed("plant"))
    with running_provider() as provider:
        settle(plant.home, **provider.settings(plant.home, RULES))
        with plant.home.gateway() as gateway:

            def changes(cursor, *groups):
                caller = authenticate(gateway, provider.sign(groups=["staff", *groups]))
                return read_changes(gateway, caller, ChangesRequest(cursor=cursor))

            cursor = changes(None, "parts").cursor
            plant.stock(19)
            plant.ingest()
            assert [type(event).__name__ for event in changes(cursor, "parts").events] == ["TripleDelete"]
            assert changes(cursor).events[0] == Reset()


def test_another_source_s_first_run_does_not_make_a_follower_start_anew(plant):
    plant.load(closed("plant"))
    with running_provider() as provider:
        plant.home.declare("yard", plant.server, closed("plant"))
        settle(plant.home, **provider.settings(plant.home, RULES))
        with plant.home.gateway() as gateway:
            caller = authenticate(gateway, provider.sign(groups=["staff", "plant"]))
            one, every = (read_changes(gateway, caller, ChangesRequest(source=it)).cursor for it in ("parts", None))
            plant.home.approve("yard")
            plant.home.ingest("yard")
            assert read_changes(gateway, caller, ChangesRequest(source="parts", cursor=one)).events == []
            first, *rest = read_changes(gateway, caller, ChangesRequest(cursor=every)).events
            assert first == Reset("yard", "plant") and {event.source_system for event in rest} == {"yard"}


@pytest.mark.parametrize("place", ["plant", "parts"])
def test_a_subscriber_is_told_of_the_deletes_that_leave_a_source_with_no_scope(plant, place):
    plant.load(closed("plant"))
    plant.load(closed("depot"))
    held = {}

    def apply(update):
        held[update.tenant] = set() if update.is_snapshot else held[update.tenant]
        for _, record_id, record in update.mutations:
            (held[update.tenant].add if record else held[update.tenant].discard)(record_id)

    with running_provider() as provider:
        settle(plant.home, **provider.settings(plant.home, RULES))
        with plant.home.gateway() as gateway:
            caller = authenticate(gateway, provider.sign(groups=["staff", place]))
            cursor = read_changes(gateway, caller, ChangesRequest()).cursor
            with subscribe(gateway, apply, caller) as subscription:
                subscription.catch_up()
                assert held["plant"]
                (hold,) = plant.home.ok("deletions", "list", "parts")["holds"]
                plant.home.ok("deletions", "approve", "parts", "--hold", hold["id"])
                subscription.catch_up()
            events = read_changes(gateway, caller, ChangesRequest(cursor=cursor)).events
    assert not held["plant"]
    assert events[0] == Reset() if place == "parts" else {type(each).__name__ for each in events} == {"TripleDelete"}
