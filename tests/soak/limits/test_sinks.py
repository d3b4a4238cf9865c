"""What is declared for a sink, asked of it, and answered by it."""

import gzip
import json

import pytest

from tests.servers.stardog import running_stardog
from tests.support.graphql_server import Reply
from tests.support.limits import CONFIG, MIB, PROFILE, REJECTED, names, nested, require_capped_refusal
from tests.support.parts import running_plant
from tests.support.sinks import CLEARANCE
from tests.support.systems import Systems
from tests.support.writing_back import Desk

INVALID = "invalid_request"


@pytest.fixture
def plant(tmp_path):
    with running_plant(tmp_path) as plant:
        plant.load()
        yield plant


@pytest.fixture
def store(tmp_path, plant):
    with running_stardog(tmp_path) as store:
        plant.home.declare_sink("triples", "sparql", store.documents(), CLEARANCE, delivery="on_demand")
        plant.home.approve_sink("triples")
        plant.home.ok("sparql", "push", "triples")
        yield store


@pytest.fixture
def desk(plant):
    with Systems() as systems:
        (desk := Desk(plant, systems)).clear()
        yield desk


def test_a_batch_size(plant, store):
    plant.home.declare_sink("triples", "sparql", store.documents(), CLEARANCE, batch_size=1_000_001)
    require_capped_refusal(plant.home, ("sparql", "push", "triples"), CONFIG, "1000000")


def test_the_size_of_a_clearance(plant, store):
    plant.home.declare_sink("triples", "sparql", store.documents(), CLEARANCE | {"group_ids": names(MIB)})
    require_capped_refusal(plant.home, ("sink", "propose", "triples"), PROFILE, "4 MiB")


QUERIES = {
    "characters": (["ASK {}" + " " * 100_000], INVALID, "32000"),
    "rows": (["ASK {}", "--limit=50001"], INVALID, "50000"),
    "nesting": (["ASK " + nested(15_000, "{", "}", "")], REJECTED, "nest"),
    "answer size": (
        ["SELECT * { ?a ?b ?c . ?d ?e ?f . ?g ?h ?i . ?j ?k ?l } LIMIT 50000", "--limit=50000"],
        REJECTED,
        "16,777,216",
    ),
}


@pytest.mark.parametrize("limit", QUERIES)
@pytest.mark.usefixtures("store")
def test_a_query_of_a_mirror(plant, limit):
    arguments, code, words = QUERIES[limit]
    require_capped_refusal(plant.home, ("sparql", "query", "triples", *arguments), code, words)


def test_a_page_of_the_change_feed(plant):
    require_capped_refusal(plant.home, ("changes", "--limit=10001"), INVALID, "10000")


def test_the_size_of_supplied_values(desk, tmp_path):
    (file := tmp_path / "values.json").write_text(json.dumps([{"id": "0" * 32}] * MIB))
    require_capped_refusal(desk.home, ("writeback", "run", "cmdb", f"--records={file}"), INVALID, "4 MiB")


def test_a_file_of_supplied_values_that_is_larger_than_the_memory(desk, tmp_path):
    with (file := tmp_path / "values.json").open("wb") as sparse:
        sparse.truncate(4096 * MIB)
    require_capped_refusal(desk.home, ("writeback", "run", "cmdb", f"--records={file}"), INVALID, "4 MiB")


def test_the_answer_of_a_system_of_record(desk):
    reply = Reply(gzip.compress(b" " * 64 * MIB) * 64, headers={"Content-Encoding": "gzip"})
    desk.systems.hook = lambda *_: reply
    require_capped_refusal(desk.home, ("writeback", "run", "cmdb"), "sink_error", "16,777,216")


def test_the_time_of_a_request(desk):
    desk.home.sinks["cmdb"]["timeout_seconds"] = 1
    desk.home.configure(desk.home.declared())
    desk.home.approve_sink("cmdb")
    desk.systems.hook = lambda *_: Reply(status=429, headers={"Retry-After": "3600"})
    require_capped_refusal(desk.home, ("writeback", "run", "cmdb"), "sink_unavailable", "timeout_seconds")
