"""One list that a REST API gives, as a table."""

import re
from collections.abc import Callable, Iterable, Sequence
from typing import Annotated, Literal, Self

from pydantic import AfterValidator, BeforeValidator, Field, JsonValue, model_validator

from policy.documents import NotBoolean
from policy.graphs.document import Key, Text
from policy.paths import Raw
from policy.rest.columns import Columns, Place, StrayIds
from policy.rest.paging import Paging
from policy.tables.document import TableSpec, Watermark
from policy.variables import require_sendable
from policy.wording import named

PLACEHOLDER = re.compile(r"\{([^{}/]+)\}")
SINCE = "{since}"
_PATH = re.compile(r"/(?:[A-Za-z0-9._~!$&*+,;=:@()/-]|%[0-9A-Fa-f]{2})*")
_REQUEST_KEYS = ("method", "parameters", "body", "paging", "expect", "error_path", "watermark")

Scalar = str | bool | int | float


def _require_path(path: str) -> str:
    if not _PATH.fullmatch(PLACEHOLDER.sub("x", path)) or {".", ".."} & set(
        path.lower().replace("%2e", ".").split("/")
    ):
        raise ValueError("must start with a slash and be percent-encoded; a ?query belongs in `parameters`")
    return path


class Since(Watermark):
    parameter: Text
    """Takes the watermark."""
    overlap: Annotated[int, NotBoolean] = Field(1, ge=0, le=2**53)
    """Not 0, since many APIs list only what is greater."""
    format: Literal["iso", "date", "seconds", "milliseconds"] = "iso"
    """How a datetime is spelled."""
    template: Annotated[str, Field(max_length=65_536)] = SINCE
    """The parameter's whole value."""

    @model_validator(mode="after")
    def _has_a_place(self) -> Self:
        if SINCE not in self.template:
            raise ValueError(f"needs `{SINCE}` in its `template`")
        return self


class Resource(TableSpec):
    path: Annotated[str, Field(max_length=4096), AfterValidator(_require_path)] | None = None
    """Follows the endpoint."""
    method: Literal["GET", "POST"] = "GET"
    parameters: Annotated[dict[Text, Scalar | list[Scalar]], AfterValidator(require_sendable)] = {}
    body: Annotated[dict[str, JsonValue], AfterValidator(require_sendable)] | None = None
    """With one, the parameters of `paging` and `watermark` are dotted places in it."""
    for_each: Text | None = None
    """The table for each of whose records `path` is requested. With no `path`, the records are inside those."""
    paging: (
        Annotated[
            Paging,
            BeforeValidator(
                lambda paging: {"style": paging} if isinstance(paging, str) else paging,
                json_schema_input_type=Literal["link", "none"] | Paging,
            ),
        ]
        | None
    ) = None
    records_path: Place | None = None
    omits_empty: bool = False
    """An answer without the list has no records."""
    expect: dict[Text, Scalar] = {}
    """By dotted path, what every good answer holds."""
    error_path: Place | None = None
    columns: Columns | None = None
    """Without them, discovery reads every record to find them."""
    key: Key | None = None
    watermark: Since | None = None

    @model_validator(mode="after")
    def _is_complete(self) -> Self:
        if not self.path:
            if not (self.for_each and self.records_path):
                raise ValueError("needs `path`, or `for_each` and the `records_path` inside each of those records")
            if idle := [key for key in _REQUEST_KEYS if key in self.model_fields_set]:
                raise ValueError(f"has `{idle[0]}`, and no `path` to request")
        elif not self.paging:
            raise ValueError("needs `paging`: `link`, `none`, or an object with a `style`")
        elif bool(self.placeholders) != bool(self.for_each):
            raise ValueError("takes `for_each` together with a member of that table in its `path`, such as `{id}`")
        elif self.paging.filtered and self.paging.counts and not (self.paging.announces or self.omits_empty):
            raise ValueError("has `filtered` pages, so it needs a total, `more_path`, `last_path` or `omits_empty`")
        if self.body is not None and self.method != "POST":
            raise ValueError("has a `body`, which needs the `method` POST")
        return self

    @model_validator(mode="after")
    def _names_its_own_columns(self) -> Self:
        if self.columns and (unknown := [name for name in self.key or () if name not in self.columns]):
            raise ValueError(f"has {named(unknown[0])} in its `key`, and not among its `columns`")
        if since := self.watermark:
            column = (self.columns or {}).get(since.column)
            if not column or column.is_list or column.type not in ("datetime", "integer"):
                raise ValueError("needs its `watermark`'s column among its `columns`, as a `datetime` or an `integer`")
            if column.type == "integer" and since.format != "iso":
                raise ValueError("has a `watermark` with a `format`, which only a `datetime` takes")
        return self

    @property
    def placeholders(self) -> list[str]:
        return PLACEHOLDER.findall(self.path or "")

    def selection(self, columns: Sequence[str]) -> dict[str, object]:
        """The parameters that ask for only these columns, where a product has any."""
        return {}

    def stray_ids(self, column: str) -> StrayIds | None:
        return None

    def id_shape(self, listed: "Callable[[Resource], Iterable[Raw]]") -> re.Pattern[str] | None:
        """Finds the product's ids inside a text, where the guard could not tell them from a hash or a code.

        `listed` gives the records of a resource, for a product that has to be asked how its ids begin.
        """
        return None
