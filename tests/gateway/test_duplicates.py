from itertools import permutations

from tests.support.parts import counts, part, policy
from tests.support.teams import loan, serve_teams, team, teams_policy

LENT_TO = {"links": [{"relation": "LENT_TO", "target_type": "Team", "target_id_path": "$parent.id"}]}


def test_the_same_id_on_two_pages_is_one_node_in_any_order(plant):
    sightings = [part(1, cost=1), part(1, cost=2, uses=[{"id": "PRT-0001"}]), part(0)]
    plant.parts[:] = sightings
    assert counts(plant.load(ingest_page_size=1)) == {"created": 2}
    assert plant.edges() == [("Valve 1", "USES", "Valve 0"), ("Valve 1", "USES", "Valve 1")]
    for order in list(permutations(sightings))[2::3]:
        plant.parts[:] = order
        assert counts(plant.ingest()) == {"unchanged": 2}


def test_the_version_path_decides_between_duplicates(plant):
    newer = part(1, cost=2, uses=[], updatedAt="2024-03-01T09:30:00Z")
    older = part(1, cost=1, extra="withdrawn", updatedAt="2024-03-01T11:00:00+02:00")
    plant.parts[:] = [newer, part(0), older]
    plant.load(policy(mapping={"version_path": "updatedAt"}), ingest_page_size=1)
    assert (plant.properties("Valve 1")["cost"], plant.edges()) == (2, [])
    assert "extra" not in plant.properties("Valve 1")
    plant.parts.reverse()
    assert counts(plant.ingest()) == {"unchanged": 2}


def test_each_duplicate_of_a_large_page_is_ranked_by_its_own_version(plant):
    def sighting(n, side):
        is_newer = n % 3 == side
        return part(n, cost=int(is_newer), uses=[], updatedAt=f"{2000 + n + is_newer}-01-01T00:00:00Z")

    numbers = [n for n in range(900) if n % 3 < 2]
    plant.parts[:] = [sighting(n, side) for side in (0, 1) for n in numbers]
    plant.load(policy(mapping={"version_path": "updatedAt"}), ingest_page_size=len(plant.parts))
    assert [node["properties"]["cost"] for node in plant.home.graph()[0]] == [1] * len(numbers)


def test_a_record_under_two_parents_links_to_both(plant):
    serve_teams(plant, team(1, loan(1)), team(2, loan(1)))
    assert counts(plant.load(teams_policy(tools=LENT_TO), ingest_page_size=1)) == {"created": 3}
    assert plant.edges() == [("Tool 1", "LENT_TO", "Team 1"), ("Tool 1", "LENT_TO", "Team 2")]
    serve_teams(plant, team(1, loan(1)), team(2))
    plant.ingest()
    assert plant.edges() == [("Tool 1", "LENT_TO", "Team 1")]


def test_a_read_that_missed_one_parent_keeps_the_link_to_it(plant):
    serve_teams(plant, team(1, loan(1)), team(2, loan(1)))
    plant.load(teams_policy(tools=LENT_TO), ingest_page_size=1)
    assert plant.ingest("--max-pages", "1")["status"] == "partial"
    assert plant.edges() == [("Tool 1", "LENT_TO", "Team 1"), ("Tool 1", "LENT_TO", "Team 2")]


def test_a_read_that_missed_one_parent_keeps_that_parents_acl(plant):
    serve_teams(plant, team(1, loan(1), readers=["day"]), team(2, loan(1), readers=["night"]))
    plant.load(teams_policy({"access_path": "readers"}), ingest_page_size=1)
    access = plant.nodes()["Tool 1"]["access"]
    assert len(access["also_requires"]) == 2
    plant.ingest("--max-pages", "1")
    assert plant.nodes()["Tool 1"]["access"] == access
