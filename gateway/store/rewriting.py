"""Changes stored contributions where they lie, outside any run. The caller holds the write lock."""

from collections.abc import Collection, Iterator
from typing import NamedTuple

from gateway.store.scopes import Scope, Stream, streams_of
from gateway.store.session import Session, among
from gateway.store.staging import KEY
from policy.contribution import Contribution, Row
from policy.keys import Keyring

_PAGE = 500
_FOUND = """SELECT stream, body_id, record_id, version, link_count, type, acl, body
    FROM contributions CROSS JOIN bodies ON bodies.id = body_id"""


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
        sources = among({stream.source for _, stream in self.streams.values()})
        return self._found(f"source {sources} AND record_id = :id AND stream {among(self.streams)}", id=record_id)

    def holding(self, tokens: Collection[bytes]) -> Iterator[Stored]:
        """Those with one of these tokens in their values, links or ACL."""
        values = {f"token{at}": token for at, token in enumerate(tokens)}
        tests = [f"instr(body, :{name}) OR instr(acl, lower(hex(:{name})))" for name in values]
        return self.each(" OR ".join(tests), **values) if tests else iter(())

    def each(self, condition: str = "true", **values: object) -> Iterator[Stored]:
        """Bodies may be rewritten, and contributions deleted, meanwhile."""
        later = f"""source = :source AND (record_id, stream) > (:id, :stream) AND stream {among(self.streams)}
            AND ({condition}) ORDER BY {KEY} LIMIT {_PAGE}"""
        for source in {stream.source for _, stream in self.streams.values()}:
            record_id, stream = b"", 0
            while page := self._found(later, source=source, id=record_id, stream=stream, **values):
                yield from page
                record_id, stream = page[-1].row.record_id, page[-1].stream.id

    def write_body(self, stored: Stored, now: Contribution) -> Row:
        """The body keeps its id, and so its lineage."""
        row = now.row(stored.row.record_id, stored.stream.allowance.form, self._versions[stored.scope.token])
        self._store.run("UPDATE bodies SET acl = :acl, body = :body WHERE id = :id", id=stored.body_id, **row._asdict())
        return row

    def write(self, stored: Stored, now: Contribution) -> None:
        row = self.write_body(stored, now)
        statement = f"UPDATE contributions SET version = ?, link_count = ? WHERE ({KEY}) = (?, ?, ?)"
        self._store.run_each(statement, [(row.version, row.link_count, *stored.record, stored.stream.id)])

    def delete(self, stored: Stored) -> None:
        self._store.run("DELETE FROM bodies WHERE id = :id", id=stored.body_id)
        for table in ("contributions", "held"):
            self._store.run_each(f"DELETE FROM {table} WHERE ({KEY}) = (?, ?, ?)", [(*stored.record, stored.stream.id)])

    def _found(self, condition: str, **values: object) -> list[Stored]:
        rows = self._store.rows(f"{_FOUND} WHERE {condition}", **values)
        return [Stored(*self.streams[stream], body_id, Row(*row)) for stream, body_id, *row in rows]
