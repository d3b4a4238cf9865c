"""The topic as its administrator sees it: its partitions, its settings and its creation."""

import time
from collections.abc import Callable
from typing import TypeVar

from confluent_kafka import KafkaError, KafkaException, TopicCollection, TopicPartition
from confluent_kafka.admin import ConfigResource, NewTopic, OffsetSpec, ResourceType  # type: ignore[attr-defined]

from connectors.sinks.events.cluster import STEP_SECONDS, Cluster
from policy.errors import Code, Refusal

T = TypeVar("T")
MOST_BYTES = 64 * 2**20
_DAY = str(24 * 3600 * 1000)
# An older Redpanda ignores the lag, and compacts a segment only once `segment.ms` has closed it.
_NEW_TOPIC = {"cleanup.policy": "compact", "max.compaction.lag.ms": _DAY, "segment.ms": _DAY}
_TOO_MUCH = (KafkaError.INVALID_CONFIG, KafkaError.POLICY_VIOLATION)
_NOT_YET = (KafkaError.UNKNOWN_TOPIC_OR_PART, KafkaError.NOT_LEADER_FOR_PARTITION, KafkaError.LEADER_NOT_AVAILABLE)


class Setup:
    """It raises the driver's errors too."""

    def __init__(self, cluster: Cluster, topic: str) -> None:
        self._cluster, self._topic = cluster, topic

    def check(self) -> None:
        if self._partitions():
            self._require_compacted()

    def ensure(self) -> None:
        """That the topic is there, and compacted."""
        if not self._partitions():
            self._create()
        self._patiently(self._require_compacted)

    def used_partitions(self) -> set[int]:
        """Those that have ever had a message."""
        latest = {TopicPartition(self._topic, number): OffsetSpec.latest() for number in self._partitions()}  # type: ignore[no-untyped-call]

        def ask() -> set[int]:
            asked = self._cluster.admin.list_offsets(latest) if latest else {}
            return {each.partition for each, end in asked.items() if self._cluster.result(end).offset}

        return self._patiently(ask)

    def _partitions(self) -> list[int]:
        """Empty if there is no such topic."""
        asked = self._cluster.admin.describe_topics(TopicCollection([self._topic]))[self._topic]
        try:
            return [each.id for each in self._cluster.result(asked).partitions]
        except KafkaException as error:
            if error.args[0].code() != KafkaError.UNKNOWN_TOPIC_OR_PART:
                raise
            return []

    def _create(self) -> None:
        """A hosted broker has a ceiling for the size of messages, and then its own default applies."""
        try:
            self._create_with(_NEW_TOPIC | {"max.message.bytes": str(MOST_BYTES)})
        except KafkaException as error:
            if error.args[0].code() not in _TOO_MUCH:
                raise
            self._create_with(_NEW_TOPIC)

    def _create_with(self, settings: dict[str, str]) -> None:
        """With the broker's own numbers of partitions and replicas."""
        try:
            self._cluster.result(
                self._cluster.admin.create_topics([NewTopic(self._topic, config=settings)])[self._topic]
            )
        except KafkaException as error:
            if error.args[0].code() != KafkaError.TOPIC_ALREADY_EXISTS:
                raise

    def _require_compacted(self) -> None:
        (asked,) = self._cluster.admin.describe_configs([ConfigResource(ResourceType.TOPIC, self._topic)]).values()
        policy = self._cluster.result(asked).get("cleanup.policy")
        if not (policy and policy.value == "compact"):
            message = (
                "The topic must be compacted and never cut by age, so that it holds just each record's last state."
            )
            raise Refusal(Code.SINK_ERROR, message, "Set the topic's `cleanup.policy` to `compact`.")

    def _patiently(self, ask: Callable[[], T]) -> T:
        """A topic that is new, or whose broker has just started, has no leader for a moment."""
        turns = self._cluster.turns()
        while True:
            next(turns)
            try:
                return ask()
            except KafkaException as error:
                if error.args[0].code() not in _NOT_YET:
                    raise
            time.sleep(STEP_SECONDS)
