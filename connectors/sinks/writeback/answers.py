"""What a target's answer means. None of its text is repeated."""

import json
from collections.abc import Mapping
from enum import Enum, auto
from typing import Any

from connectors.http import Response
from connectors.http_faults import bad_status
from policy.errors import Code, Refusal
from policy.paths import Path, split
from policy.unshown import Unshown
from policy.writeback.api import Api
from policy.writeback.document import Write

_ABSENT = object()


class Held(Unshown, frozen=True):
    """What the target holds of one record. It stays in memory."""

    values: Mapping[str, object]
    version: object


class Receipt(Enum):
    ACCEPTED = auto()
    REFUSED = auto()
    UNCLEAR = auto()


def held_in(response: Response, api: Api, write: Write) -> Held | None:
    """None if the target has no such record, or hides it from this account."""
    document = _decoded(response)
    status = _status(response, document, api)
    is_absent = any(_at(document, split(path)) in texts for path, texts in api.read.absent_if.items())
    if is_absent or (status in (404, 410) and not api.read.query):
        return None
    if status is not None and not 200 <= status < 300:
        raise bad_status(status, "sink")
    root = _at(document, ("data",)) if api.read.query else document
    record = _at(root, split(api.read.record_path)) if status and root is not None else _ABSENT
    if record is None or record == []:
        return None
    if api.read.query and _has(document, ("errors",)):
        raise Refusal(Code.SINK_ERROR, "The sink answered the query that reads a record with errors.")
    if not isinstance(record := _only(record), dict):
        hint = "Check the endpoint, and `record_path` in the write-back policy."
        raise Refusal(Code.SINK_ERROR, "The sink's answer does not hold exactly one record, in JSON.", hint)
    version = _at(record, split(api.read.version_path)) if api.read.version_path else None
    if api.read.version_path and version in (None, _ABSENT):
        raise Refusal(Code.SINK_ERROR, "The sink's record has no version.", "Check `version_path`.")
    return Held({name: _value(record, name, api, write) for name in write.fields}, version)


def receipt_in(response: Response, api: Api) -> Receipt:
    document = _decoded(response)
    status = _status(response, document, api)
    if status is None or status >= 500 or status == 408 or 300 <= status < 400:
        return Receipt.UNCLEAR
    errors: list[tuple[str, ...]] = [("errors",)] if api.update.query else []
    if api.update.error_path:
        errors.append((*(["data"] if api.update.query else []), *split(api.update.error_path)))
    return Receipt.REFUSED if status >= 400 or any(_has(document, path) for path in errors) else Receipt.ACCEPTED


def _value(record: object, name: str, api: Api, write: Write) -> object:
    usual = tuple(name if step == "$name" else step for step in split(api.read.value_path))
    found = _at(record, split(write.fields[name].read_path) or usual)
    if found is _ABSENT and not api.read.omits_empty:
        hint = (
            "Check the field's name, and that the account may read it. If empty fields are left out, set `omits_empty`."
        )
        raise Refusal(Code.SINK_ERROR, f"The sink's record has no field `{name}`.", hint)
    return None if found is _ABSENT else found


def _decoded(response: Response) -> Any:
    try:
        return json.loads(response.body)
    except (ValueError, RecursionError):
        return _ABSENT


def _status(response: Response, document: object, api: Api) -> int | None:
    if not api.status_path or response.status >= 300:
        return response.status
    stated = _at(document, split(api.status_path))
    return stated if type(stated) is int and 100 <= stated < 600 else None


def _only(found: object) -> object:
    return found[0] if isinstance(found, list) and len(found) == 1 else found


def _has(document: object, path: Path) -> bool:
    return (found := _at(document, path)) is not _ABSENT and bool(found)


def _at(value: object, path: Path) -> Any:
    """Whatever lies within a null is null."""
    for step in path:
        if value is not None:
            value = value.get(step, _ABSENT) if isinstance(value, dict) else _ABSENT
    return value
