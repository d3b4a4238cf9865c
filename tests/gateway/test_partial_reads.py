import pytest

from tests.support.graphql_server import Reply
from tests.support.parts import FORBIDDEN, counts, operation, part, policy
from tests.support.teams import borrows, loan, serve_teams, team, teams_policy


def forgiving(path):
    return {"partial_errors": {"codes": ["FORBIDDEN"], "paths": [path]}}


def test_an_allowed_error_keeps_the_stored_value_links_and_records(plant):
    plant.stock(6)
    plant.load(policy(forgiving("parts.nodes")))
    nodes, edges = plant.nodes(), plant.edges()
    plant.parts[:] = [
        part(0, cost=FORBIDDEN, extra="new"),
        part(1, uses=FORBIDDEN),
        part(2, uses=[FORBIDDEN]),
        part(3, id=FORBIDDEN),
        FORBIDDEN,
    ]
    report = plant.ingest()
    assert (report["status"], counts(report)) == ("partial", {"updated": 1, "unchanged": 2})
    assert plant.properties("Valve 0") == nodes["Valve 0"]["properties"] | {"extra": "new"}
    assert (plant.nodes().keys(), plant.edges()) == (nodes.keys(), edges)


def test_a_value_that_was_never_known_is_absent_until_it_is_read(plant):
    plant.parts[:] = [part(0, cost=FORBIDDEN)]
    plant.load(policy(forgiving("parts.nodes.cost")))
    assert "cost" not in plant.properties("Valve 0")
    plant.parts[:] = [part(0, cost=None)]
    assert counts(plant.ingest()) == {"unchanged": 1}


def test_an_error_that_the_policy_does_not_allow_stores_nothing(plant):
    plant.load(policy(forgiving("parts.nodes.cost")), ingest_page_size=2)
    plant.parts[:] = [part(0, cost=99), part(1), part(2, title=FORBIDDEN)]
    assert plant.refused() == "source_error"


def test_a_field_that_a_fallback_lacks_keeps_its_stored_value(plant):
    fallback = {
        "codes": ["FORBIDDEN"],
        "paths": ["parts.nodes.cost"],
        "query": operation()["query"].replace("cost", ""),
    }
    plant.load(policy({"optional_field_fallbacks": [fallback]}))
    plant.stock(3, cost=FORBIDDEN)
    assert counts(plant.ingest()) == {"unchanged": 3}


def test_a_record_with_no_key_makes_the_run_partial_and_stops_deletions(plant):
    plant.load()
    plant.parts[:] = [part(0, cost=99), part(1, id=None), part(2, id="")]
    report = plant.ingest()
    assert (report["status"], counts(report)) == ("partial", {"updated": 1})
    assert report["skipped"] == {"no_key": {"Part": 2}}
    assert len(plant.nodes()) == 3


def test_a_null_in_place_of_a_record_deletes_nothing(plant):
    plant.load()
    plant.parts[1] = None
    assert counts(plant.ingest()) == {"unchanged": 2}


@pytest.mark.parametrize(
    ("page", "code"),
    [
        (Reply({"data": None}), "incomplete_read"),
        (Reply({"data": {"parts": {"nodes": [], "pageInfo": {"hasNextPage": True}}}}), "incomplete_read"),
        (Reply(b"<html>"), "source_error"),
    ],
)
def test_a_read_that_breaks_off_stores_nothing_of_its_earlier_pages(plant, page, code):
    plant.load(ingest_page_size=1)
    plant.stock(3, cost=99)
    plant.on_read(3, lambda _: page)
    assert plant.refused() == code
    assert plant.home.ok("runs", "parts")["runs"][0]["outcome"]["code"] == code


def test_a_nested_list_that_is_cut_short_adds_links_and_removes_nothing(plant):
    serve_teams(plant, team(1, loan(1), loan(2)))
    plant.load(teams_policy({"links": [borrows()]}))
    serve_teams(plant, team(1, loan(3), loan(4), loan(2), loan(1)))
    report = plant.ingest()
    assert report["skipped"] == {"links_cut_short": {"Team": 1}, "deletion_not_proven": {"Tool": 1}}
    assert [tool for _, _, tool in plant.edges()] == ["Tool 1", "Tool 2", "Tool 3", "Tool 4"]

    serve_teams(plant, team(1, loan(3)))
    assert plant.ingest()["deleted"] == 3
    assert plant.edges() == [("Team 1", "BORROWS", "Tool 3")]


def test_an_unknown_link_property_keeps_its_stored_value(plant):
    serve_teams(plant, team(1, loan(1, role="main", remark="old")))
    plant.load(teams_policy({"links": [borrows(property_allowlist=["role", "remark"])]}, **forgiving("teams")))
    serve_teams(plant, team(1, loan(1, role=FORBIDDEN, remark="new")))
    plant.ingest()
    assert plant.edges() == [("Team 1", "BORROWS", "Tool 1", {"remark": "new", "role": "main"})]


def test_a_cut_list_keeps_each_of_two_links_that_differ_only_in_properties(plant):
    serve_teams(plant, team(1, loan(1, role="main"), loan(1, role="spare")))
    plant.load(teams_policy({"links": [borrows(property_allowlist=["role"])]}))
    serve_teams(plant, team(1, loan(1, role="main"), loan(2), loan(3), loan(1, role="spare")))
    plant.ingest()
    assert [edge[3]["role"] for edge in plant.edges() if edge[2] == "Tool 1"] == ["main", "spare"]


def test_an_unknown_discriminator_keeps_the_stored_parallel_links(plant):
    serve_teams(plant, team(1, loan(1, ticket="a"), loan(1, ticket="b")))
    plant.load(teams_policy({"links": [borrows(discriminator_path="ticket")]}, **forgiving("teams")))
    serve_teams(plant, team(1, loan(1, ticket=FORBIDDEN), loan(1, ticket=FORBIDDEN)))
    assert counts(plant.ingest()) == {"unchanged": 2}
    assert len(plant.edges()) == 2
