"""What every source owes the pipeline. To add a back end, give BACK_ENDS a function that serves these parts from it.

That function yields a `Served` whose one operation lists the parts as records of the type `Part`, keyed by `id`.
"""

from collections.abc import Callable
from contextlib import closing, contextmanager
from dataclasses import dataclass

import pytest
from msgspec.structs import replace

from connectors.manifest.gate import Gate
from connectors.secrets.resolver import Resolver
from connectors.secrets.settings import VaultSettings
from connectors.sources.contract import Batch, Completion, Coverage, ReadRequest
from connectors.sources.registry import open_source
from policy import canonical
from policy.budgets import Meter
from policy.declaration import ExternalGraphConnectorConfig
from policy.errors import Code, Refusal
from policy.records import records_of
from tests.support.graphql_server import Reply
from tests.support.parts import SDL, part, parts_server, policy

MARKER = "qzjx"


@dataclass(frozen=True)
class Served:
    backend: str
    documents: dict[str, object]
    """By the declaration's key for their reference."""
    requests: list
    add_field: Callable[[], object]
    fail: Callable[[str], object]
    """From then on, the source answers with an error that holds this text."""


@contextmanager
def graphql(parts):
    with parts_server(parts) as server:
        documents = {
            "connection_profile_ref": {"profile_format": "graphql-connection/v1", "endpoint": server.url},
            "tls_profile_ref": {"ca_bundle_pem": server.ca_pem.decode()},
            "mapping_policy_ref": policy(discovery={"allow_introspection": True}),
        }
        yield Served(
            "graphql",
            documents,
            server.requests,
            lambda: server.serve(SDL.replace("cost: Float", "cost: Float weight: Int")),
            lambda text: setattr(server, "hook", lambda *_: Reply({"errors": [{"message": text}]})),
        )


BACK_ENDS = [graphql]


@pytest.fixture
def parts():
    return [part(number) for number in range(5)]


@pytest.fixture(params=BACK_ENDS)
def served(request, parts):
    with request.param(parts) as running:
        yield running


@pytest.fixture
def opened(served, tmp_path):
    environ = {key: canonical.to_json(document).decode() for key, document in served.documents.items()}
    references = {key: f"env://{key}" for key in environ}
    declaration = ExternalGraphConnectorConfig(name="parts", source_alias="parts", backend=served.backend, **references)
    gate = Gate(Resolver(tmp_path, {}, VaultSettings()), "file://manifest.json", "file://manifest.pub")
    return lambda: closing(open_source(declaration, Resolver(tmp_path, environ, VaultSettings()), gate))


@pytest.fixture
def source(opened):
    with opened() as source:
        yield source


def discover(source):
    return source.discover(Meter(source.bounds), None)


def read(source, meter=None, **options):
    reading = discover(source)
    request = ReadRequest(reading.plan.default_operations, None, 2, **options)
    return reading.read(request, meter or Meter(source.bounds))


def records(source, events):
    (operation,) = discover(source).plan.operations
    (rule,) = operation.rules
    return [record for event in events if isinstance(event, Batch) for record in records_of(rule, event.root)[0]]


def test_opening_sends_nothing_and_gives_what_an_approval_binds(served, source):
    assert source.binding.keys() >= {"endpoint", "account", "policy", "variables"}
    assert canonical.encode(source.binding) and served.requests == []


def test_discovery_happens_once_and_gives_a_closed_schema(served, source):
    plan = discover(source).plan
    sent = len(served.requests)
    assert discover(source).plan == plan and len(served.requests) == sent
    assert plan.schema.complete and plan.obstacle is None
    assert all(len(name) == 1 or name[:-1] in plan.schema.elements for name in plan.schema.elements)


def test_the_schema_follows_the_sources_shape_and_not_its_data(served, opened, parts):
    def schema():
        with opened() as source:
            return discover(source).plan.schema

    before = schema()
    parts[:] = [part(9, cost=1.5), *reversed(parts)]
    assert schema() == before
    served.add_field()
    assert schema() != before


def test_a_read_gives_every_record_exactly_then_its_completion_and_charges_the_meter(source, parts):
    parts[0]["title"] = "a\x00é\U0001f527"
    meter = Meter(source.bounds)
    *batches, completion = read(source, meter)
    assert completion == Completion(batches[0].operation, Coverage.SNAPSHOT)
    assert [(each["id"], each["title"]) for each in records(source, batches)] == [
        (each["id"], each["title"]) for each in parts
    ]
    assert meter.pages >= len(batches) >= 3 and meter.bytes >= sum(batch.size for batch in batches) > 0


def test_a_read_of_keys_alone_lists_the_same_records(source, parts):
    events = list(read(source, keys_only=True))
    assert [record["id"] for record in records(source, events)] == [each["id"] for each in parts]
    assert events[-1].coverage is Coverage.SNAPSHOT


def test_an_empty_source_completes(source, parts):
    parts.clear()
    events = list(read(source))
    assert (records(source, events), events[-1].coverage) == ([], Coverage.SNAPSHOT)


def test_a_read_streams_and_stops_when_it_is_closed(served, source, parts):
    parts *= 20
    events = read(source)
    sent = len(served.requests)
    next(events)
    events.close()
    assert len(served.requests) - sent <= 3


@pytest.mark.parametrize("bound", [{"ingest_max_pages": 2}, {"ingest_max_total_bytes": 100}])
def test_a_read_past_a_budget_raises(source, bound):
    with pytest.raises(Refusal, match=Code.BUDGET_EXCEEDED):
        list(read(source, Meter(replace(source.bounds, **bound))))


def test_a_stopped_meter_ends_the_read(source):
    meter = Meter(source.bounds)
    events = read(source, meter)
    next(events)
    meter.stop()
    with pytest.raises(Refusal, match=Code.INTERRUPTED):
        list(events)


def test_a_failure_gives_no_completion_and_none_of_the_sources_words(served, source, parts):
    parts *= 20
    events = read(source)
    seen = [next(events)]
    served.fail(MARKER)
    with pytest.raises(Refusal) as caught:
        seen.extend(events)
    refusal = caught.value
    assert all(isinstance(event, Batch) for event in seen)
    assert MARKER not in repr((refusal, refusal.hint, refusal.__cause__, refusal.__context__))
