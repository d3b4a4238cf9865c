"""The topic on a real Kafka."""

import json
import multiprocessing
import os
import secrets
import signal
from contextlib import closing, contextmanager
from itertools import count
from pathlib import Path
from unittest.mock import patch

import pytest
from confluent_kafka import Producer
from confluent_kafka.admin import ConfigResource, NewTopic

import tests.support.killing  # noqa: F401 - it says what the fork server loads
from connectors.certificates import DevAuthority
from connectors.sinks.events.topic import Topic
from gateway.home import Home
from gateway.instance import Gateway
from gateway.relay.delivery import deliver
from gateway.relay.service import relaying
from gateway.relay.verifying import verify
from gateway.store import consumers
from gateway.telemetry.gauges import gauges
from policy.errors import Code, Refusal
from tests.servers.kafka import GRANTED, USER, running_kafka
from tests.sinks.contract.series import CLEARANCE, running_series
from tests.support import matched
from tests.support.events import Replica
from tests.support.waiting import until

pytestmark = [pytest.mark.servers, pytest.mark.xdist_group("kafka")]


@pytest.fixture(scope="module")
def kafka(tmp_path_factory):
    with running_kafka(tmp_path_factory.mktemp("kafka"), short_lived=True) as server:
        yield server


class Published:
    def __init__(self, kafka, series, gateway):
        self.kafka, self.series, self.home, self.gateway = kafka, series, series.home, gateway
        self.topic = f"{GRANTED}-{secrets.token_hex(4)}"

    def declare(self, name="bus", clearance=CLEARANCE, **documents):
        self.home.declare_sink(name, "events", self.kafka.documents(self.topic) | documents, clearance, batch_size=6)
        self.home.approve_sink(name)

    def replica(self, name="bus"):
        return Replica.of_messages(self.kafka.messages(self.topic), name)

    def catch_up(self, **options):
        delivered = deliver(self.gateway, "bus", **options)
        self.series.assert_mirrored(self.replica())
        return delivered

    def plant(self, key, value):
        producer = self.kafka.client(Producer, partitioner="murmur2")
        producer.produce(self.topic, value, key)
        assert not producer.flush(60)

    def kill_delivery(self, number):
        process = multiprocessing.get_context("forkserver").Process(target=_die, args=(self.home.environ, number))
        process.start()
        process.join()
        assert process.exitcode == -signal.SIGKILL


@pytest.fixture
def published(kafka, tmp_path):
    with running_series(tmp_path) as series, series.home.gateway() as gateway:
        yield Published(kafka, series, gateway)


@contextmanager
def after_batch(number, act):
    numbers, send = count(1), Topic.send

    def watched(topic, *batch):
        send(topic, *batch)
        if next(numbers) == number:
            topic.flush()
            act()

    with patch.object(Topic, "send", watched):
        yield


def _die(environ, number):
    gateway = Gateway(Home(Path(environ["GRAPHWARDEN_HOME"])), environ)
    with closing(gateway), after_batch(number, lambda: os.kill(os.getpid(), signal.SIGKILL)):
        deliver(gateway, "bus")


def test_a_seeded_series_leaves_it_equal_to_the_store_whoever_is_killed(published, kafka):
    series, gateway = published.series, published.gateway
    published.declare()
    series.change(20)
    published.kill_delivery(2)
    published.plant("theirs:parts:0", b"not ours")
    series.change(4)
    assert published.catch_up().loaded == ["parts"]

    series.change(10)
    with after_batch(1, kafka.kill), pytest.raises(Refusal) as failure:
        deliver(gateway, "bus")
    try:
        assert failure.value.code is Code.SINK_UNAVAILABLE
        series.change(6)
        assert series.erase()["mirrors_behind"] == ["bus"]
    finally:
        kafka.start()
    assert published.catch_up().changed == ["parts"]

    series.change(10)
    published.kill_delivery(2)
    assert not verify(gateway, "bus").is_equal
    series.change(8)
    series.erase()
    assert published.catch_up().changed == ["parts"]
    verified = verify(gateway, "bus")
    assert verified.is_equal and verified.edges.expected, verified
    assert [value for key, value in kafka.messages(published.topic) if not key.startswith("bus:")] == [b"not ours"]
    assert [each for each in kafka.private if each.encode() in published.home.stored_bytes()] == []


def test_what_is_not_cleared_never_leaves_and_what_is_erased_goes_with_compaction(published, kafka):
    series, home = published.series, published.home
    eager = {"cleanup.policy": "compact", "segment.ms": "1", "min.cleanable.dirty.ratio": "0"}
    kafka.ask("create_topics", [NewTopic(published.topic, 1, config=eager)])
    published.declare()
    series.put(0, uses=[1, 2, 3], title="Leaves and is erased")
    series.put(1, readers=["board"])
    series.put(2, readers=None)
    series.put(3, uses=[0, 1])
    series.ingest()
    ids = {node["properties"]["number"]: node["id"] for node in home.graph()[0]}
    published.catch_up()
    assert b"Leaves and is erased" in repr(kafka.messages(published.topic)).encode()

    series.put(2, readers=None, title="Changed")
    series.ingest()
    for number in range(3):
        series.erase(number)
    assert published.catch_up().removed == 1
    assert [ids[number] in repr(kafka.messages(published.topic)) for number in range(4)] == [True, False, False, True]

    def is_compacted():
        # The cleaner leaves the newest segment alone.
        published.plant("theirs", b"later")
        left = kafka.messages(published.topic)
        return not [value for _, value in left if value and (b"Leaves" in value or ids[0].encode() in value)]

    until(is_compacted)
    series.assert_mirrored(published.replica())


