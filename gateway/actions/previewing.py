"""The first rows of an approved source, as a run would stage them. Nothing is stored."""

from collections import Counter
from collections.abc import Iterator, Sequence
from typing import Any, Literal, NamedTuple

from msgspec import Struct
from pydantic import Field

from approvals.drift import require_same_terms, require_unchanged
from connectors.sources.contract import ReadRequest
from gateway.actions.ingesting import operations_of, variables_ref_of
from gateway.actions.rediscovering import standing_approval
from gateway.actions.requests import RunRequest, SourceName
from gateway.actions.sampling import first_part
from gateway.callers import Caller, Reach, Role
from gateway.connection import OpenConnection, open_connection
from gateway.instance import Gateway
from gateway.pipeline.extraction import Extraction
from gateway.pipeline.layout import Layout
from gateway.store.graph import Graph
from gateway.store.scopes import scopes_of, streams_in
from gateway.store.session import Session, pages_of
from gateway.store.versions import versions_of
from policy.access import Reader
from policy.canonical import spelled_out
from policy.contribution import Contribution, Form, Row, access_of
from policy.documents import Alias, Count, Document, Reference
from policy.duplicates import depends_on_parents, settle
from policy.errors import Code, Refusal
from policy.mapper import Mapper
from policy.scrub import kinds_of
from policy.treatments import TreatedRule

Change = Literal["new", "changed", "unchanged"]


class PreviewRequest(Document):
    type: SourceName | None = Field(None, description="Only the rows of this type or mapping.")
    operation: Alias | None = Field(None, description="Only the rows of this approved operation.")
    variables_ref: Reference | None = Field(None, description="One of the references that the declaration lists.")
    limit: Count = Field(10, le=1000, description="At most this many rows of each mapping.")
    include_quarantined: bool = Field(False, description="Also rows of unknown access. This needs `custodian`.")


class StagedRow(Struct, frozen=True):
    id: str
    type: str
    change: Change
    properties: dict[str, Any]
    links: dict[str, int]
    """How many it declares, by relation. One that matches properties counts once, whatever it finds."""
    quarantined: bool


class StagedTable(Struct, frozen=True):
    mapping: str
    type: str
    """Empty for rows that only declare links."""
    read: int
    is_all: bool
    rows: list[StagedRow]
    """The first of those that the caller may see."""


class Preview(Struct, frozen=True):
    connection: str
    tables: list[StagedTable]


class _Read(NamedTuple):
    treated: TreatedRule
    form: Form
    variants: dict[bytes, list[Row]]


def preview_connection(gateway: Gateway, caller: Caller, name: str, request: PreviewRequest) -> Preview:
    caller = caller.require(Role.OPERATOR).asking(include_quarantined=request.include_quarantined)
    run = RunRequest(operation=request.operation, variables_ref=request.variables_ref)
    reference = variables_ref_of(gateway.declaration(name, caller), run)
    with open_connection(gateway, caller, name) as connection:
        approval = standing_approval(gateway, name)
        require_same_terms(approval, connection.terms)
        reading, live = connection.inspect(approval.fingerprint)
        approved = require_unchanged(approval, live)
        operations = operations_of(approved.plan, run)
        chosen = _chosen([each for each in approved.rules if each.operation in operations], request.type)
        mapper = connection.mapper(approved.rules)
        reads = {each.key: _Read(each, mapper.form(each), {}) for each in chosen}
        extraction = Extraction(reading, chosen, connection.meter, first_part(approved.plan))
        for operation in dict.fromkeys(each.operation for each in chosen):
            page_size = connection.source.bounds.ingest_page_size
            for found in extraction.read(ReadRequest((operation,), reference, page_size)):
                for row in mapper.map(found.treated, found.records).rows.each():
                    reads[found.treated.key].variants.setdefault(row.record_id, []).append(row)
    with gateway.database.read() as store:
        reader = caller.reader_in(Reach(approval.tenant, frozenset({name})))
        judge = _Judge(store, caller, reader, connection, mapper, approved.rules)
        token = Layout(connection, approved).token
        tables = [
            StagedTable(
                each.key,
                each.node_type if each.rule.is_node else "",
                extraction.seen[each.key],
                extraction.saw_all(each),
                list(judge.rows(reads[each.key], token(each.operation, reference), request.limit)),
            )
            for each in chosen
        ]
    return Preview(name, tables)


def _chosen(rules: Sequence[TreatedRule], asked: str | None) -> Sequence[TreatedRule]:
    def names(each: TreatedRule) -> set[str]:
        return {each.key, each.rule.alias, each.node_type, *kinds_of(each.rule.identity)}

    chosen = [each for each in rules if not asked or asked.casefold() in map(str.casefold, names(each))]
    if asked and not chosen:
        types = ", ".join(sorted({each.node_type for each in rules}))
        raise Refusal(Code.INVALID_REQUEST, "The approved mapping has no such type.", f"Choose from: {types}.")
    return chosen


class _Judge:
    """Every statement about a record adds to its access, and the first rows need not have them all."""

    def __init__(
        self,
        store: Session,
        caller: Caller,
        reader: Reader,
        connection: OpenConnection,
        mapper: Mapper,
        rules: Sequence[TreatedRule],
    ) -> None:
        alias = connection.declaration.source_alias
        self._store, self._reader, self._mapper, self._rules = store, reader, mapper, rules
        self._graph = Graph(store, caller, lambda: connection.keyring, alias)
        scopes = [scope for scope in scopes_of(store, connection.name, alias) if not scope.is_expired]
        self._streams = streams_in(store, scopes)

    def rows(self, read: _Read, scope: bytes, limit: int) -> Iterator[StagedRow]:
        is_whole = self._reader.holds_the_keys or not self._has_acls_elsewhere(read.treated)
        permitted = (its_id for its_id, rows in read.variants.items() if all(self._may_see(read, row) for row in rows))
        for page in pages_of(permitted):
            stored = versions_of(self._store, self._streams, page)
            shown = {body[0] for body in self._graph.bodies(page)}
            for its_id in (each for each in page if (each in shown if each in stored else is_whole)):
                record = settle(read.variants[its_id], read.form, None)
                version = record.row(its_id, read.form, self._mapper.versions).version
                is_same = stored.get(its_id, {}).get((scope, read.treated.rule.alias)) == version
                change: Change = "new" if its_id not in stored else "unchanged" if is_same else "changed"
                yield _shown(its_id, record, read.form, change)
                if not (limit := limit - 1):
                    return

    def _may_see(self, read: _Read, row: Row) -> bool:
        return self._reader.may_see(access_of(read.form.clause, row.acl), self._mapper.identities.principal)

    def _has_acls_elsewhere(self, treated: TreatedRule) -> bool:
        kinds = set(kinds_of(treated.rule.identity))
        alike = (each for each in self._rules if each.rule.access_paths and kinds & set(kinds_of(each.rule.identity)))
        return any(each is not treated or depends_on_parents(each.rule) for each in alike)


def _shown(its_id: bytes, record: Contribution, form: Form, change: Change) -> StagedRow:
    relations = {seek.stored_as: seek.relation for seek in form.seeks}
    links = Counter(sorted(relations.get(link.relation, link.relation) for link in record.links))
    properties = spelled_out(form.without_offers(record.payload))
    return StagedRow(its_id.hex(), record.type, change, properties, dict(links), record.access.quarantined)
