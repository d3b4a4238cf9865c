"""Sinks reach their servers with the sources' code, whose refusals speak of a source."""

import re
from collections.abc import Iterator
from contextlib import contextmanager

from connectors.http_body import TooLarge
from policy.errors import Code, Refusal

_CODES = {
    Code.SOURCE_UNAVAILABLE: Code.SINK_UNAVAILABLE,
    Code.INCOMPLETE_READ: Code.SINK_UNAVAILABLE,
    Code.BUDGET_EXCEEDED: Code.SINK_UNAVAILABLE,
    Code.SOURCE_ERROR: Code.SINK_ERROR,
}
_WORDS = {
    "Nothing was stored. ": "",
    "Sources are read": "Sinks are written",
    "source": "sink",
    "ingest_timeout_seconds": "timeout_seconds",
    "a read": "a request",
    "the read": "the request",
}
_WORD = re.compile("|".join(rf"\b{re.escape(word)}\b" for word in _WORDS))


def of_sink(refusal: Refusal) -> Refusal:
    """It keeps its class. A sink has no budgets, so the advice on those is left out."""
    if isinstance(refusal, TooLarge):
        return TooLarge(Code.SINK_ERROR, refusal.message, refusal.hint)
    message, hint = (_WORD.sub(lambda found: _WORDS[found[0]], text) for text in (refusal.message, refusal.hint))
    code = _CODES.get(refusal.code, refusal.code)
    has_own_advice = refusal.hint != refusal.code.hint and refusal.code is not Code.BUDGET_EXCEEDED
    return type(refusal)(code, message, hint if has_own_advice or code is refusal.code else None)


@contextmanager
def as_sink() -> Iterator[None]:
    """Rewords what a connection raises. Any other refusal may really be about a source."""
    try:
        yield
    except Refusal as refusal:
        if refusal.code not in _CODES and refusal.code is not Code.TLS_FAILED:
            raise
        raise of_sink(refusal) from None
