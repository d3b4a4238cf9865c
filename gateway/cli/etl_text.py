"""Runs to sinks, their lineage and a mirror's verification, as people read them."""

from __future__ import annotations

from collections.abc import Iterator
from typing import TYPE_CHECKING

from click import style

from gateway.cli.text import NO_CONNECTIONS, listing, run_text, table
from gateway.etl.report import EtlReport, Outbound, counts_text
from gateway.relay.verifying import Verification
from gateway.store.trail import TrailRun
from policy.wording import counted, printable

if TYPE_CHECKING:
    from gateway.actions.etl_catalog import EtlCatalog
    from gateway.actions.lineage import Lineage, Origin


def etl_text(report: EtlReport) -> str:
    lines = [run_text(report.inbound)] if report.inbound else []
    if report.outbound:
        lines += _outbound(report.outbound)
    own = [hint for hint in report.hints if not (report.inbound and hint in report.inbound.hints)]
    return "\n".join([*lines, *(f"Hint: {hint}" for hint in own)])


def _outbound(sent: Outbound) -> Iterator[str]:
    what = f"Load {sent.run_id} of {sent.sink}" if sent.run_id else f"Write-back to {sent.sink}"
    yield f"{what} {style(sent.status.replace('_', ' '), fg='green', bold=True)}: {counts_text(sent.counts)}."
    for proposal in sent.proposal_ids:
        yield f"Nothing is written until it is approved: graphwarden writeback review {proposal}"


def lineage_text(found: Lineage) -> str:
    flows = [
        (
            f"{it.source} -> {it.sink}",
            "cleared" if it.is_cleared else "no longer cleared",
            f"{it.runs:,}",
            f"{it.last_run_id}, {it.last_run_at:%Y-%m-%d %H:%M:%S}" if it.last_run_at else "-",
        )
        for it in found.flows
    ]
    blocks = [
        *([_origin(found.record)] if found.record else []),
        listing(("FLOW", "STATE", "RUNS", "LAST RUN (UTC)"), flows, "Nothing of this flows to a sink."),
        listing(("RUN", "FROM", "TO", "STARTED (UTC)", "STATUS", "RESULT"), list(map(_run, found.runs)), "No runs."),
    ]
    return "\n\n".join([*blocks, *(["There are older runs; raise --limit to see them."] * found.has_more_runs)])


def _origin(it: Origin) -> str:
    heading = style(f"{printable(it.type)} {it.id} came from {it.source}.", bold=True)
    return f"{heading} Run {it.run_id} last changed it, in commit {it.commit:,}."


def _run(run: TrailRun) -> tuple[str, ...]:
    ends = (", ".join(run.sources), run.sink or "(graph)")
    result = run.code or (counts_text(run.counts) if run.counts else "")
    return run.run_id, *ends, f"{run.started_at:%Y-%m-%d %H:%M:%S}", run.status, result


def verification_text(name: str, found: Verification) -> str:
    rows = [
        (label, *(f"{count:,}" for count in (it.expected, it.missing, it.extra, it.different)))
        for label, it in (("nodes", found.nodes), ("edges", found.edges))
    ]
    lines = [style(f"{name} {'equals' if found.is_equal else 'differs from'} the store.", bold=True)]
    lines += table([("", "EXPECTED", "MISSING", "EXTRA", "DIFFERENT"), *rows], "  ")
    if not found.is_equal:
        cause = f"It is {counted(found.commits_behind, 'commit')} behind. " if found.commits_behind else ""
        lines.append(f"{cause}Run `graphwarden etl run --sink {name}{'' if cause else ' --mode reload'}`.")
    return "\n".join(lines)


def catalog_text(found: EtlCatalog) -> str:
    from gateway.cli.sink_text import sinks_text

    rows = [(it.name, it.source_alias, it.backend, it.approved_proposal or "none") for it in found.sources]
    return f"{listing(('SOURCE', 'ALIAS', 'BACK END', 'APPROVAL'), rows, NO_CONNECTIONS)}\n\n{sinks_text(found.sinks)}"
