"""One run of an approved mapping, from the first page to the commit."""

from collections import Counter, defaultdict
from contextlib import closing
from dataclasses import dataclass, field
from datetime import UTC, datetime

from msgspec.structs import asdict, replace

from approvals.drift import ApprovedMapping
from approvals.holds import Hold
from connectors.sources.contract import Coverage, Reading, ReadRequest
from gateway.callers import Caller
from gateway.connection import OpenConnection
from gateway.logs import as_refusal, log
from gateway.pipeline.commit import Claim, Settlement, abandon, claim, commit
from gateway.pipeline.extraction import Extraction, Lowered
from gateway.pipeline.layout import Layout, ScopeLayout
from gateway.pipeline.overlap import StagingWriter
from gateway.pipeline.reconcile import Reconciler
from gateway.pipeline.report import OnProgress, Phase, Progress, RunReport, hints_for
from gateway.store import merge
from gateway.store.database import Database
from gateway.store.losses import Losses
from gateway.store.scopes import Scope
from gateway.store.staging import Staging
from policy.errors import Code, Refusal
from policy.treatments import TreatedRule


@dataclass(frozen=True, slots=True)
class Order:
    """What is asked of a run."""

    operations: tuple[str, ...]
    variables_ref: str | None
    page_size: int
    lowered: Lowered = field(default_factory=Lowered)
    dry_run: bool = False
    release: tuple[bytes, Hold] | None = None
    """A scope, and its hold, which an approver has just approved."""


@dataclass(frozen=True, slots=True)
class Job:
    database: Database
    caller: Caller
    connection: OpenConnection
    reading: Reading
    approved: ApprovedMapping
    order: Order
    on_progress: OnProgress


def run(job: Job) -> RunReport:
    """The caller holds the connection's run lock."""
    layout = Layout(job.connection, job.approved)
    to_read = [layout.token(alias, job.order.variables_ref) for alias in job.order.operations]
    with job.database.write() as store:
        claimed = claim(store, job.connection, job.approved, job.caller, layout.provenance_digest)
        scopes = layout.scopes(store, to_read)
    log.info("run_started", connection=job.connection.name, run_id=claimed.run_id)
    try:
        with job.database.scratch() as scratch:
            report = _Run(job, claimed, layout, scopes, to_read, Staging(scratch)).finish()
    except BaseException as error:
        refusal = as_refusal(error)
        log.info("run_failed", connection=job.connection.name, run_id=claimed.run_id, code=refusal.code)
        abandon(job.database, claimed, refusal)
        raise refusal from None
    log.info("run_finished", **asdict(report) | {"hints": len(report.hints)})
    return report


