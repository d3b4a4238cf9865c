"""A source's schema as deterministic facts, whatever the back end."""

from collections.abc import Mapping

from msgspec import Struct

# From the outside in: ("Part",), ("Part", "title"), ("Query", "parts", "first").
Name = tuple[str, ...]


class Shape(Struct, frozen=True):
    shown: str
    """What the review prints, such as `object` or `[String!]`."""
    hidden: tuple[str, ...] = ()
    """Facts that count as drift but are never shown, in sorted order. An enum value may be a person's name."""


class SourceSchema(Struct, frozen=True):
    elements: Mapping[Name, Shape]
    """The slice that an approval covers. Every element's parent is an element too."""
    method: str
    """How it was discovered, such as `introspection`."""
    complete: bool

    @property
    def type_count(self) -> int:
        return sum(len(name) == 1 for name in self.elements)
