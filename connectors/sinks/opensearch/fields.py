"""An index's mapping. The mirror adds each field itself, so that no value is refused and their number is bounded."""

import re
from collections.abc import Iterable, Sequence
from typing import Any

from connectors.sinks.batches import by_property
from policy.outward.elements import Element

# Of the 1,000 that both servers allow by default.
MOST_FIELDS = 900
MARK = {"made_by": "graphwarden"}
_WORD = {"type": "keyword", "ignore_above": 256}
_SYSTEM = ("id", "element", "graphwarden_sink", "source_system", "domain", "start", "end")
_NAMES = ("type", "labels", "start_type", "end_type")
MAPPING = {
    "_meta": MARK,
    "dynamic": False,
    "properties": {
        **dict.fromkeys(_SYSTEM, {"type": "keyword"}),  # noqa: RUF024
        **dict.fromkeys(_NAMES, _WORD),
        "properties": {"type": "object", "dynamic": False},
    },
}
# Each takes any scalar. OpenSearch's `boolean` cannot ignore other values, and a keyword answers the same queries.
_FIELDS: dict[str, dict[str, Any]] = {
    "text": {"type": "text"},
    "keyword": _WORD,
    "number": {"type": "double", "ignore_malformed": True},
    "date": {"type": "date", "format": "strict_date_optional_time", "ignore_malformed": True},
}
_KINDS = {definition["type"]: kind for kind, definition in _FIELDS.items()}
_is_date = re.compile(r"\d{4}-\d\d-\d\d(T\d\d:\d\d:\d\d(\.\d{1,9})?(Z|[+-]\d\d:\d\d)?)?", re.ASCII).fullmatch


Definitions = dict[str, dict[str, Any]]
"""By the name of their property."""


class Fields:
    """Those of one index. A field takes the type that it has in `others`, so that one query fits every index."""

    def __init__(self, own: Definitions, others: Definitions) -> None:
        self._fields, self._others = dict(own), others
        self._count = sum(1 + len(each.get("fields", ())) for each in own.values())

    def additions(self, elements: Sequence[Element]) -> Definitions:
        """The fields that these need. A property's first kind is its field's type, and others lie below."""
        added = {}
        for name, values in by_property([element.properties for element in elements]).items():
            known = _kinds_in(self._fields.get(name, {}))
            first = None if name in self._fields else _KINDS.get(self._others.get(name, {}).get("type"))
            needed = _kinds_for(values, is_text="text" in known or first == "text")
            kinds = dict.fromkeys([first, *needed] if first and needed else needed)
            missing = [kind for kind in kinds if kind not in known]
            if missing and self._count + len(missing) <= MOST_FIELDS:
                self._count += len(missing)
                main = self._fields.get(name) or _FIELDS[missing.pop(0)]
                below = {**main.get("fields", {}), **{kind: _FIELDS[kind] for kind in missing}}
                added[name] = self._fields[name] = {**main, "fields": below}
        return added


def _kinds_in(definition: dict[str, Any]) -> set[str | None]:
    return {_KINDS.get(each.get("type")) for each in (definition, *definition.get("fields", {}).values())}


def _kinds_for(values: list[Any], *, is_text: bool) -> Iterable[str]:
    types = set(map(type, values))
    if list in types:
        values = [member for value in values for member in (value if type(value) is list else [value])]
        types = set(map(type, values))
    kinds = ["number"] if types & {int, float} else []
    if str in types:
        are_dates = not is_text and all(_is_date(value) for value in values if type(value) is str)
        kinds += ["date"] if are_dates else ["text", "keyword"]
    return dict.fromkeys([*kinds, "keyword"] if bool in types else kinds)
