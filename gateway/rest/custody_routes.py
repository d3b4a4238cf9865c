"""A custodian's routes. A raw id travels only in a body, which nothing logs or repeats."""

from msgspec import Struct

from gateway.actions import auditing, erasing, legal_holds, reporting
from gateway.actions.legal_holds import LegalHold
from gateway.actions.requests import DecisionRequest, ErasureRequest
from gateway.callers import Role
from gateway.erasure.receipts import Receipt
from gateway.rest.route import Call, Routes
from gateway.rest.workers import Lane
from gateway.store.erasures import Erasure

CUSTODY_ROUTES = Routes()


class Erasures(Struct, frozen=True):
    erasures: list[Erasure]


@CUSTODY_ROUTES.add("POST", "/v1/connections/{name}/erasures", Role.CUSTODIAN)
async def erase(call: Call, name: str, body: ErasureRequest) -> Receipt:
    """Erase what a raw id stands for, and bar it from later runs."""
    return await call.act(Lane.ERASE, erasing.erase, name, body)


@CUSTODY_ROUTES.add("GET", "/v1/connections/{name}/erasures", Role.CUSTODIAN)
async def list_erasures(call: Call, name: str) -> Erasures:
    """List the erasures that stand. They hold no raw id."""
    return Erasures(await call.act(Lane.READ, erasing.list_erasures, name))


@CUSTODY_ROUTES.add("POST", "/v1/connections/{name}/erasures/{id}/lifting", Role.CUSTODIAN)
async def lift_erasure(call: Call, name: str, id: str, body: DecisionRequest) -> Erasure:
    """Lift an erasure, by its `erasure_id`. The next run brings back what the source still has."""
    return await call.act(Lane.DECIDE, erasing.lift_erasure, name, id, body)


@CUSTODY_ROUTES.add("POST", "/v1/connections/{name}/legal-hold", Role.CUSTODIAN)
async def place_legal_hold(call: Call, name: str, body: DecisionRequest) -> LegalHold:
    """Block the expiry, deletion and erasure of a connection's records."""
    return await call.act(Lane.DECIDE, legal_holds.place_legal_hold, name, body)


@CUSTODY_ROUTES.add("POST", "/v1/connections/{name}/legal-hold/release", Role.CUSTODIAN)
async def release_legal_hold(call: Call, name: str, body: DecisionRequest) -> LegalHold:
    """Release a custodian's hold. A policy's hold stays."""
    return await call.act(Lane.DECIDE, legal_holds.release_legal_hold, name, body)


@CUSTODY_ROUTES.add("GET", "/v1/audit/entries", Role.CUSTODIAN)
async def list_audit_entries(call: Call, query: auditing.EntriesRequest) -> auditing.Entries:
    """List the audit log, newest first."""
    return await call.act(Lane.SCAN, auditing.list_audit_entries, query)


@CUSTODY_ROUTES.add("GET", "/v1/audit/verification", Role.CUSTODIAN)
async def verify_audit_log(call: Call, query: auditing.VerifyRequest) -> auditing.Verified:
    """Check that no entry of the audit log was edited, removed or reordered."""
    return await call.act(Lane.SCAN, auditing.verify_audit_log, query)


@CUSTODY_ROUTES.add("GET", "/v1/report", Role.CUSTODIAN)
async def report_on_sources(call: Call, query: reporting.ReportRequest) -> reporting.Report:
    """For each source: what is stored, how it is treated and who approved it."""
    return await call.act(Lane.SCAN, reporting.report_on_sources, query)
