"""A property graph's plan, together with the scans that carry it out.

The plan has one operation. Each of its rules takes a table whose paths are made here.
"""

from collections.abc import Mapping
from typing import Final

from msgspec import Struct

from policy.graphs.scans import Outgoing, Scan
from policy.mapping import Plan
from policy.paths import Path

OPERATION: Final = "graph"
LABELS_PATH: Final[Path] = ("", "labels")


def property_path(name: str) -> Path:
    """From a node, or from an edge."""
    return (name,)


def edges_path(outgoing: Outgoing) -> Path:
    return ("", outgoing.relationship, outgoing.target.label)


def target_key_path(name: str) -> Path:
    """From an edge."""
    return ("", "target", name)


class Blueprint(Struct, frozen=True):
    plan: Plan
    scans: Mapping[str, Scan]
    """By the alias of the rule that maps it, which is its label."""
