"""A compacted topic. A key is `SINK:SOURCE:ID`, so a sink knows its own messages without reading their values."""

from collections.abc import Callable, Collection, Iterable, Iterator, Mapping
from contextlib import closing, suppress
from functools import cached_property
from typing import Any, NamedTuple

from confluent_kafka import OFFSET_BEGINNING, Consumer, KafkaError, KafkaException, Producer, TopicPartition

from connectors.sinks.events.cluster import STEP_SECONDS, Cluster
from connectors.sinks.events.faults import coded_errors, refusal_of
from connectors.sinks.events.setup import MOST_BYTES, Setup

ANY_PARTITION = -1
_PRODUCER = {
    "enable.idempotence": True,
    "partitioner": "murmur2",
    "compression.type": "lz4",
    "message.max.bytes": MOST_BYTES,
    "queue.buffering.max.kbytes": 2 * MOST_BYTES // 1024,
    "delivery.report.only.error": True,
}
_CONSUMER = {
    # The driver insists on a group. It is never joined, and needs no right.
    "group.id": "graphwarden-replay",
    "enable.auto.commit": False,
    "enable.partition.eof": True,
    "auto.offset.reset": "earliest",
    # By default a partition seems to end where anyone's open transaction begins. The sink's own messages are in none.
    "isolation.level": "read_uncommitted",
    "fetch.wait.max.ms": 20,
    "fetch.queue.backoff.ms": 10,
}
_HARMLESS = (KafkaError.GROUP_AUTHORIZATION_FAILED, KafkaError._TRANSPORT)
_LOOKUP_SECONDS = 2
_BATCH = 2000


class Message(NamedTuple):
    source: str
    id: str
    partition: int
    value: bytes | None


class Topic:
    """One thread uses it. After a call that failed, it is only closed."""

    def __init__(self, name: str, cluster: Cluster, topic: str, binding: Mapping[str, object]) -> None:
        self.binding = binding
        self._name, self._cluster, self._topic = name, cluster, topic
        self._setup, self._has_sent = Setup(cluster, topic), False

    def check(self) -> None:
        with coded_errors():
            self._setup.check()

    def prepare(self) -> None:
        """Starts to connect, for messages that are still to be made."""
        with coded_errors():
            _ = self._producer

    def send(self, source: str, messages: Iterable[tuple[str, bytes | None]], partition: int = ANY_PARTITION) -> None:
        """By id. They are on their way when it returns, and safe after `flush`."""
        with coded_errors():
            produce, topic, prefix = self._produce, self._topic, f"{self._name}:{source}:"
            self._has_sent = True
            for its_id, value in messages:
                try:
                    produce(topic, value, prefix + its_id, partition)
                except BufferError:
                    self.flush()
                    produce(topic, value, prefix + its_id, partition)

    def flush(self) -> None:
        if "_producer" in vars(self):
            with coded_errors():
                turns = self._cluster.turns()
                while self._producer.flush(STEP_SECONDS):
                    next(turns)
                next(turns)
            if self._has_sent:
                self._cluster.seems_down = self._has_sent = False

    def replay(self) -> Iterator[Message]:
        """This sink's messages up to now, each partition's in order."""
        self.flush()
        with coded_errors():
            unread = self._setup.used_partitions()
            if not unread:
                return
            with closing(self._cluster.client(Consumer, _CONSUMER)) as consumer:
                self._look_up(consumer)
                consumer.assign([TopicPartition(self._topic, number, OFFSET_BEGINNING) for number in unread])
                turns, prefix = self._cluster.turns(), f"{self._name}:".encode()
                while unread:
                    next(turns)
                    batch: list[Any] = consumer.consume(_BATCH, STEP_SECONDS)
                    for each in batch:
                        if error := each.error():
                            if error.code() == KafkaError._PARTITION_EOF:
                                unread.discard(each.partition())
                            elif error.code() not in _HARMLESS:
                                raise refusal_of(error.code())
                        elif (key := each.key()) and key.startswith(prefix):
                            source, _, its_id = key[len(prefix) :].decode(errors="replace").partition(":")
                            yield Message(source, its_id, each.partition(), each.value())
                    if any(not each.error() for each in batch):
                        turns, self._cluster.seems_down = self._cluster.turns(), False

    def held(self, source: str, is_sought: Callable[[str], object] = bool) -> set[tuple[str, int]]:
        """The ids whose last message is no tombstone, each with its partition."""
        found = set[tuple[str, int]]()
        for each in self.replay():
            if each.source == source and is_sought(each.id):
                (found.discard if each.value is None else found.add)((each.id, each.partition))
        return found

    def sources(self) -> Collection[str]:
        return {each.source for each in self.replay() if each.value is not None}

    def close(self) -> None:
        if producer := vars(self).pop("_producer", None):
            producer.purge()
            producer.close()
        self._cluster.close()

    @cached_property
    def _producer(self) -> Producer:
        note, milliseconds = self._cluster.note, 1000 * self._cluster.seconds
        own = {"message.timeout.ms": milliseconds, "on_delivery": lambda error, _: error and note(error)}
        return self._cluster.client(Producer, _PRODUCER | own)

    @cached_property
    def _produce(self) -> Callable[..., None]:
        producer = self._producer
        self._setup.ensure()
        self._look_up(producer)
        return producer.produce

    def _look_up(self, client: Producer | Consumer) -> None:
        """Otherwise the driver looks for the topic's leaders only at its next tick."""
        with suppress(KafkaException):
            client.list_topics(self._topic, _LOOKUP_SECONDS)
