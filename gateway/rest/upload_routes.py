"""The routes of intake agents."""

import codecs
from collections.abc import Awaitable, Callable
from typing import Any, cast

from connectors.exact_json import exact_json
from gateway.actions import uploading
from gateway.callers import Caller, Role
from gateway.instance import Gateway
from gateway.pipeline.report import RunReport
from gateway.rest.parsing import parsed
from gateway.rest.route import PREFER, Accepted, Bulk, Call, Routes
from gateway.rest.waiting import polled
from gateway.rest.workers import Lane
from gateway.uploads.requests import (
    MAX_BATCH_BYTES,
    BatchRequest,
    CommitRequest,
    OpenedUpload,
    UploadRequest,
    UploadStatus,
)
from gateway.uploads.standing import ended
from policy.errors import Code, Refusal

UPLOAD_ROUTES = Routes()
_UPLOAD = "/v1/connections/{name}/uploads/{id}"
_GOES_ON = Accepted(UploadStatus, "/v1/connections/{connection}/uploads/{upload_id}")


@UPLOAD_ROUTES.add("POST", "/v1/connections/{name}/uploads", Role.INTAKE)
async def open_upload(call: Call, name: str, body: UploadRequest) -> OpenedUpload:
    """Open an upload to an `intake` connection. The token's own earlier one is dropped."""
    return await call.act(Lane.UPLOAD, uploading.open_upload, name, body)


@UPLOAD_ROUTES.add("POST", f"{_UPLOAD}/batches", Role.INTAKE, bulk=Bulk(BatchRequest, MAX_BATCH_BYTES))
async def push_batch(call: Call, name: str, id: str, read: Callable[[], Awaitable[bytes]]) -> UploadStatus:
    """Push rows of one table, in at most 8 MiB. They are guarded at once, and unseen until the commit."""
    # Only the upload's own agent gets to send a large body, and only a few at a time.
    await call.act(Lane.READ, uploading.get_upload, name, id)
    async with call.workers.transfers_of(call.token):
        return await call.act(Lane.UPLOAD, _push, name, id, await read())


@UPLOAD_ROUTES.add("POST", f"{_UPLOAD}/commit", Role.INTAKE, headers=(PREFER,), accepted=_GOES_ON)
async def commit_upload(call: Call, name: str, id: str, body: CommitRequest) -> RunReport | UploadStatus:
    """Commit an upload as one run. Asked again, it gives the same report."""
    status = await call.act(Lane.RUN, uploading.submit_commit, name, id, body)
    status = await polled(
        call, status, lambda it: it.state != "committing", lambda: call.act(Lane.READ, uploading.get_upload, name, id)
    )
    if status.report or status.state == "committing":
        return status.report or status
    raise status.error.refusal() if status.error else ended(status.state)


@UPLOAD_ROUTES.add("GET", _UPLOAD, Role.INTAKE)
async def get_upload(call: Call, name: str, id: str) -> UploadStatus:
    """An upload's state, with its run's report once it is committed."""
    return await call.act(Lane.READ, uploading.get_upload, name, id)


@UPLOAD_ROUTES.add("POST", f"{_UPLOAD}/abandonment", Role.INTAKE)
async def abandon_upload(call: Call, name: str, id: str) -> UploadStatus:
    """Drop an upload with all its batches. One that has ended stays as it is."""
    return await call.act(Lane.DECIDE, uploading.abandon_upload, name, id)


def _push(gateway: Gateway, caller: Caller, name: str, upload_id: str, sent: bytes) -> UploadStatus:
    batch = cast(BatchRequest, parsed(BatchRequest, "body", lambda: _json(sent)))
    return uploading.push_batch(gateway, caller, name, upload_id, batch, sent)


def _json(sent: bytes) -> Any:
    try:
        return exact_json(sent.removeprefix(codecs.BOM_UTF8))
    except RecursionError:
        raise Refusal(Code.INVALID_REQUEST, "The body nests hundreds of levels deep.") from None
    except ValueError:
        raise Refusal(Code.INVALID_REQUEST, "The body is not JSON in UTF-8. JSON has no NaN or Infinity.") from None
