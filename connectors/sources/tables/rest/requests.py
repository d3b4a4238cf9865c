"""Spells a table's request. A value that the source gave is never read as anything but a value."""

import json
from collections.abc import Mapping
from copy import deepcopy
from datetime import UTC, datetime, timedelta
from typing import Any
from urllib.parse import quote, urlencode

import httpx

from connectors.sources.tables.rest.answers import incomplete
from connectors.sources.tables.rest.places import value_at
from policy.errors import Code, Refusal
from policy.identity import key_text
from policy.paths import Raw, split
from policy.rest.resource import PLACEHOLDER, SINCE, Resource, Since
from policy.wording import named
from policy.writeback.templates import fits_a_path

_EPOCH = datetime(1970, 1, 1, tzinfo=UTC)
# .NET writes it for "never", at times with an offset that puts it before the year 1.
_EARLIEST = datetime.min.replace(tzinfo=UTC)
_WESTERNMOST = timedelta(hours=12)


def path_of(name: str, table: Resource, parent: Raw | None) -> str:
    def filled(member: str) -> str:
        value = value_at(parent, split(member))
        if not fits_a_path([value]):
            raise incomplete(name, f"gave a parent whose {named(member)} cannot stand in a path", "Check the `path`.")
        return quote(key_text(value) or "", safe="", errors="surrogatepass")

    return PLACEHOLDER.sub(lambda found: filled(found[1]), table.path or "")


def query_and_body(name: str, table: Resource, arguments: Mapping[str, object]) -> tuple[str, bytes]:
    if table.body is None:
        return _query({**table.parameters, **arguments}), b""
    body: dict[str, Any] = deepcopy(table.body)
    for place, value in arguments.items():
        *above, last = split(place)
        holder = body
        for step in above:
            if type(holder := holder.setdefault(step, {})) is not dict:
                message = f"In the table {named(name)}, the parameter {named(place)} leads through no object of `body`."
                raise Refusal(Code.INVALID_PROFILE, message)
        holder[last] = value
    return _query(table.parameters), json.dumps(body).encode()


def url_of(name: str, address: str, query: str) -> httpx.URL:
    try:
        return httpx.URL(address + (query and f"?{query}"))
    except httpx.InvalidURL:
        hint = "Check `next_path`, and the members that the `path` names."
        raise incomplete(name, "gave a token or a parent's key that is too long for an address", hint) from None


def since_argument(spec: Since, value: datetime | int) -> dict[str, object]:
    """It rounds down."""
    spelled = _spelled(value, spec.format) if isinstance(value, datetime) else value
    return {spec.parameter: spelled if spec.template == SINCE else spec.template.replace(SINCE, str(spelled))}


def _spelled(instant: datetime, form: str) -> str | int:
    in_utc = max(instant, _EARLIEST).astimezone(UTC) if instant.tzinfo else instant.replace(tzinfo=UTC)
    if form == "iso":
        return in_utc.replace(tzinfo=None).isoformat(timespec="seconds") + "Z" * bool(instant.tzinfo)
    if form == "date":
        # The source may take a day to begin in any time zone.
        return (max(in_utc, _EARLIEST + _WESTERNMOST) - _WESTERNMOST).date().isoformat()
    return (in_utc - _EPOCH) // timedelta(**{form: 1})


def _query(parameters: Mapping[str, object]) -> str:
    pairs = [(name, each) for name, value in parameters.items() for each in (value if type(value) is list else [value])]
    spelled = [(name, value if type(value) is str else json.dumps(value)) for name, value in pairs]
    return urlencode(spelled, quote_via=quote, errors="surrogatepass")
