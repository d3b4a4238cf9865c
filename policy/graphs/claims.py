"""Shares the nodes out among the labels: each node goes to the first of its labels that has a key."""

from collections.abc import Callable, Iterable, Mapping
from functools import cache

from msgspec import Struct

from policy.graphs.catalog import NodeKind
from policy.graphs.scans import NodeSet
from policy.graphs.survey import Key, Label, Survey

Hop = tuple[str, str, str]
"""A start label, a relationship type and an end label."""


class Share(Struct, frozen=True):
    """Those of a label's nodes that no earlier label took."""

    label: Label
    nodes: NodeSet
    kinds: list[NodeKind]


class Claim(Share, frozen=True):
    key: Key

    @property
    def further(self) -> tuple[str, ...]:
        """The other labels that its nodes have."""
        return tuple(sorted({name for kind in self.kinds for name in kind.labels} - {self.label.name}))


def unclaimed(survey: Survey, label: Label, claims: Mapping[str, Claim]) -> Share:
    unless = tuple(sorted(filter(claims.__contains__, label.companions)))
    return Share(label, NodeSet(label.name, unless, survey.selections.get(label.name)), label.kinds_without(unless))


def claim(survey: Survey, labels: Iterable[Label], key_of: Callable[[Share], Key]) -> dict[str, Claim]:
    """By label, in the order of precedence. A label that is given twice has a second turn if its first failed."""
    claims: dict[str, Claim] = {}
    for label in labels:
        share = unclaimed(survey, label, claims)
        if label.name not in claims and share.kinds and (key := key_of(share)):
            claims[label.name] = Claim(label, share.nodes, share.kinds, key)
    return claims


def left_over(survey: Survey, claims: Mapping[str, Claim]) -> list[Share]:
    """The labels with nodes that are not read."""
    shares = (unclaimed(survey, label, claims) for name, label in survey.labels.items() if name not in claims)
    return [share for share in shares if share.kinds]


def hops_between(survey: Survey, claims: Mapping[str, Claim]) -> list[Hop]:
    @cache
    def owner(labels: frozenset[str]) -> str:
        return next(filter(labels.__contains__, claims), "")

    hops = {(owner(route.start), route.relationship, owner(route.end)) for route in survey.routes}
    return sorted(filter(all, hops))
