"""No identifier is printed or stored, wherever in a source's records it is planted."""

import json

import pytest
from graphql import GraphQLError

from gateway.pipeline import helper
from gateway.store.packing import pack
from tests.support.parts import counts, operation, part, policy
from tests.support.planting import Planter

LINK = {"relation": "USES", "target_type": "Part", "target_id_path": "uses.id", "property_allowlist": ["extra"]}
POLICY = policy(
    {"query": operation()["query"].replace("uses { id }", "uses { id extra }")},
    {"access_path": "readers", "links": [LINK]},
)


@pytest.fixture
def staged(monkeypatch):
    """Every row that is handed to staging, whose file has no name to read it by."""
    rows = []
    monkeypatch.setattr(helper, "pack", lambda each: rows.append(each) or pack(each))
    return rows


@pytest.mark.parametrize("seed", [1, 5])
def test_nothing_that_was_planted_is_in_any_output_or_stored_byte(plant, staged, seed):
    planter, home = Planter(seed, is_json=True), plant.home
    home.environ["GRAPHWARDEN_LOG_LEVEL"] = "debug"
    records = [planter.record() for _ in range(25)]
    plant.parts[:] = records + [{"id": record["uses"][0]["id"], "readers": ["day"]} for record in records]

    # A second connection keeps the write-ahead log on disk, so that it is searched too.
    with home.gateway() as gateway:
        gateway.keyring()
        plant.approve(POLICY, ingest_page_size=10)
        assert plant.review()["mappings"][0]["sample"]["records"]
        home.run("review", "parts")
        assert counts(plant.ingest()) == {"created": 50}
        assert len(home.graph()[1]) == 25
        plant.parts[0]["title"] = GraphQLError(json.dumps(planter.record()))
        assert plant.refused() == "source_error"
        home.ok("revoke", "parts", "--reason", f"Sarah Johnson asked: {planter.email()}")
        everything = home.stored_bytes() + "\n".join([*home.printed, repr(staged)]).encode()
    assert staged
    assert planter.found_in(everything) == []


def test_taking_a_switch_away_cleans_what_was_stored_even_where_no_run_reads(plant):
    sites = plant.serve_by_site(north=[part(0)], south=[part(1, extra="Build 10.20.30.40")])
    plant.load(policy(mapping={"treatments": {"extra": "scan without ip"}}), **sites)
    plant.ingest("--variables-ref", "file://south")
    assert plant.properties("Valve 1")["extra"] == "Build 10.20.30.40"

    plant.declare(policy(mapping={"treatments": {"extra": "scan"}}), **sites)
    assert plant.refused() == "mapping_drift"
    plant.home.approve("parts")
    plant.ingest()
    assert b"10.20.30.40" not in plant.home.stored_bytes()
