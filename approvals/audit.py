"""The audit chain. Each entry's seal is keyed, and covers the entry and the seal before it."""

from collections.abc import Mapping
from datetime import UTC, datetime

from msgspec import Struct

from policy import canonical
from policy.keys import Signer


class AuditEntry(Struct, frozen=True):
    number: int
    at: str
    event: str
    actor: str
    detail: bytes
    """Canonical bytes of aliases, ids, digests and counts."""
    seal: str


def next_entry(
    last: AuditEntry | None, event: str, actor: str, detail: Mapping[str, object], signer: Signer
) -> AuditEntry:
    number, previous = (last.number + 1, last.seal) if last else (1, "")
    fields = (number, datetime.now(UTC).isoformat(), event, actor, canonical.encode(detail))
    return AuditEntry(*fields, signer.digest((previous, *fields)))
