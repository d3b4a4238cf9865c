"""`graph_etl`: read a source, send to a sink, or one after the other. It has no transport of its own."""

from collections import Counter
from typing import NamedTuple

from approvals.proposal import Status, subject_of
from gateway.actions.auditing import refusals_audited
from gateway.actions.connecting import connection_of
from gateway.actions.requests import RunRequest
from gateway.callers import Caller, Role
from gateway.clearances import Cleared, OpenSink, open_declared_sink, require_cleared
from gateway.etl.loading import load
from gateway.etl.report import EtlReport, Outbound
from gateway.etl.requests import EtlRequest
from gateway.instance import Gateway
from gateway.pipeline.report import OnProgress, RunReport
from gateway.relay.delivery import deliver
from gateway.relay.verifying import Verification, verify
from gateway.store import consumers
from gateway.store.jobs import Ticket
from gateway.store.ledger import Proposals
from policy.declaration import ExternalGraphConnectorConfig
from policy.errors import Code, Refusal
from policy.sinks import ExternalGraphSinkConfig


class Route(NamedTuple):
    source: ExternalGraphConnectorConfig | None
    sink: ExternalGraphSinkConfig | None
    dry_run: bool


def route_of(gateway: Gateway, caller: Caller, request: EtlRequest) -> Route:
    """From the settings alone."""
    source = gateway.declaration(connection_of(gateway, caller, request.source), caller) if request.source else None
    sink = gateway.sink(request.sink, caller) if request.sink else None
    if sink and sink.kind == "writeback" and request.mode == "reload":
        raise Refusal(Code.INVALID_REQUEST, "Only a mirror can be cleared and loaded anew.", "Leave `mode` out.")
    is_writeback = bool(sink and sink.kind == "writeback")
    return Route(source, sink, is_writeback if request.dry_run is None else request.dry_run)


def run_etl(
    gateway: Gateway, caller: Caller, request: EtlRequest, on_progress: OnProgress, ticket: Ticket | None = None
) -> EtlReport:
    """A sink that is not cleared is refused before the source is read."""
    caller = caller.require(Role.OPERATOR)
    source, sink, dry_run = route_of(gateway, caller, request)
    cleared, writes = _cleared(gateway, caller, sink, source, dry_run=dry_run) if sink else (None, [])
    inbound = outbound = None
    if source:
        from gateway.actions.ingesting import ingest_connection

        asked = RunRequest(dry_run=dry_run, full=request.mode != "delta")
        inbound = ingest_connection(gateway, caller, source.name, asked, on_progress, ticket)
    try:
        if sink and sink.kind == "writeback":
            outbound = _written_back(gateway, caller, sink.name, writes, dry_run=dry_run)
        elif cleared:
            is_reload = request.mode == "reload"
            only = [source.source_alias] if source else None
            outbound = load(
                gateway, caller, cleared, "reload" if is_reload else "additive", only, on_progress, dry_run=dry_run
            )
    except Refusal as refusal:
        done = f"The source was read and stored, as run {inbound.run_id}. " if inbound and not dry_run else ""
        raise Refusal(refusal.code, done + refusal.message, refusal.hint) from None
    return _report(inbound, outbound)


def verify_mirror(gateway: Gateway, caller: Caller, name: str) -> Verification:
    """It tells only counts, and changes nothing."""
    return verify(gateway, gateway.sink(name, caller.require(Role.OPERATOR)).name)


def _cleared(
    gateway: Gateway,
    caller: Caller,
    sink: ExternalGraphSinkConfig,
    source: ExternalGraphConnectorConfig | None,
    *,
    dry_run: bool,
) -> tuple[Cleared, list[str]]:
    """With the writes to make, if it takes write-backs."""
    name = sink.name
    with refusals_audited(gateway, caller, subject_of(name)):
        with open_declared_sink(gateway, caller, name) as opened:
            try:
                with gateway.database.read() as store:
                    cleared = require_cleared(store, opened, gateway.settings.approval_rules)
            except Refusal as refusal:
                raise (
                    _after_withdrawal(gateway, name, refusal) if sink.kind != "writeback" and not dry_run else refusal
                ) from None
            writes = _unattended_writes(opened) if sink.kind == "writeback" else []
        if source:
            _require_covered(gateway, cleared, source)
    return cleared, writes


def _require_covered(gateway: Gateway, cleared: Cleared, source: ExternalGraphConnectorConfig) -> None:
    name, alias = cleared.name, source.source_alias
    again = f"run `graphwarden sink propose {name}`, and have that approved."
    if alias not in cleared.policy.sources:
        message = f"The clearance of `{name}` does not cover `{alias}`."
        raise Refusal(Code.NOT_APPROVED, message, f"Add it to `sources`, {again}")
    with gateway.database.read() as store:
        approval = Proposals(store).latest(source.name, Status.APPROVED)
    if approval and approval.tenant != cleared.policy.tenant:
        message = f"`{name}` is cleared for the tenant `{cleared.policy.tenant}`, and `{alias}` is another's."
        raise Refusal(Code.NOT_APPROVED, message, f"Set the clearance's `tenant` to `{approval.tenant}`, {again}")


def _unattended_writes(opened: OpenSink) -> list[str]:
    if writes := [alias for alias, write in opened.sink.policy.writes.items() if not write.is_all_supplied]:
        return writes
    hint = "Name the records and their values with `graphwarden writeback run`."
    raise Refusal(Code.INVALID_REQUEST, f"The writes of `{opened.name}` set only supplied values.", hint)


def _after_withdrawal(gateway: Gateway, name: str, uncleared: Refusal) -> Refusal:
    """A delivery that may send nothing still clears what the mirror may no longer hold."""
    before = _held_by(gateway, name)
    try:
        deliver(gateway, name)
    except Refusal as refusal:
        if refusal.code is not uncleared.code:
            message = f"{uncleared.message} What it may no longer hold could not be removed. {refusal.message}"
            return Refusal(uncleared.code, message, refusal.hint)
    if gone := sorted(before - _held_by(gateway, name)):
        message = f"{uncleared.message} What it had got of {', '.join(f'`{each}`' for each in gone)} was removed."
        return Refusal(uncleared.code, message, uncleared.hint)
    return uncleared


def _held_by(gateway: Gateway, name: str) -> set[str]:
    with gateway.database.read() as store:
        position = consumers.position_of(store, name)
    return set(position.places if position else ())


def _written_back(gateway: Gateway, caller: Caller, name: str, writes: list[str], *, dry_run: bool) -> Outbound:
    from gateway.actions.writing_back import graph_writeback
    from gateway.writeback.requests import WritebackRequest

    counts, proposals = Counter[str](), []
    for write in writes:
        preview = graph_writeback(gateway, caller, WritebackRequest(sink=name, write=write, dry_run=dry_run))
        counts.update(preview.counts)
        proposals += [preview.proposal.proposal_id] if preview.proposal else []
    if proposals:
        return Outbound(name, "proposed", dict(counts), proposal_ids=proposals)
    return Outbound(name, "dry_run" if dry_run else "unchanged", dict(counts))


def _report(inbound: RunReport | None, outbound: Outbound | None) -> EtlReport:
    parts = [each for each in (outbound, inbound) if each]
    hints = list(inbound.hints) if inbound else []
    if inbound and outbound and inbound.status == "dry_run":
        hints.append("The sink's counts are of what is stored now, without what this read would change.")
    status = "partial" if inbound and inbound.status == "partial" else parts[0].status
    return EtlReport(status, inbound, outbound, [each.run_id for each in reversed(parts) if each.run_id], hints)
