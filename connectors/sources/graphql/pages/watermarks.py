"""Tracks the greatest watermark of a read, and spells it for the next one as the source does."""

import re
from collections.abc import Sequence
from contextlib import suppress
from datetime import UTC, datetime, timedelta
from typing import Any

from connectors.sources.contract import Cursor
from policy.errors import Code, Refusal
from policy.graphql.document import Watermark
from policy.paths import UNKNOWN, Raw, column, split

_TIMESTAMP = re.compile(
    r"\d{4}-\d\d-\d\d(?:(?P<separator>[T ])(?P<time>\d\d:\d\d(?::\d\d(?:\.\d{1,12})?)?)(?P<zone>Z|[+-][\d:]{2,5})?)?",
    re.ASCII,
)
_INTEGER = re.compile(r"-?[0-9]{1,40}")


class HighWater:
    def __init__(self, alias: str, spec: Watermark, cursor: Cursor | None, started: datetime) -> None:
        self._alias, self._spec, self._started = alias, spec, started
        self._greatest, self._saw_all = cursor, True
        start = spec.initial if cursor is None else self._overlapped(cursor)
        self.variables: dict[str, object] = {} if start is None else {spec.variable: start}

    def observe(self, records: Sequence[Raw], whole: bool) -> None:
        values = column(records, split(self._spec.path))
        known = [value for value in (self._greatest, *values) if value is not None and value is not UNKNOWN]
        self._saw_all = self._saw_all and whole and UNKNOWN not in values
        try:
            self._greatest = max(known, key=self._rank, default=None)
        except TypeError:
            raise self._unusable() from None

    @property
    def cursor(self) -> Cursor | None:
        if not self._saw_all or self._greatest is None:
            return None
        # A record on an earlier page may have changed during the read, and a future date would hide all changes.
        rank = self._rank(self._greatest)
        if isinstance(rank, datetime) and rank > self._started:
            return _spelled(self._started, rank, str(self._greatest))
        return self._greatest

    def _overlapped(self, cursor: Cursor) -> Cursor:
        rank = self._rank(cursor)
        if isinstance(rank, datetime) and self._spec.overlap_seconds:
            with suppress(OverflowError):
                return _spelled(rank - timedelta(seconds=self._spec.overlap_seconds), rank, str(cursor))
        return cursor

    def _rank(self, value: Any) -> Any:
        """An instant or a number. Nothing else may become a cursor, since cursors are stored."""
        if type(value) is str and _TIMESTAMP.fullmatch(value):
            with suppress(ValueError):
                instant = datetime.fromisoformat(value)
                return instant if instant.tzinfo else instant.replace(tzinfo=UTC)
        if type(value) in (int, float):
            return value
        if type(value) is str and _INTEGER.fullmatch(value):
            return int(value)
        raise self._unusable()

    def _unusable(self) -> Refusal:
        message = f"The watermarks of operation `{self._alias}` are neither all ISO 8601 timestamps nor all numbers."
        return Refusal(Code.SOURCE_ERROR, message, "Point `watermark.path` at a timestamp or a number that only grows.")


def _spelled(instant: datetime, model: datetime, text: str) -> str:
    """`instant` with the zone, separator and precision that `text` gives `model`. It rounds down."""
    day, _, time = instant.astimezone(model.tzinfo).isoformat(timespec="microseconds")[:26].partition("T")
    parts = _TIMESTAMP.fullmatch(text)
    if not (parts and parts["time"]):
        return day
    width = len(parts["time"])
    return f"{day}{parts['separator']}{time[:width].ljust(width, '0')}{parts['zone'] or ''}"
