"""Proposals, decisions and the audit chain, in the store."""

from collections.abc import Mapping
from typing import Any

from msgspec import msgpack
from msgspec.structs import asdict
from sqlalchemy import Connection, Select, insert, select, update

from approvals.audit import AuditEntry, next_entry
from approvals.fingerprint import Fingerprint
from approvals.proposal import Decision, Proposal, Status
from gateway.store.tables import audit, decisions, proposals
from policy.keys import Keyring

_NEWEST_FIRST = select(proposals).order_by(proposals.c.number.desc())


class Proposals:
    """The half of the ledger that only reads, and so needs no key."""

    def __init__(self, connection: Connection) -> None:
        self._connection = connection

    def proposal(self, proposal_id: str) -> Proposal | None:
        return self._first(_NEWEST_FIRST.filter_by(id=proposal_id))

    def latest(self, connection: str, *statuses: Status) -> Proposal | None:
        query = _NEWEST_FIRST.filter_by(connection=connection)
        return self._first(query.where(proposals.c.status.in_(statuses)) if statuses else query)

    def latest_id(self, connection: str, status: Status) -> str | None:
        query = _NEWEST_FIRST.with_only_columns(proposals.c.id).filter_by(connection=connection, status=status)
        found: str | None = self._connection.scalar(query.limit(1))
        return found

    def approved_before(self, proposal: Proposal) -> Proposal | None:
        """The last earlier proposal that was approved, even if it has been revoked or replaced since."""
        approved = select(decisions.c.proposal_id).filter_by(verdict=Status.APPROVED)
        number = select(proposals.c.number).filter_by(id=proposal.id).scalar_subquery()
        earlier = _NEWEST_FIRST.filter_by(connection=proposal.connection).where(proposals.c.number < number)
        return self._first(earlier.where(proposals.c.id.in_(approved)))

    def _first(self, query: Select[Any]) -> Proposal | None:
        row = self._connection.execute(query.limit(1)).first()
        if row is None:
            return None
        fingerprint = msgpack.decode(row.fingerprint, type=Fingerprint)
        status = Status(row.status)
        return Proposal(
            row.id, row.connection, row.tenant, status, row.approvable, row.proposer, row.created_at, fingerprint
        )


class StoreLedger(Proposals):
    def __init__(self, connection: Connection, keyring: Keyring) -> None:
        super().__init__(connection)
        self._signer = keyring.signer("audit")

    def add(self, proposal: Proposal) -> None:
        fields = asdict(proposal) | {"fingerprint": msgpack.encode(proposal.fingerprint)}
        self._connection.execute(insert(proposals), fields)

    def set_status(self, proposal_id: str, status: Status) -> None:
        self._connection.execute(update(proposals).filter_by(id=proposal_id).values(status=status))

    def record(self, decision: Decision) -> None:
        self._connection.execute(insert(decisions), asdict(decision))

    def audit(self, event: str, actor: str, detail: Mapping[str, object]) -> None:
        last = self._connection.execute(select(audit).order_by(audit.c.number.desc()).limit(1)).first()
        entry = next_entry(AuditEntry(*last) if last else None, event, actor, detail, self._signer)
        self._connection.execute(insert(audit), asdict(entry))
