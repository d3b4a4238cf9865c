"""Lays the approved mapping over what is stored: which scopes a run reads, and which it only keeps in line."""

from datetime import UTC, datetime

from msgspec import Struct, field
from msgspec.structs import replace

from approvals.drift import ApprovedMapping
from connectors.sources.contract import Cursor
from gateway.connection import OpenConnection
from gateway.store.scopes import Scope, Stream, scopes_of, source_id, streams_of
from gateway.store.session import Session
from policy.mapping import OperationPlan
from policy.scrub import Scrub, allowance_of, retired_allowance
from policy.treatments import TreatedRule


class StreamLayout(Struct, frozen=True):
    stream: Stream
    """As this run will leave it."""
    treated: TreatedRule | None
    """None if the approved policy no longer has it."""
    scrub: Scrub | None = None


class ScopeLayout(Struct, frozen=True):
    scope: Scope
    operation: OperationPlan | None
    """None if the approved policy no longer has it."""
    is_stored: bool
    is_read: bool
    streams: list[StreamLayout] = field(default_factory=list)

    @property
    def stream_ids(self) -> list[int]:
        return [layout.stream.id for layout in self.streams]

    @property
    def rules(self) -> list[TreatedRule]:
        return [layout.treated for layout in self.streams if layout.treated]


class Layout:
    def __init__(self, connection: OpenConnection, approved: ApprovedMapping) -> None:
        self._connection = connection
        self._approved = approved
        self._governance = connection.source.governance
        self._source = connection.declaration.source_alias
        self._signer = connection.keyring.signer("scope")
        self.provenance_digest = self._signer.digest(("provenance", approved.digests))
        self._allowances = {rule.key: allowance_of(rule, self._governance, self._signer) for rule in approved.rules}
        self.targets = {
            self.token(operation.alias, reference): (operation, reference)
            for operation in approved.plan.operations
            for reference in connection.declaration.variables_refs
        }
        """By token, every scope that the approval allows."""

    def token(self, operation: str, variables_ref: str | None) -> bytes:
        return self._signer.token((self._governance.tenant, self._source, operation, variables_ref))

    def scopes(self, store: Session, to_read: list[bytes]) -> dict[bytes, ScopeLayout]:
        """Every stored scope of the connection, and the new ones that are to be read."""
        stored = {scope.token: scope for scope in scopes_of(store, self._connection.name, self._source)}
        is_held = any(scope.custodian_hold for scope in stored.values() if scope.tenant == self._governance.tenant)
        return {
            token: self._scope(store, token, stored.get(token), is_read=token in to_read, is_held=is_held)
            for token in (*to_read, *stored.keys() - set(to_read))
        }

    def cursor(self, layout: ScopeLayout) -> Cursor | None:
        """Where to continue from, unless a full read is due."""
        scope, every = layout.scope, layout.operation and layout.operation.full_read_every
        if not (scope.cursor and scope.snapshot_at and every) or self._connection.source.bounds.sync_mode == "snapshot":
            return None
        cursor = self._connection.keyring.unseal(scope.cursor)
        return cursor if isinstance(cursor, Cursor) and datetime.now(UTC) < scope.snapshot_at + every else None

    def _scope(
        self, store: Session, token: bytes, stored: Scope | None, *, is_read: bool, is_held: bool
    ) -> ScopeLayout:
        if stored and stored.tenant != self._governance.tenant:
            # One tenant's policy never says what becomes of another's records, or who reads them.
            unchanged = [StreamLayout(stream, None) for stream in streams_of(store, stored)]
            return ScopeLayout(replace(stored, connection=self._connection.name), None, True, False, unchanged)
        operation, _ = self.targets.get(token, (None, None))
        alias, governance = operation.alias if operation else "", self._governance
        now = datetime.now(UTC)
        scope = stored or Scope(token, "", governance.tenant, self._source, alias, "", None, False, None, None, now)
        scope = replace(
            scope,
            connection=self._connection.name,
            provenance_digest=self.provenance_digest,
            retention=governance.retention,
            policy_hold=governance.legal_hold,
            custodian_hold=is_held,
            # A new approval forces a snapshot.
            cursor=scope.cursor if scope.provenance_digest == self.provenance_digest else None,
        )
        kept = {stream.mapping: stream for stream in streams_of(store, scope)}
        streams = [
            self._stream(store, token, treated, kept.pop(treated.rule.alias, None))
            for treated in self._approved.rules
            if treated.operation == alias
        ]
        streams += [self._retired(stream) for stream in kept.values()]
        return ScopeLayout(scope, operation, stored is not None, is_read, streams)

    def _stream(self, store: Session, token: bytes, treated: TreatedRule, stored: Stream | None) -> StreamLayout:
        allowance = self._allowances[treated.key]
        if stored is None:
            source = source_id(store, self._governance.tenant, self._source)
            return StreamLayout(Stream(store.advance("stream"), token, source, treated.rule.alias, allowance), treated)
        return _conformed(stored, treated, Scrub(stored.allowance, allowance))

    def _retired(self, stored: Stream) -> StreamLayout:
        allowance = retired_allowance(stored.allowance, self._allowances.values(), self._governance)
        return _conformed(stored, None, Scrub(stored.allowance, allowance))


def _conformed(stored: Stream, treated: TreatedRule | None, scrub: Scrub) -> StreamLayout:
    return StreamLayout(replace(stored, allowance=scrub.now), treated, scrub if scrub.before != scrub.now else None)
