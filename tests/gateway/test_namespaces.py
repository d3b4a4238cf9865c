from tests.support.staff import policy, running_staff


def tokens(staff, source):
    nodes = staff.nodes(source).values()
    names = ("id", "email", "reporterEmail", "userId")
    return {node["properties"][name] for node in nodes for name in names if name in node["properties"]}


def test_only_sources_of_one_tenant_and_namespace_can_be_linked_and_leaving_it_unlinks_every_record(tmp_path):
    with running_staff(tmp_path) as staff:
        home = staff.home
        staff.load(policy(identity_namespace="staff"), "desk")
        staff.load(policy(identity_namespace="Staff"), "crm")
        # A namespace that is named like a source is not that source's own.
        staff.load(policy(), "staff")
        staff.load(policy(identity_namespace="staff", tenant="mill"), "mill")
        shared = tokens(staff, "desk")
        assert len(shared) == 6 and tokens(staff, "crm") == shared
        assert shared.isdisjoint(tokens(staff, "staff") | tokens(staff, "mill"))
        assert len({node["id"] for node in home.graph()[0]}) == 24

        home.declare("crm", staff.server, policy())
        assert home.refusal("ingest", "crm") == "mapping_drift"
        home.approve("crm")
        home.ingest("crm", "--operation", "users")
        assert len(staff.nodes("crm")) == 6 and len(tokens(staff, "crm")) == 6
        assert shared.isdisjoint(tokens(staff, "crm"))