class _Run:
    def __init__(
        self,
        job: Job,
        claimed: Claim,
        layout: Layout,
        scopes: dict[bytes, ScopeLayout],
        to_read: list[bytes],
        staging: Staging,
    ) -> None:
        self._job, self._claim, self._layout, self._staging = job, claimed, layout, staging
        self._scopes = list(scopes.values())
        self._read = {scopes[token].scope.operation: scopes[token] for token in to_read}
        self._stream_ids = {
            stream.treated.key: stream.stream.id
            for scope in self._read.values()
            for stream in scope.streams
            if stream.treated
        }
        self._meter = job.connection.meter
        self._mapper = job.connection.mapper()
        self._first = Extraction(job.reading, job.approved.rules, self._meter, job.order.lowered)
        self._skipped: defaultdict[str, Counter[str]] = defaultdict(Counter)
        self._partial: set[str] = set()

    def finish(self) -> RunReport:
        self._stage()
        reconciler = Reconciler(self._staging, self._scopes, self._mapper.versions, self._meter.bounds)
        reconciler.settle_variants()
        self._find_absences(reconciler.losses)
        self._tell("comparing")
        for scope in self._scopes:
            if scope.is_stored:
                released = bool(self._job.order.release and self._job.order.release[0] == scope.scope.token)
                reconciler.hold_mass_deletion(scope, released=released)
                reconciler.hold_mass_link_loss(scope, released=released)
        reconciler.scrub()
        settlements = [self._settlement(scope, reconciler.losses) for scope in self._scopes]
        report = self._report(merge.diff(self._staging), settlements)
        self._tell("committing")
        self._meter.seconds_left()
        commit(self._staging, self._claim, settlements, report, self._job.order.release)
        return report

    def _stage(self) -> None:
        order = self._job.order
        cursors = {alias: self._layout.cursor(scope) for alias, scope in self._read.items() if not order.release}
        known = {alias: cursor for alias, cursor in cursors.items() if cursor is not None}
        with closing(StagingWriter(self._staging)) as writer:
            for found in self._first.read(ReadRequest(order.operations, order.variables_ref, order.page_size, known)):
                treated = found.treated
                mapped = self._mapper.map(treated, self._stream_ids[treated.key], found.records, found.size)
                writer.add(mapped.rows, found.size)
                for reason, count in (mapped.skipped + Counter(links_cut_short=mapped.cut_links)).items():
                    self._skipped[reason][treated.kind] += count
                if mapped.skipped["unknown_key"]:
                    self._first.doubtful.add(treated.key)
                if mapped.skipped["no_key"]:
                    self._partial.add(treated.operation)
                self._tell("reading")
            writer.finish()
        self._partial.update(alias for alias in self._read if self._first.coverage(alias) is Coverage.PARTIAL)

    def _saw_all(self, treated: TreatedRule) -> bool:
        return self._first.saw_all(treated) and treated.operation not in self._partial

    def _is_unexpectedly_empty(self, scope: ScopeLayout) -> bool:
        allowed = self._meter.bounds.allow_empty_snapshot or (scope.operation and scope.operation.allow_empty)
        seen = any(self._first.seen[stream.treated.key] for stream in scope.streams if stream.treated)
        return scope.is_stored and not (seen or allowed)

    def _find_absences(self, losses: Losses) -> None:
        to_confirm: list[TreatedRule] = []
        for scope in self._scopes:
            for stream in scope.streams if scope.is_stored else ():
                treated, ids = stream.treated, [stream.stream.id]
                was_read = self._read.get(scope.scope.operation) is scope
                if (treated and not (was_read and self._saw_all(treated))) or not losses.mark_absent(ids):
                    continue
                if reason := self._reason_to_spare(scope, treated):
                    self._skipped[reason][treated.kind if treated else "retired"] += losses.spare(ids)
                elif treated and self._is_unexpectedly_empty(scope):
                    raise Refusal(
                        Code.EMPTY_SNAPSHOT, f"`{treated.operation}` returned no records, so nothing was deleted."
                    )
                elif treated:
                    to_confirm.append(treated)
        if to_confirm:
            self._confirm(to_confirm, losses)

    def _reason_to_spare(self, scope: ScopeLayout, treated: TreatedRule | None) -> str | None:
        if scope.scope.legal_hold:
            return "deletion_under_legal_hold"
        deletes = self._meter.bounds.reconcile_deletions and scope.operation and scope.operation.authoritative
        return "deletion_not_allowed" if treated and not deletes else None

    def _confirm(self, rules: list[TreatedRule], losses: Losses) -> None:
        """Pages shift while they are read, so a record is gone only if a second complete read lacks it too."""
        order = self._job.order
        operations = tuple(dict.fromkeys(treated.operation for treated in rules))
        second = Extraction(self._job.reading, rules, self._meter)
        self._meter.start_pass()
        for found in second.read(ReadRequest(operations, order.variables_ref, order.page_size, keys_only=True)):
            own = self._mapper.identify(found.treated, found.records)
            losses.mark_present(self._stream_ids[found.treated.key], own.identities)
            if len(own.identities) + len(own.other_kind) < len(found.records):
                second.doubtful.add(found.treated.key)
            self._tell("confirming")
        for treated in rules:
            if not second.saw_all(treated):
                self._skipped["deletion_not_confirmed"][treated.kind] += losses.spare([self._stream_ids[treated.key]])
                self._first.doubtful.add(treated.key)

    def _settlement(self, layout: ScopeLayout, losses: Losses) -> Settlement:
        scope = layout.scope
        was_read = self._read.get(scope.operation) is layout
        is_snapshot = was_read and all(self._saw_all(stream.treated) for stream in layout.streams if stream.treated)
        hold = self._hold(layout, losses)
        streams = [stream.stream for stream in layout.streams]
        advanced = self._advanced(layout, is_snapshot=is_snapshot) if was_read else scope
        return Settlement(advanced, streams, hold, replaces_hold=bool(hold) or is_snapshot or layout.operation is None)

    def _advanced(self, layout: ScopeLayout, *, is_snapshot: bool) -> Scope:
        scope, started = layout.scope, self._claim.started_at
        completion = self._first.completions.get(scope.operation)
        if completion is None or scope.operation in self._partial:
            return scope
        cursor = scope.cursor if completion.cursor is None else self._job.connection.keyring.seal(completion.cursor)
        if is_snapshot and not self._is_unexpectedly_empty(layout):
            return replace(scope, cursor=cursor, snapshot_at=started, synced_at=started)
        return replace(scope, cursor=cursor, synced_at=started) if completion.coverage is Coverage.CHANGES else scope

    def _hold(self, layout: ScopeLayout, losses: Losses) -> Hold | None:
        records, links, exact_set = losses.held_summary(layout.stream_ids)
        if not (records or links):
            return None
        scope = layout.scope
        return Hold(
            id=f"h-{self._job.connection.keyring.signer('hold').token(exact_set)[:8].hex()}",
            connection=scope.connection,
            tenant=scope.tenant,
            operation=scope.operation,
            retired=any(stream.treated is None for stream in layout.streams),
            records=records,
            links=links,
            of_records=losses.stored(layout.stream_ids)[0],
            run_id=self._claim.run_id,
            held_at=datetime.now(UTC),
        )

    def _report(self, counts: merge.Counts, settlements: list[Settlement]) -> RunReport:
        holds = [settlement.hold for settlement in settlements if settlement.hold]
        report = RunReport(
            run_id=self._claim.run_id,
            connection=self._job.connection.name,
            status="dry_run" if self._job.order.dry_run else "partial" if self._partial else "committed",
            **asdict(counts),
            deletions_held=sum(sum(hold.records.values()) for hold in holds),
            link_removals_held=sum(hold.links for hold in holds),
            skipped={reason: dict(+kinds) for reason, kinds in self._skipped.items() if +kinds},
            redactions=dict(self._mapper.values.redactions),
            pages=self._meter.pages,
            bytes=self._meter.bytes,
            hints=[],
        )
        return replace(report, hints=hints_for(report))

    def _tell(self, phase: Phase) -> None:
        self._job.on_progress(Progress(phase, self._first.seen.total(), self._meter.pages, self._meter.bytes))
