"""How a resource is paged, and how its end is known."""

from typing import Annotated, Literal, Self

from pydantic import Field, model_validator

from policy.documents import Count, Document, NotBoolean
from policy.graphs.document import Text
from policy.profiles import HeaderName
from policy.rest.columns import Place

_EVIDENCE = {"size_parameter", "max_size", "total_path", "total_header", "more_path", "last_path", "filtered"}
_KEYS = {
    "none": {"total_path", "total_header", "more_path", "last_path"},
    "link": {*_EVIDENCE, "next_path"},
    "token": {*_EVIDENCE, "parameter", "next_path", "next_header"},
    "offset": {*_EVIDENCE, "parameter", "first", "look_ahead"},
    "page": {*_EVIDENCE, "parameter", "first", "look_ahead"},
}


class Paging(Document):
    style: Literal["link", "token", "offset", "page", "none"]
    parameter: Text | None = None
    """Takes the token, the offset or the page's number."""
    first: Annotated[int, NotBoolean] | None = Field(None, ge=0, le=1)
    """The first offset, by default 0, or the first page's number, by default 1."""
    size_parameter: Text | None = None
    max_size: Count | None = None
    next_path: Place | None = None
    """Where the answer has the next link or token. A link is otherwise taken from the `Link` header."""
    next_header: HeaderName | None = None
    total_path: Place | None = None
    total_header: HeaderName | None = None
    more_path: Place | None = None
    last_path: Place | None = None
    filtered: bool = False
    """The source hides records after it has cut the page, so a short or empty one is not the end."""
    look_ahead: Annotated[int, NotBoolean] = Field(0, ge=0, le=1000)
    """An answer with no list may be a filtered page too, so it is the end only if so many more have none."""

    @model_validator(mode="after")
    def _consistent(self) -> Self:
        keys = _KEYS[self.style]
        if idle := sorted(self.model_fields_set - keys - {"style"}):
            raise ValueError(f"has `{idle[0]}`, which the style `{self.style}` does not take")
        if "parameter" in keys and not self.parameter:
            raise ValueError(f"needs `parameter` for the style `{self.style}`")
        if self.style == "token" and bool(self.next_path) == bool(self.next_header):
            raise ValueError("needs either `next_path` or `next_header` for the style `token`")
        for one, other in (("total_path", "total_header"), ("more_path", "last_path")):
            if getattr(self, one) and getattr(self, other):
                raise ValueError(f"takes `{one}` or `{other}`, not both")
        if (self.filtered or self.max_size) and not self.size_parameter:
            raise ValueError("needs `size_parameter` beside `filtered` or `max_size`")
        if self.look_ahead and (self.announces or not self.filtered):
            raise ValueError("takes `look_ahead` only beside `filtered`, with no total and no flag")
        return self

    @property
    def counts(self) -> bool:
        """The gateway works out each next position by itself."""
        return self.style in ("offset", "page")

    @property
    def announces(self) -> bool:
        return any((self.total_path, self.total_header, self.more_path, self.last_path))
