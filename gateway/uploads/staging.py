"""A run of an `intake` connection, which stages what was pushed in place of reading a source.

An agent cannot be asked again, so each run also repeats the deletions of its tables that still wait for approval.
"""

from collections import defaultdict
from collections.abc import Container, Iterator, Sequence

from msgspec import msgpack
from msgspec.structs import replace

from connectors.sources.contract import Completion, Coverage, Cursor
from gateway.pipeline.intake import Intake
from gateway.pipeline.job import Job
from gateway.pipeline.layout import ScopeLayout
from gateway.store import losses, uploads
from gateway.store.packing import Packed, pack
from gateway.store.session import Session
from gateway.store.staging import Staging
from gateway.uploads.guarding import Guarded, decoded
from gateway.uploads.standing import ended, require_open
from policy.columns import select
from policy.contribution import Rows
from policy.errors import Code, Refusal
from policy.mapper import Mapper
from policy.wording import named

_DROPPED = "an erasure, a new approval, a rekeying or a restore dropped the pushed rows that lack them"
_PUSH_AGAIN = "Have the agent open an upload that lists the table in `snapshot`, and push all of its rows."


class UploadIntake(Intake):
    restates_holds = True

    def __init__(self, job: Job, scopes: Sequence[ScopeLayout], mapper: Mapper) -> None:
        super().__init__(job, scopes, mapper)
        self.hears_from_source = job.order.upload is not None
        self._scopes = [layout for layout in scopes if layout.is_read]
        self._rules = {treated.key: treated for treated in job.approved.rules}

    def stage(self, staging: Staging, cursors: dict[str, Cursor]) -> None:
        upload = self.job.order.upload
        with self.job.database.read() as store:
            unstaged = self._with_held_links(store)
        staging.fill(self._pushed(unstaged))
        with self.job.database.read() as store:
            for key, stream in self.streams.items():
                self.gone[key] += losses.held_of(store, stream, links=False)
        without_rows = {self._rules[key].operation for key, record_ids in unstaged.items() if record_ids}
        for alias in self.job.order.operations:
            coverage = Coverage.SNAPSHOT if upload and alias in upload.contents.snapshot else Coverage.CHANGES
            hint = self._forgotten(alias) if alias in without_rows and coverage is Coverage.CHANGES else ""
            self.extraction.completions[alias] = Completion(alias, coverage, is_isolated=True, hint=hint)
        if upload:
            self.meter.pages, self.meter.bytes = upload.contents.batches, upload.contents.bytes

    def settle(self, store: Session) -> None:
        """Lost links that wait for approval can only be removed later if the rows without them are kept."""
        upload, job = self.job.order.upload, self.job
        if upload and require_open(store, upload.id, job.approved.proposal_id).contents != upload.contents:
            raise ended("superseded")
        waiting = self._with_held_links(store)
        kept = defaultdict(list)
        for part in self._newest_first() if any(waiting.values()) else ():
            if (rows := _among(part.rows, waiting[part.rule], are_wanted=True)).record_ids:
                kept[self.streams[part.rule].scope].append(msgpack.encode([Guarded(part.rule, part.is_row, rows)]))
        for scope in (layout.scope for layout in self._scopes):
            owner = {"connection": scope.connection, "source": scope.source, "tenant": scope.tenant}
            owner["proposal_id"] = job.approved.proposal_id
            uploads.replace_remainder(store, scope.token, owner, kept[scope.token])
        if upload:
            uploads.end(store, upload.id, "committed")

    def _with_held_links(self, store: Session) -> dict[str, set[bytes]]:
        """By rule key, the records whose lost links wait for approval."""
        return {key: set(losses.held_of(store, stream, links=True)) for key, stream in self.streams.items()}

    def _forgotten(self, operation: str) -> str:
        """What to say of lost links whose rows are no longer kept. Their approval is refused, so the hold stays."""
        if self.job.order.release:
            message = f"The lost links of {named(operation)} cannot be removed: {_DROPPED}."
            raise Refusal(Code.INCOMPLETE_READ, message, f"Nothing was deleted, and the hold stays. {_PUSH_AGAIN}")
        return f"Lost links of {named(operation)} stay, and no longer wait for approval: {_DROPPED}. {_PUSH_AGAIN}"

    def _newest_first(self) -> Iterator[Guarded]:
        """Without the rows that a later batch replaces or deletes."""
        later: defaultdict[object, set[bytes]] = defaultdict(set)
        for parts in map(decoded, self._stored()):
            for part in parts:
                yield replace(part, rows=_among(part.rows, later[self._kin(part.rule)], are_wanted=False))
            for part in parts:
                later[self._kin(part.rule)].update(part.gone, part.rows.record_ids if part.is_row else ())

    def _kin(self, key: str) -> object:
        """The same for the rules that share one table's rows out by type."""
        return self._rules[key].operation, self._rules[key].rule.identity

    def _alike(self, key: str) -> list[str]:
        return [each for each in self.streams if self._kin(each) == self._kin(key)]

    def _stored(self) -> Iterator[bytes]:
        upload, database = self.job.order.upload, self.job.database
        if upload:
            for number in range(upload.contents.batches, 0, -1):
                with database.read() as store:
                    stored = uploads.batch(store, require_open(store, upload.id).id, number)
                yield stored
        for scope in (layout.scope for layout in self._scopes):
            if not (upload and scope.operation in upload.contents.snapshot):
                with database.read() as store:
                    remainder = uploads.remainder(store, scope.token, self.job.approved.proposal_id)
                yield from remainder

    def _pushed(self, unstaged: dict[str, set[bytes]]) -> Iterator[tuple[int, int, Packed]]:
        """The packs to stage. The records that they bring or delete are taken out of `unstaged`."""
        for part in self._newest_first():
            stream = self.streams[part.rule]
            yield from ((stream.source, stream.id, packed) for packed in pack(part.rows))
            self.extraction.seen[part.rule] += len(part.rows.record_ids) + len(part.erased)
            for key in self._alike(part.rule):
                self.gone[key] += part.gone
                unstaged[key].difference_update(part.rows.record_ids, part.gone)
            self.count(self._rules[part.rule], part.skipped, part.redactions, part.erased)


def _among(rows: Rows, ids: Container[bytes], *, are_wanted: bool) -> Rows:
    positions = [at for at, record_id in enumerate(rows.record_ids) if (record_id in ids) == are_wanted]
    return Rows(*(select(values, positions) for values in rows))
