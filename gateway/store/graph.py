"""The graph as one caller may see it. Whatever shows a stored record gets it here, and so cannot forget a check."""

import hashlib
from collections import defaultdict
from collections.abc import Callable, Collection, Iterable, Iterator, Sequence
from functools import cache, lru_cache, partial
from itertools import chain, compress, groupby
from operator import itemgetter
from typing import Any, NamedTuple

from msgspec.structs import replace

from gateway.callers import Caller
from gateway.readers import reader_by_source
from gateway.store.resolving import Beside, Others, Resolver
from gateway.store.scopes import Scope, Stream, every_scope, streams_of
from gateway.store.session import Session, among, among_ids, pages_of
from gateway.store.staging import BODY_ID_SHIFT
from policy import canonical
from policy.access import Access, Principal
from policy.contribution import LABELS, LINK_ONLY, Contribution, Row, access_of, merge
from policy.envelope import Body, ChangeEnvelope, CursorEvidence, Governed, Terms
from policy.governance import duration
from policy.identity import Identities
from policy.keys import TOKEN_BYTES, Keyring
from policy.outward.shaping import TypesOf

_COLUMNS = f"record_id, version, link_count, type, acl, body, stream, body_id >> {BODY_ID_SHIFT}, source"
_WITHOUT_BODY = _COLUMNS.replace(" body,", " NULL,")
_BODY = "record_id, type, body, stream, acl"
_ANOTHER = """SELECT 1 FROM contributions AS other WHERE other.source = contributions.source
    AND other.record_id = contributions.record_id AND other.stream <> contributions.stream"""
_record, _stream_acl_and_run = itemgetter(0, 8), itemgetter(6, 4, 7)
_id_stream_and_body = itemgetter(0, 3, 2)


class _Holder(NamedTuple):
    precedence: tuple[str, str, bytes]
    stream: Stream
    scope: Scope