def test_a_reload_mends_it_and_a_revocation_empties_only_its_own(published):
    series, home = published.series, published.home
    series.put(30, title="lone \ud800")
    series.change(12)
    for name in ("other", "bus"):
        published.declare(name)
        rehearsed = home.ok("etl", "run", "--sink", name, "--dry-run")["outbound"]["counts"]
        assert home.ok("etl", "run", "--sink", name)["outbound"]["counts"] == rehearsed
    first, second, *_ = (key for key, each in published.replica().records.items() if each["type"])
    published.plant(f"bus:parts:{first}", None)
    published.plant(f"bus:parts:{second}", b"\xff")
    published.plant("bus:parts:stray", json.dumps(published.replica("other").records[first] | {"id": "stray"}))
    found = home.run("etl", "verify", "bus", "--json")
    assert [found.json["nodes"][of] for of in ("missing", "extra", "different")] == [1, 1, 1]

    assert home.ok("etl", "run", "--sink", "bus", "--mode", "reload")["outbound"]["counts"]["removed"] == 1
    assert home.ok("etl", "verify")["sinks"].keys() == {"bus", "other"}
    home.ok("sink", "revoke", "other")
    assert home.refusal("etl", "run", "--sink", "other") == "not_approved"
    assert not published.replica("other").records
    assert home.ok("etl", "verify", "bus")["is_equal"]


def test_an_open_transaction_of_someone_else_hides_nothing_from_an_erasure(published, kafka):
    series = published.series
    kafka.ask("create_topics", [NewTopic(published.topic, 1, config={"cleanup.policy": "compact"})])
    theirs = kafka.client(Producer, **{"transactional.id": "theirs", "transaction.timeout.ms": 900_000})
    theirs.init_transactions(60)
    theirs.begin_transaction()
    theirs.produce(published.topic, b"undecided", "theirs")
    assert not theirs.flush(60)
    published.declare()
    series.put(0)
    series.ingest()
    deliver(published.gateway, "bus")
    series.erase(0)
    assert deliver(published.gateway, "bus").removed == 1
    theirs.abort_transaction(60)
    assert not published.replica().records


def test_a_broker_that_refuses_the_size_of_messages_still_gets_a_compacted_topic(published, kafka, monkeypatch):
    monkeypatch.setattr("connectors.sinks.events.setup.MOST_BYTES", 2**31)
    published.declare()
    published.series.change(4)
    published.catch_up()
    (settings,) = kafka.ask("describe_configs", [ConfigResource("topic", published.topic)])
    assert {settings[name].value for name in ("max.compaction.lag.ms", "segment.ms")} == {"86400000"}
    assert settings["max.message.bytes"].is_default


def test_one_variable_moves_events_to_the_broker_and_a_server_keeps_it_in_step(published, kafka):
    series, home = published.series, published.home
    home.environ["REDPANDA_BOOTSTRAP_SERVERS"], published.topic = kafka.brokers, "kg.mutations"
    home.declare_sink("bus", "events", {}, CLEARANCE)
    home.approve_sink("bus")

    def has_caught_up():
        with published.gateway.database.read() as store:
            return (standing := consumers.standing(store, "bus")) and standing.cursor == store.counter("commit")

    with relaying(published.gateway):
        for _ in range(2):
            series.change(8)
            until(has_caught_up)
            series.assert_mirrored(published.replica())
    (loaded,) = (each for each in gauges(published.gateway) if each.name == "graphwarden_sink_loaded")
    assert [(each.labels, each.value) for each in loaded.samples] == [({"sink": "bus"}, 1)]
    assert home.ok("sink", "doctor", "bus")["ready"]
    (settings,) = kafka.ask("describe_configs", [ConfigResource("topic", "kg.mutations")])
    assert (settings["cleanup.policy"].value, settings["max.compaction.lag.ms"].value) == ("compact", "86400000")


def test_a_broker_that_is_not_as_declared_gets_nothing_and_is_not_named(published, kafka, capfd):
    home = published.home
    published.series.change(4)
    kafka.ask("create_topics", [NewTopic(f"{GRANTED}-by-age", 1)])
    here = {"bootstrap_servers": f"localhost:{kafka.port}", "topic": published.topic}
    for documents, code, words in [
        ({"tls_profile_ref": {"ca_bundle_pem": DevAuthority.create().ca_pem.decode()}}, "tls_failed", "TLS"),
        ({"connection_profile_ref": here | {"bootstrap_servers": f"127.0.0.1:{kafka.port}"}}, "tls_failed", "TLS"),
        ({"auth_profile_ref": {"user": USER, "password": "wrong"}}, "sink_error", "sign-in"),
        ({"connection_profile_ref": here | {"topic": "forbidden"}}, "sink_error", "lacks a right"),
        ({"connection_profile_ref": here | {"topic": f"{GRANTED}-by-age"}}, "sink_error", "compacted"),
    ]:
        published.declare(**documents)
        error = home.run("etl", "run", "--sink", "bus", "--json").json["error"]
        assert (error["code"], words in error["message"]) == (code, True), error
        assert not home.run("sink", "doctor", "bus", "--json").json["ready"]
    assert kafka.messages(f"{GRANTED}-by-age") == []
    assert [each for each in kafka.private if each in repr([home.printed, capfd.readouterr()])] == []


def test_edges_between_two_sources_follow_both(kafka, tmp_path):
    world = matched.Matched(tmp_path)
    with world.home.gateway() as gateway:
        published = Published(kafka, world, gateway)
        published.declare(clearance=matched.CLEARANCE)
        for rows in (6, 3):
            world.change("plant", rows)
            world.change("crm", rows)
            deliver(gateway, "bus")
            assert matched.titled(published.replica().census()) == world.expected()
        assert {"MADE_BY", "SERVES"} & {relation for _, relation, _ in world.expected()}
        assert verify(gateway, "bus").is_equal
