"""The words that stand between choosing and building. Approvals store them, so none may change its meaning."""

from enum import StrEnum

from graphql import GraphQLNamedType

from policy.paths import Path
from policy.schema import Name


class Choice(StrEnum):
    # For a root field.
    ROOT = "root"
    GROUP = "group"
    """An object with no key, whose fields count as root fields."""

    # For a field of a record, in the order in which a query selects them.
    KEY = "key"
    PROPERTY = "property"
    REFERENCE = "reference"
    """A foreign key."""
    VALUE = "value"
    """An object with no key, flattened into its holder."""
    LINK = "link"
    PARTS = "parts"
    """A list of objects with no key, each known by its holder and its position."""

    # For a type that a field leads to.
    FULL = "full"
    SUMMARY = "summary"
    """Read here too, but without the records nested in it."""
    TARGET = "target"
    """Read elsewhere, so here only its key is needed. For a type by itself: a foreign key points to it."""
    LOOKUP = "lookup"
    """This root field finds one by its key."""

    # For the fields of a connection or another wrapper around a list.
    ITEMS = "items"
    NODE = "node"
    PAGE_INFO = "page_info"
    NEXT_CURSOR = "next_cursor"
    HAS_MORE = "has_more"

    # For an argument, or a value of one.
    SIZE = "size"
    CURSOR = "cursor"
    OFFSET = "offset"
    UNDRIVEN = "undriven"
    """It pages the list in a way that the gateway cannot follow."""
    ORDER = "order"
    ASCENDING = "ascending"


class Omission(StrEnum):
    """Why an element is left out."""

    PRIVATE = "private"
    DEPRECATED = "deprecated"
    ARGUMENTS = "arguments"
    AGGREGATE = "aggregate"
    KEYLESS = "keyless"
    REPEATED = "repeated"
    INVERSE = "inverse"
    TYPES = "types"
    DEPTH = "depth"
    LENGTH = "length"


Choices = dict[Name, str]


def target(field: Name, named: GraphQLNamedType) -> Name:
    """One of the types that a field leads to. The space keeps this apart from any field's name."""
    return (*field, f"on {named.name}")


def levels(root: Name) -> Name:
    """Its word is a number: how deep the root field's query goes, where the whole depth would be too long."""
    return (*root, "at most")


def argument(field: Name, path: Path) -> Name:
    return (*field, *(f"{step}:" for step in path))
