import threading

import pytest

from tests.support.parts import counts, part, policy

NESTED = {"a": {"b": {"c": {"d": 1}}}}
MANY_LINKS = [{"id": f"PRT-{number}"} for number in range(4)]


@pytest.mark.parametrize(
    ("bound", "limit", "over"),
    [
        ("ingest_max_records", 3, [part(number) for number in range(4)]),
        ("ingest_max_pages", 2, [part(number) for number in range(5)]),
        ("ingest_max_total_bytes", 1500, [part(number) for number in range(12)]),
        ("ingest_max_row_bytes", 300, [part(0), part(1, updatedAt="x" * 300)]),
        ("ingest_max_nesting_depth", 3, [part(0), part(1, extra=NESTED)]),
        ("ingest_max_collection_items", 3, [part(0), part(1, extra=[1, 2, 3, 4])]),
        ("ingest_max_collection_items", 3, [part(0), part(1, uses=MANY_LINKS)]),
    ],
)
def test_a_run_within_a_budget_commits_and_one_past_it_stores_nothing(plant, bound, limit, over):
    plant.parts[0].update(extra=[NESTED["a"]["b"], 2, 3], uses=MANY_LINKS[:3])
    assert plant.load(ingest_page_size=2, **{bound: limit})["status"] == "committed"
    plant.parts[:] = over
    before = plant.home.tables()
    refused = plant.home.run("ingest", "parts", "--json")
    assert (refused.code, plant.home.tables()) == ("budget_exceeded", before)
    assert bound in refused.json["error"]["message"]


def test_the_time_budget_stops_a_source_that_hangs(plant):
    plant.approve(ingest_timeout_seconds=1)
    over = threading.Event()
    plant.on_read(1, lambda _: over.wait(30) and None)
    assert plant.refused() == "budget_exceeded"
    over.set()


def test_the_byte_budget_covers_the_confirmation_too(plant):
    plant.parts.pop()
    size = plant.load()["bytes"]
    plant.parts.append(part(2))
    plant.load()
    plant.parts.pop()
    plant.approve(ingest_max_total_bytes=size + 10)
    assert plant.refused() == "budget_exceeded"


@pytest.mark.parametrize(("limit", "declared"), [(2, 100), (100, 2)])
def test_the_lower_of_a_limit_and_the_declaration_holds(plant, limit, declared):
    plant.approve(policy(limits={"max_entities": limit}), ingest_max_records=declared)
    assert plant.refused() == "budget_exceeded"


@pytest.mark.parametrize("bound", [{"discovery_max_types": 4}, {"discovery_max_depth": 1}])
def test_discovery_has_its_bounds(plant, bound):
    plant.declare(**bound)
    assert plant.home.refusal("propose", "parts") == "budget_exceeded"


@pytest.mark.parametrize("lowered", [("--max-records", "2"), ("--max-pages", "1", "--page-size", "2")])
def test_a_lowered_bound_gives_a_partial_run_that_deletes_nothing(plant, lowered):
    plant.load()
    snapshot = plant.home.sql("SELECT snapshot_at, synced_at FROM scopes")
    plant.parts[:] = [part(7), part(8), part(9)]
    report = plant.ingest(*lowered)
    assert (report["status"], counts(report)) == ("partial", {"created": 2})
    assert plant.home.sql("SELECT snapshot_at, synced_at FROM scopes") == snapshot


def test_a_lowered_bound_that_is_not_passed_changes_nothing(plant):
    plant.load()
    plant.parts.pop()
    report = plant.ingest("--max-records", "2", "--max-pages", "1")
    assert (report["status"], report["deleted"]) == ("committed", 1)


def test_a_request_cannot_raise_a_bound(plant):
    plant.approve(ingest_max_records=5, ingest_max_pages=5, ingest_page_size=5)
    for option in ("--max-records", "--max-pages", "--page-size"):
        assert plant.refused(option, "6") == "invalid_request"
    assert plant.reads() == []
