"""The names under which choices are stored, and their words. Approvals hold both, so neither may change."""

from enum import StrEnum

from policy.schema import Name


class Word(StrEnum):
    READ = "read"
    KEY = "key"
    SPARSE_KEY = "sparse key"
    """Some nodes lacked it."""
    UNIQUE = "unique"
    """Of a label with no key: every node had this property, and no two shared a value."""


def rank(label: str) -> Name:
    """Its word is a number. A label with none gives no node its identity."""
    return "rank", label


def key(label: str, parts: tuple[str, ...]) -> Name:
    return "key", label, *parts


def suggestion(label: str, name: str) -> Name:
    return "suggestion", label, name


def node_property(label: str, name: str) -> Name:
    return "property", label, name


def edge_property(relationship: str, name: str) -> Name:
    return "edge property", relationship, name


def route(start: str, relationship: str, end: str) -> Name:
    return "route", start, relationship, end
