"""Proposals, decisions and the audit chain, in the store."""

from collections.abc import Mapping

from msgspec import msgpack
from msgspec.structs import asdict

from approvals.audit import next_entry
from approvals.fingerprint import Fingerprint
from approvals.proposal import Decision, Proposal, Status
from gateway.store.data_key import require_current
from gateway.store.evidence import newest_entries
from gateway.store.session import Session
from policy.keys import Keyring

_NEWEST = "ORDER BY number DESC LIMIT 1"


class Proposals:
    """The half of the ledger that only reads, and so needs no key."""

    def __init__(self, store: Session) -> None:
        self._store = store

    def proposal(self, proposal_id: str) -> Proposal | None:
        return self._newest("id = :id", id=proposal_id) if proposal_id.isascii() else None

    def latest(self, connection: str, status: Status | None = None) -> Proposal | None:
        return self._newest("connection = :name AND status = coalesce(:status, status)", name=connection, status=status)

    def latest_id(self, connection: str, status: Status) -> str | None:
        query = f"SELECT id FROM proposals WHERE connection = :name AND status = :status {_NEWEST}"
        found: str | None = self._store.value(query, name=connection, status=status)
        return found

    def tenant_of(self, connection: str) -> str | None:
        query = f"SELECT tenant FROM proposals WHERE connection = :name {_NEWEST}"
        found: str | None = self._store.value(query, name=connection)
        return found

    def last_approved(self, connection: str, before: str | None = None) -> Proposal | None:
        """Even if it has been revoked or replaced since. With `before`, the last that is older than that proposal."""
        condition = """connection = :name AND (:id IS NULL OR number < (SELECT number FROM proposals WHERE id = :id))
            AND id IN (SELECT proposal_id FROM decisions WHERE verdict = :approved)"""
        return self._newest(condition, name=connection, id=before, approved=Status.APPROVED)

    def _newest(self, condition: str, **values: object) -> Proposal | None:
        columns = ", ".join(Proposal.__struct_fields__)
        row = self._store.row(f"SELECT {columns} FROM proposals WHERE {condition} {_NEWEST}", **values)
        if row is None:
            return None
        proposal_id, connection, tenant, status, approvable, proposer, created_at, stored = row
        fingerprint = msgpack.decode(stored, type=Fingerprint)
        return Proposal(proposal_id, connection, tenant, Status(status), approvable, proposer, created_at, fingerprint)


class StoreLedger(Proposals):
    def __init__(self, store: Session, keyring: Keyring) -> None:
        super().__init__(store)
        require_current(store, keyring)
        self._signer = keyring.signer_of_each_generation("audit")[-1]

    def add(self, proposal: Proposal) -> None:
        self._store.insert("proposals", asdict(proposal) | {"fingerprint": msgpack.encode(proposal.fingerprint)})

    def set_status(self, proposal_id: str, status: Status) -> None:
        self._store.run("UPDATE proposals SET status = :status WHERE id = :id", id=proposal_id, status=status)

    def record(self, decision: Decision) -> None:
        self._store.insert("decisions", asdict(decision))

    def audit(self, event: str, actor: str, detail: Mapping[str, object]) -> None:
        last = next(newest_entries(self._store), None)
        self._store.insert("audit", asdict(next_entry(last, event, actor, detail, self._signer)))