class Graph:
    """For one transaction. A node is the merge of its contributions, less those that have expired."""

    def __init__(
        self,
        store: Session,
        caller: Caller,
        unlock: Callable[[], Keyring],
        alias: str | None = None,
        beside: Collection[str] | None = (),
    ) -> None:
        """With `alias`, links may also end in the sources `beside` it, or with None in any."""
        self.quarantined_left_out = 0
        """Of the records passed so far, those that the caller would have got by asking."""
        self._store = store
        self._has_asked = caller.reader.sees_quarantined
        scopes = every_scope(store)
        # Whole sources only, since every contribution adds to a record's access.
        beyond = {(each.tenant, each.source) for each in scopes if not caller.reaches(each.tenant, each.connection)}
        self._holders = {
            stream.id: _Holder((scope.operation, stream.mapping, scope.token), stream, scope)
            for scope in scopes
            if (scope.tenant, scope.source) not in beyond and alias in (None, scope.source) and not scope.is_expired
            for stream in streams_of(store, scope)
        }
        reader_at = reader_by_source(caller, scopes)
        self._readers = {
            stream.source: replace(reader_at((scope.tenant, scope.source)), sees_quarantined=caller.is_custodian)
            for _, stream, scope in self._holders.values()
        }
        self._principals = self._open_sources(cache(unlock))
        self._terms_if_permitted = lru_cache(maxsize=4096)(self._judge)
        self._is_shown = lru_cache(maxsize=4096)(self._shows)
        forms = {number: holder.stream.allowance.form for number, holder in self._holders.items()}
        aliases = {number: holder.scope.source for number, holder in self._holders.items()}
        others = cache(lambda: (Graph(store, caller, unlock) if alias else self)._others(beside if alias else None))
        self._resolver = Resolver(store, forms, aliases, others)
        self._shown_forms = forms | {number: matched.shown for number, matched in self._resolver.forms.items()}
        self._forms = {number: (form.properties, form.relations) for number, form in self._shown_forms.items()}
        self.reaches_other_sources = any(form.reaches_other_sources for form in forms.values())
        self._lineage = cache(partial(_lineage, store))

    def records(self) -> Iterator[ChangeEnvelope]:
        """By source, and then by id."""
        return self._where("true")

    def node(self, record_id: bytes) -> ChangeEnvelope | None:
        nodes = [record for record in self._where("record_id = :id", id=record_id) if record.type != LINK_ONLY]
        return nodes[0] if nodes else None

    def types(self, record_ids: Iterable[bytes]) -> dict[bytes, str]:
        """Of those that are nodes which the caller may see, also the far ends of the links that have been read."""
        found = {}
        for page in pages_of(record_ids):
            listed, values = among_ids(page)
            for rows, _ in self._permitted(_WITHOUT_BODY, f"record_id {listed}", values):
                if kind := max(row[3] for row in rows):
                    found[rows[0][0]] = kind
            if self.reaches_other_sources:
                found.update({each: far[1] for each in page if (far := self.far_end(each))})
        return found

    def far_end(self, record_id: bytes) -> tuple[str, str] | None:
        """The source and type of a node that a link which has been read finds in another source."""
        return self._resolver.far_end(record_id)

    def far_ends(self, records: Iterable[ChangeEnvelope]) -> list[bytes]:
        links = (each for record in records for _, each in record.links) if self.reaches_other_sources else ()
        return [end for each in links for packed in each if self.far_end(end := packed[:TOKEN_BYTES])]

    def with_far_ends(self, types_of: TypesOf) -> TypesOf:
        """It does not read the store, so it outlasts the transaction."""

        def either(ends: Sequence[bytes]) -> list[str | None]:
            return [
                kind or (self.far_end(end) or (None, None))[1] for end, kind in zip(ends, types_of(ends), strict=True)
            ]

        return either if self.reaches_other_sources else types_of

    def end_links_only(self, beside: Beside) -> None:
        self._resolver.beside = beside

    def mentioning(self, record_id: bytes) -> Iterator[ChangeEnvelope]:
        """That record, and those that hold its id. Links have no reverse index, so this searches every body."""
        ours = f"contributions WHERE source {among(self._principals)}"
        bodies = f"SELECT id FROM bodies WHERE id IN (SELECT body_id FROM {ours}) AND instr(body, :id) > 0"
        mentions = f"SELECT record_id FROM {ours} AND body_id IN ({bodies}) UNION SELECT :id"
        if self._resolver.forms:
            offered = f"SELECT token FROM matches WHERE source {among(self._principals)} AND record_id = :id"
            mentions += (
                f" UNION SELECT record_id FROM matches WHERE is_offered = 0 AND token IN ({offered} AND is_offered = 1)"
            )
        return self._where(f"record_id IN ({mentions})", id=record_id)

    def of_scope(self, scope: bytes, *, only_held: bool) -> Iterator[ChangeEnvelope]:
        """With `only_held`, those whose deletion waits for approval."""
        keys = "held WHERE links = 0" if only_held else "contributions WHERE true"
        streams = [number for number, holder in self._holders.items() if holder.scope.token == scope]
        return self._where(f"(source, record_id) IN (SELECT source, record_id FROM {keys} AND stream {among(streams)})")

    def named(self, record_ids: Iterable[bytes]) -> Iterator[ChangeEnvelope]:
        for listed, values in map(among_ids, pages_of(record_ids)):
            yield from self._where(f"record_id {listed}", **values)

    def bodies(self, record_ids: Iterable[bytes] | None = None) -> Iterator[Body]:
        """Of those records, or of all, still encoded and in any order. This is the fast way to read many."""
        if record_ids is None:
            return self._bodies("true")
        pages = map(among_ids, pages_of(record_ids))
        return chain.from_iterable(self._bodies(f"record_id {listed}", **values) for listed, values in pages)

    def governed(self, record_ids: Iterable[bytes] | None = None) -> Iterator[Governed]:
        """As `bodies`, with the rest of each envelope."""
        if record_ids is None:
            return self._governed("true")
        pages = map(among_ids, pages_of(record_ids))
        return chain.from_iterable(self._governed(f"record_id {listed}", **values) for listed, values in pages)

    def ids(self, after: bytes, through: bytes | None = None, holding: Sequence[bytes] = ()) -> Iterator[bytes]:
        """In order, and not yet judged, so never to be shown. With `holding`, those with one of these tokens."""
        values = {"after": after} | ({"through": through} if through else {})
        tokens = {f"token{number}": token for number, token in enumerate(holding)}
        searched = " OR ".join(f"instr(body, :{name}) > 0" for name in tokens)
        query = f"""SELECT record_id FROM contributions WHERE source {among(self._principals)} AND record_id > :after
            {"AND record_id <= :through" if through else ""}
            {f"AND EXISTS (SELECT 1 FROM bodies WHERE id = body_id AND ({searched}))" if tokens else ""}
            ORDER BY source, record_id"""
        return (record_id for (record_id,), _ in groupby(self._store.stream(query, **values, **tokens)))

    def _bodies(self, condition: str, **values: object) -> Iterator[Body]:
        (alone, several), forms, is_shown = self._split(condition), self._forms, self._is_shown
        rows = self._store.stream(f"SELECT {_BODY} FROM {alone}", **values)
        for record_id, kind, body, stream, acl in self._resolved(rows):
            if is_shown(stream, acl):
                yield record_id, kind, *forms[stream], body
        if several:
            yield from map(_body_of, self._where(several, **values))

    def _governed(self, condition: str, **values: object) -> Iterator[Governed]:
        (alone, several), forms, judge = self._split(condition, ", version"), self._forms, self._terms_if_permitted
        query = f"SELECT {_BODY}, version, body_id >> {BODY_ID_SHIFT} FROM {alone}"
        for record_id, kind, body, stream, acl, version, run in self._resolved(self._store.stream(query, **values)):
            if (terms := judge((stream, acl, run))) and (self._has_asked or not terms.access.quarantined):
                yield (record_id, kind, *forms[stream], body), version, terms
        for record in self._where(several, **values) if several else ():
            yield _body_of(record), record.version, Terms(*(getattr(record, name) for name in Terms._fields))

    def _resolved(self, rows: Iterator[Any]) -> Iterator[Any]:
        """Of rows that start with `_BODY`."""
        if not self._resolver.forms:
            return rows
        return (
            (*row[:2], body, *row[3:])
            for page in pages_of(row for row in rows if self._is_shown(row[3], row[4]))
            for row, body in zip(page, self._resolver.bodies(list(map(_id_stream_and_body, page))), strict=True)
        )

    def _others(self, only: Collection[str] | None) -> Others:
        offering = (holder for holder in self._holders.values() if holder.stream.allowance.form.offers)
        aliases = {each.stream.id: each.scope.source for each in offering if only is None or each.scope.source in only}
        return Others(aliases, self.types)

    def _split(self, condition: str, further: str = "") -> tuple[str, str | None]:
        """The bodies of the records that have one contribution, and the condition for the others, if there can be any.

        Bodies are read in the order in which they lie in the file. The LIMIT makes the engines keep to that, and
        without the GROUP BY it would make SQLite sort through a B-tree, which takes three times as long.
        """
        ours = f"contributions WHERE source {among(self._principals)} AND stream {among(self._holders)} AND {condition}"
        several = f"record_id IN (SELECT record_id FROM {ours} GROUP BY source, record_id HAVING count(*) > 1)"
        alone = f"AND NOT EXISTS ({_ANOTHER} AND other.stream {among(self._holders)})" if len(self._holders) > 1 else ""
        keys = f"body_id, record_id, stream{further}"
        chosen = f"SELECT {keys} FROM {ours} {alone} GROUP BY {keys} ORDER BY {keys} LIMIT {2**62}"
        return f"({chosen}) AS chosen CROSS JOIN bodies ON bodies.id = body_id", several if alone else None

    def _shows(self, stream: int, acl: str) -> bool:
        held = self._holders[stream].stream
        access = access_of(held.allowance.form.clause, acl)
        return self._may_see(access, held.source) and (self._has_asked or not access.quarantined)

    def _may_see(self, access: Access, source: int) -> bool:
        return self._readers[source].may_see(access, self._principals[source])

    def _where(self, condition: str, **values: object) -> Iterator[ChangeEnvelope]:
        records = self._permitted(_COLUMNS, condition, values, counting=True)
        for rows, terms in self._with_links(records) if self._resolver.forms else records:
            yield self._alone(rows[0], terms) if len(rows) == 1 else self._merged(rows, terms)

    def _with_links(self, records: Iterator[tuple[list[Any], Terms]]) -> Iterator[tuple[list[Any], Terms]]:
        for page in pages_of(records):
            bodies = self._resolver.bodies([(row[0], row[6], row[5]) for rows, _ in page for row in rows])
            yield from (([(*row[:5], next(bodies), *row[6:]) for row in rows], terms) for rows, terms in page)

    def _permitted(
        self, columns: str, condition: str, values: dict[str, Any], *, counting: bool = False
    ) -> Iterator[tuple[list[Any], Terms]]:
        """The condition must keep all of a record's contributions or none, since each adds to its access."""
        query = f"""SELECT {columns} FROM contributions LEFT JOIN bodies ON bodies.id = body_id
            WHERE source {among(self._principals)} AND stream {among(self._holders)} AND {condition}
            ORDER BY source, record_id"""
        for _, (*rows,) in groupby(self._store.stream(query, **values), _record):
            terms = self._terms_if_permitted(*map(_stream_acl_and_run, rows))
            if terms and (self._has_asked or not terms.access.quarantined):
                yield rows, terms
            elif terms and counting:
                self.quarantined_left_out += 1

    def _open_sources(self, unlock: Callable[[], Keyring]) -> dict[int, Principal]:
        """Any other source is not read at all, so its size adds nothing to the time taken."""
        holders = self._holders.values()
        is_open = (self._readers[stream.source].passes(stream.allowance.form.clause, str) for _, stream, _ in holders)
        scopes = {holder.stream.source: holder.scope for holder in compress(holders, is_open)}
        with_acls = {holder.stream.source for holder in holders if holder.stream.allowance.acl}
        return {
            source: cache(Identities(unlock(), scope.tenant, scope.source).principal)
            if source in with_acls and not self._readers[source].holds_the_keys
            else str
            for source, scope in scopes.items()
        }

    def _judge(self, *parts: tuple[int, str, int]) -> Terms | None:
        holders = [(self._holders[stream], acl) for stream, acl, _ in parts]
        each = (access_of(holder.stream.allowance.form.clause, acl) for holder, acl in holders)
        access = Access.of(clause for part in each for clause in part.clauses)
        if not self._may_see(access, holders[0][0].stream.source):
            return None
        governance = _governance([holder.scope for holder, _ in holders])
        return Terms(access, *governance, *self._lineage(max(run for *_, run in parts)))

    def _alone(self, row: Sequence[Any], terms: Terms) -> ChangeEnvelope:
        """What `_merged` would give, in a third of the time."""
        record_id, version, _, kind, _, body, stream, _, _ = row
        form, values = self._shown_forms[stream], canonical.decode(body)
        payload = {name: value for name, value in zip(form.properties, values, strict=False) if value is not None}
        labels = sorted({kind, *payload.pop(LABELS)}) if LABELS in payload else [kind]
        links = list(zip(form.relations, values[len(form.properties) :], strict=True))
        return ChangeEnvelope("upsert", record_id, kind, labels, version, payload, links, *terms)

    def _merged(self, rows: list[Any], terms: Terms) -> ChangeEnvelope:
        rows.sort(key=lambda row: self._holders[row[6]].precedence)
        node = merge(Contribution.of(Row(*row[:6]), self._shown_forms[row[6]]) for row in rows)
        version = hashlib.sha256(b"".join(row[1] for row in rows)).digest()[:TOKEN_BYTES]
        links = [(link.relation, [link.pack()]) for link in sorted(node.links)]
        return ChangeEnvelope("upsert", rows[0][0], node.type, node.labels, version, node.payload, links, *terms)


def _body_of(record: ChangeEnvelope) -> Body:
    properties, links = record.payload | {LABELS: record.labels}, defaultdict[str, list[bytes]](list)
    for relation, packed in record.links:
        links[relation] += packed
    body = canonical.encode([*properties.values(), *links.values()])
    return record.id, record.type, tuple(properties), tuple(links), body


def _governance(scopes: Sequence[Scope]) -> tuple[str, str, str | None, bool]:
    """A record stays for as long as any scope keeps it."""
    periods = [scope.retention for scope in scopes]
    retention = None if None in periods else max(filter(None, periods), key=duration)
    return scopes[0].source, scopes[0].tenant, retention, any(scope.legal_hold for scope in scopes)


def _lineage(store: Session, run: int) -> tuple[str, str, CursorEvidence]:
    query = "SELECT mapping_version, provenance_digest, commit_number, id FROM runs WHERE number = :run"
    mapping_version, provenance_digest, *evidence = store.row(query, run=run)
    return mapping_version, provenance_digest, CursorEvidence(*evidence)
