from tests.support.parts import counts, governed, operation, part, policy, policy_of
from tests.support.teams import borrows, loan, serve_teams, team, teams_policy

SOUTH = ("--variables-ref", "file://south")


def test_two_operations_give_one_node_whose_properties_and_links_unite(plant):
    used_by = {"relation": "USED_BY", "target_type": "Part", "target_id_path": "uses.id", "direction": "in"}
    document = policy_of(
        titles=operation({"property_allowlist": ["title"]}),
        costs=operation({"property_allowlist": ["cost"], "links": [used_by]}),
    )
    plant.stock(2)
    assert counts(plant.load(document)) == {"created": 2}
    assert plant.properties("Valve 1") == {"title": "Valve 1", "cost": 1.5}
    assert plant.edges() == [("Valve 0", "USED_BY", "Valve 1"), ("Valve 1", "USES", "Valve 0")]
    assert counts(plant.ingest()) == {"unchanged": 2}


def test_a_link_that_two_operations_declare_is_one_edge(plant):
    serve_teams(plant, team(1, loan(1, role="main", remark="worn")))
    by_role, by_remark = (
        teams_policy({"links": [borrows(property_allowlist=[name])]})["operations"]["list_teams"]
        for name in ("role", "remark")
    )
    plant.load(policy_of(by_role=by_role, by_remark=by_remark))
    assert plant.edges() == [("Team 1", "BORROWS", "Tool 1", {"remark": "worn", "role": "main"})]


def test_a_link_that_both_of_its_ends_declare_is_one_edge(plant):
    serve_teams(plant, team(1, loan(1, role="main")))
    inbound = {"relation": "BORROWS", "target_type": "Team", "target_id_path": "$parent.id", "direction": "in"}
    plant.load(teams_policy({"links": [borrows(property_allowlist=["role"])]}, {"links": [inbound]}))
    assert plant.edges() == [("Team 1", "BORROWS", "Tool 1", {"role": "main"})]


def test_a_record_stays_while_another_scope_holds_it(plant):
    north, south = [part(0), part(1, extra="north")], [part(1), part(2)]
    plant.load(**plant.serve_by_site(north=north, south=south))
    assert counts(plant.ingest(*SOUTH)) == {"created": 1, "updated": 1}
    del north[1]
    assert counts(plant.ingest()) == {"updated": 1, "unchanged": 1}
    assert "extra" not in plant.properties("Valve 1")
    del south[0]
    assert counts(plant.ingest(*SOUTH)) == {"unchanged": 1, "deleted": 1}
    assert plant.nodes().keys() == {"Valve 0", "Valve 2"}


def test_the_merge_does_not_depend_on_which_scope_ran_last(plant):
    north, south = [part(0, cost=1)], [part(0, cost=2)]
    plant.load(**plant.serve_by_site(north=north, south=south))
    plant.ingest(*SOUTH)
    cost = plant.properties("Valve 0")["cost"]
    north[0]["extra"] = "rewritten"
    plant.ingest()
    assert plant.properties("Valve 0")["cost"] == cost


def test_a_quarantined_contribution_quarantines_the_node(plant):
    keys = plant.serve_by_site(north=[part(0, readers=["day"])], south=[part(0)])
    plant.load(policy(mapping={"access_path": "readers"}), **keys)
    assert list(plant.nodes(quarantined=False)) == ["Valve 0"]
    plant.ingest(*SOUTH)
    assert plant.nodes(quarantined=False) == {}


def test_one_source_or_tenant_shares_no_token_with_another_and_deletes_nothing_there(plant):
    plant.stock(1)
    plant.load()
    plant.home.declare("other", plant.server, governed(tenant="mill"), allow_empty_snapshot=True)
    plant.home.approve("other")
    plant.home.ingest("other")
    nodes = plant.home.graph()[0]
    assert len({token for node in nodes for token in (node["id"], node["properties"]["ownerEmail"])}) == 4
    plant.stock(0)
    plant.home.ingest("other")
    assert [node["tenant"] for node in plant.home.graph()[0]] == ["plant"]


def test_a_renamed_connection_keeps_its_records(plant):
    plant.load()
    del plant.home.declarations["parts"]
    plant.home.declare("stores", plant.server, policy(), source_alias="parts")
    assert plant.home.refusal("ingest", "stores") == "not_approved"
    plant.home.approve("stores")
    assert counts(plant.home.ingest("stores")) == {"unchanged": 3}
