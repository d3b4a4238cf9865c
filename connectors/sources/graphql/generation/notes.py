"""Tells the approver what generated operations leave out or cannot promise."""

from collections import defaultdict
from enum import StrEnum

from connectors.sources.graphql.generation.vocabulary import Omission
from policy.schema import Name
from policy.wording import listed


class Caveat(StrEnum):
    UNLISTED = "unlisted"
    FIRST_PAGE = "first_page"
    SHALLOW = "shallow"
    UNORDERED = "unordered"
    POSITIONAL = "positional"


_OPENINGS: dict[str, str] = {
    Omission.TYPES: "Left out to stay within `discovery_max_types`",
    Caveat.SHALLOW: "Followed less deep than `discovery_max_depth` allows, to keep the query short enough",
    Omission.DEPTH: "Left out where they lie too deep",
    Omission.LENGTH: "Left out, at least in places, to keep the queries short enough",
    Caveat.FIRST_PAGE: "Only the first page is read, since no way to ask for the next was found",
    Caveat.UNORDERED: "Paged by offset in the source's own order, so a run may miss records that move",
    Omission.PRIVATE: "Not requested, as prose or data that would be dropped",
    Omission.ARGUMENTS: "Not read, for want of arguments",
    Omission.KEYLESS: "Not read, since no key was found",
    Omission.DEPRECATED: "Not read, as deprecated",
    Omission.AGGREGATE: "Not read, as aggregates",
    Omission.REPEATED: "Not read, since another field gives the same",
    Omission.INVERSE: "Not read, since the records in them link back",
    Caveat.UNLISTED: "No root field lists these, so only those that other records hold come in",
    Caveat.POSITIONAL: "These have no key, so each is known by its holder and its position",
}


class Notes:
    def __init__(self) -> None:
        self._names: dict[str, set[str]] = defaultdict(set)

    def add(self, reason: str, name: Name) -> None:
        """A word that is no reason, such as `property`, adds nothing."""
        if reason in _OPENINGS:
            self._names[reason].add(".".join(name).replace(".on ", " on "))

    def sentences(self) -> tuple[str, ...]:
        noted = ((opening, sorted(self._names[reason])) for reason, opening in _OPENINGS.items())
        return tuple(f"{opening}: {listed(names)}." for opening, names in noted if names)
