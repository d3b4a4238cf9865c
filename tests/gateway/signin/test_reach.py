from datetime import UTC, datetime

import pytest
from hypothesis import example, given
from hypothesis import strategies as st

from gateway.actions import deciding, erasing, overview
from gateway.actions.requests import ApprovalRequest, ErasureRequest
from gateway.callers import SCHEDULER, Caller, Reach, Role
from policy.access import Reader
from tests.support.callers import caller_for, refused
from tests.support.parts import governed

TENANTS, NAMES = ("plant", "depot"), ("parts", "stock", "yard")
reaches = st.builds(
    Reach, st.sampled_from([None, *TENANTS]), st.none() | st.frozensets(st.sampled_from(NAMES), min_size=1)
)


def person(*grants):
    return Caller.granted("person:0", grants, Reader(), datetime.now(UTC))


def places(caller):
    return {(tenant, name) for tenant in TENANTS for name in NAMES if caller.reaches(tenant, name)}


@given(st.lists(st.tuples(st.sampled_from(Role), reaches), min_size=1, max_size=4))
@example([(Role.CUSTODIAN, Reach("plant")), (Role.ADMIN, Reach())])
@example([(Role.CUSTODIAN, Reach(None, frozenset({"parts"}))), (Role.ADMIN, Reach(None, frozenset({"stock"})))])
def test_several_rules_never_add_up_to_a_role_where_none_gives_it(grants):
    def given_to(role, *, itself=False):
        giving = (grant for grant in grants if grant[0] is role or (grant[0].includes(role) and not itself))
        return {place for grant in giving for place in places(person(grant))}

    whole = person(*grants)
    for caller in (whole, *(whole.require(role) for role in Role if whole.may(role))):
        for role in filter(caller.may, Role):
            assert places(caller) <= given_to(role)
            assert places(caller.require(role)) <= given_to(role)
        assert not caller.is_custodian or places(caller) <= given_to(Role.CUSTODIAN, itself=True)
    for role in filter(whole.holds, Role):
        assert set() < places(whole.require_held(role).require(role)) <= given_to(role, itself=True)


def test_a_viewer_of_all_approves_only_where_they_are_an_approver(plant):
    plant.declare()
    plant.home.declare("stock", plant.server, governed())
    own, other = (plant.home.ok("propose", name) for name in ("parts", "stock"))
    caller = person((Role.VIEWER, Reach()), (Role.APPROVER, Reach(None, frozenset({"parts"}))))
    with plant.home.gateway() as gateway:

        def approve(who, proposal):
            request = ApprovalRequest(**{key: proposal[key] for key in ("schema_digest", "mapping_digest")})
            return deciding.approve_connection_mapping(gateway, who, proposal["proposal_id"], request)

        inbox = overview.pending_proposals(gateway, caller)
        assert [(each.connection, each.may_approve) for each in inbox] == [("parts", True), ("stock", False)]
        assert refused(approve, caller, other).code == "not_found"
        assert refused(approve, SCHEDULER, own).code == "forbidden"
        assert refused(caller_for(gateway, "root", "admin").require_held, Role.APPROVER).code == "forbidden"
        assert approve(caller, own).status == "approved"


@pytest.mark.parametrize("ending", ["rejected", "withdrawn"])
def test_a_proposal_that_came_to_nothing_does_not_move_a_connection_to_its_tenant(plant, ending):
    plant.load()
    plant.declare(governed(tenant="depot"))
    plant.home.ok("propose", "parts")
    plant.declare()
    plant.home.ok("reject" if ending == "rejected" else "propose", "parts")
    with plant.home.gateway() as gateway:
        own, other = (caller_for(gateway, tenant, "viewer", tenant=tenant) for tenant in TENANTS)
        assert [each.name for each in overview.connection_statuses(gateway, own)] == ["parts"]
        assert len(overview.recent_runs(gateway, own, "parts", 5)) == 1
        assert overview.connection_statuses(gateway, other) == []
        assert refused(overview.recent_runs, gateway, other, "parts", 5).code == "unknown_connection"


def test_an_erasure_does_not_cross_into_a_connection_out_of_reach(plant):
    shared = governed(identity_namespace="works")
    plant.load(shared)
    plant.home.declare("stock", plant.server, shared)
    plant.home.approve("stock")
    plant.home.ingest("stock")
    request = ErasureRequest(id="PRT-0001")
    with plant.home.gateway() as gateway:
        one = caller_for(gateway, "one", "custodian", connections=["parts"])
        assert refused(erasing.erase, gateway, one, "parts", request).code == "forbidden"
        both = caller_for(gateway, "both", "custodian", connections=["parts", "stock"])
        assert erasing.erase(gateway, both, "parts", request).status == "erased"


def test_a_custodian_is_told_that_records_in_a_former_tenant_are_in_the_way(plant):
    plant.load(governed(tenant="plant"))
    plant.load(governed(tenant="depot"))
    request = ErasureRequest(id="PRT-0001")
    with plant.home.gateway() as gateway:
        former, present = (caller_for(gateway, tenant, "custodian", tenant=tenant) for tenant in TENANTS)
        assert refused(erasing.erase, gateway, former, "parts", request).code == "unknown_connection"
        refusal = refused(erasing.erase, gateway, present, "parts", request)
    assert refusal.code == "forbidden" and "another tenant" in refusal.message and "plant" not in refusal.message
