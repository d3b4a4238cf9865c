"""Changes stored contributions where they lie, outside any run. The caller holds the write lock."""

from collections.abc import Collection, Iterator
from typing import NamedTuple

from gateway.store.scopes import Scope, Stream, streams_of
from gateway.store.session import Session, among
from gateway.store.staging import KEY
from policy.contribution import Contribution, Row
from policy.keys import Keyring


class Stored(NamedTuple):
    scope: Scope
    stream: Stream
    body_id: int
    row: Row

    @property
    def record(self) -> tuple[int, bytes]:
        return self.stream.source, self.row.record_id

    def read(self) -> Contribution:
        return Contribution.of(self.row, self.stream.allowance.form)


class Rewriter:
    def __init__(self, store: Session, keyring: Keyring, scopes: Collection[Scope]) -> None:
        self._store = store
        self.streams = {stream.id: (scope, stream) for scope in scopes for stream in streams_of(store, scope)}
        self._versions = {scope.token: keyring.signer("version", scope.tenant, scope.source) for scope in scopes}

    def with_id(self, record_id: bytes) -> list[Stored]:
        return list(self.each("record_id = :id", id=record_id))

    def holding(self, tokens: Collection[bytes]) -> Iterator[Stored]:
        """Those with one of these tokens in their values, links or ACL."""
        values = {f"token{at}": token for at, token in enumerate(tokens)}
        tests = " OR ".join(
            f"instr(body, :{name}) OR (acl <> '' AND instr(acl, lower(hex(:{name}))))" for name in values
        )
        return self.each(f"body_id IN (SELECT id FROM bodies WHERE {tests})", **values) if tokens else iter(())

    def each(self, condition: str = "true", **values: object) -> Iterator[Stored]:
        """In the order of their bodies in the file. Each may be rewritten before the next is taken."""
        sources = among({stream.source for _, stream in self.streams.values()})
        query = f"""SELECT stream, body_id, record_id, version, link_count FROM contributions
            WHERE source {sources} AND stream {among(self.streams)} AND {condition} ORDER BY body_id"""
        for stream, body_id, *row in self._store.rows(query, **values):
            body = self._store.row("SELECT type, acl, body FROM bodies WHERE id = :id", id=body_id)
            yield Stored(*self.streams[stream], body_id, Row(*row, *body))

    def write_body(self, stored: Stored, now: Contribution) -> Row:
        """The body keeps its id, and so its lineage."""
        row = now.row(stored.row.record_id, stored.stream.allowance.form, self._versions[stored.scope.token])
        self._store.run(
            "UPDATE bodies SET acl = :acl, body = :body WHERE id = :id", id=stored.body_id, acl=row.acl, body=row.body
        )
        return row

    def write(self, stored: Stored, now: Contribution) -> None:
        row = self.write_body(stored, now)
        statement = f"UPDATE contributions SET version = ?, link_count = ? WHERE ({KEY}) = (?, ?, ?)"
        self._store.run_each(statement, [(row.version, row.link_count, *stored.record, stored.stream.id)])

    def delete(self, stored: Stored) -> None:
        self._store.run("DELETE FROM bodies WHERE id = :id", id=stored.body_id)
        for table in ("contributions", "held"):
            self._store.run_each(f"DELETE FROM {table} WHERE ({KEY}) = (?, ?, ?)", [(*stored.record, stored.stream.id)])
