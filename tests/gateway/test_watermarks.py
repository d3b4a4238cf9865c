import pytest

from tests.support.graphql_server import Reply, connection
from tests.support.parts import FORBIDDEN, SDL, counts, operation, part, policy, policy_of

WATERMARK = {"watermark": {"variable": "since", "path": "updatedAt", "overlap_seconds": 0}}


def day(number):
    return f"2024-03-{number:02}T00:00:00Z"


def last_since(plant):
    return plant.reads()[-1].variables.get("since")


def changed_since(parts):
    def resolve(info, since="", **page):
        return connection([each for each in parts if each["updatedAt"] >= since])(info, **page)

    return resolve


@pytest.fixture
def plant(plant):
    plant.parts[:] = [part(number, updatedAt=day(number + 1)) for number in range(3)]
    plant.server.serve(SDL, {"parts": changed_since(plant.parts)})
    return plant


def test_a_run_continues_from_the_watermark_and_deletes_nothing(plant):
    plant.load(policy(WATERMARK))
    assert last_since(plant) is None
    plant.parts[:2] = [part(1, cost=99, updatedAt=day(9))]
    assert counts(plant.ingest()) == {"updated": 1, "unchanged": 1}
    assert last_since(plant) == day(3)
    plant.stock(0)
    assert (plant.ingest()["status"], last_since(plant)) == ("committed", day(9))
    plant.ingest()
    assert (last_since(plant), len(plant.nodes())) == (day(9), 3)
    assert plant.home.stored_bytes().count(b"2024-03-") == 0


def test_a_failed_partial_or_dry_run_leaves_the_watermark(plant):
    plant.load(policy(WATERMARK | {"partial_errors": {"codes": ["FORBIDDEN"], "paths": ["parts.nodes.cost"]}}))
    plant.parts.insert(0, part(9, updatedAt=day(9)))
    plant.on_read(2, lambda _: Reply({"data": None}))
    assert plant.refused("--page-size", "1") == "incomplete_read"
    plant.ingest("--dry-run")
    plant.ingest("--max-records", "1")
    plant.parts[0]["cost"] = FORBIDDEN
    assert plant.ingest()["status"] == "partial"
    plant.ingest()
    assert {request.variables.get("since") for request in plant.reads()[1:]} == {day(3)}


def test_a_full_read_comes_round_and_deletes(plant):
    plant.load(policy(WATERMARK))
    del plant.parts[0]
    plant.home.sql("UPDATE scopes SET snapshot_at = datetime('now', '-8 days')")
    assert counts(plant.ingest()) == {"unchanged": 2, "deleted": 1}
    plant.ingest()
    assert last_since(plant) == day(3)


def test_a_new_approval_forces_a_snapshot_and_so_does_the_sync_mode(plant):
    plant.load(policy(WATERMARK))
    assert counts(plant.load(policy(WATERMARK), ingest_page_size=50)) == {"unchanged": 3}
    plant.load(policy(WATERMARK), sync_mode="snapshot")
    assert counts(plant.ingest()) == {"unchanged": 3}


def test_each_variables_reference_has_its_own_watermark(plant):
    plant.load(policy(WATERMARK), allowed_variables_refs=[plant.home.secret("south", {"site": "south"})])
    plant.ingest("--variables-ref", "file://south")
    assert last_since(plant) is None


def test_approving_a_parents_deletions_does_not_move_its_watermark_past_unread_children(plant):
    child = {
        "query": "query($id: ID!) { part(id: $id) { uses { id title } } }",
        "root_path": "part",
        "for_each": {"operation": "list_parts", "variables": {"id": "id"}},
        "mappings": {"tools": {"records_path": "uses", "entity_type": "Tool", "property_allowlist": ["title"]}},
    }

    def one_part(_info, id):
        return {"uses": [{"id": "1", "title": "Spanner"}] if id == "PRT-0007" else []}

    plant.server.serve(SDL + "extend type Query { part(id: ID!): Part }", plant.server.root | {"part": one_part})
    document = policy_of(list_parts=operation(**WATERMARK), tools=child)
    plant.load(document)
    del plant.parts[0]
    plant.load(document, max_deletions=0)
    plant.parts += [part(7, updatedAt=day(7)), part(8, updatedAt=day(8))]
    plant.release(*plant.holds())
    plant.ingest()
    assert "Spanner" in plant.nodes()
