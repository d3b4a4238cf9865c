"""A node is read under one of its labels. What the policy withholds under its other labels is withheld still."""

from collections.abc import Iterator, Mapping

from policy.graphs.claims import Claim
from policy.graphs.survey import Survey
from policy.mapping import Declared, Treatment

_HIDING = (Treatment.YEAR, Treatment.PSEUDONYMIZE, Treatment.DROP)


def tightened(survey: Survey, claim: Claim, treatments: Mapping[str, Declared]) -> dict[str, Declared]:
    """A label has one treatment for each property, so the strictest holds for all of its nodes."""
    strictest = dict(treatments)
    for other in claim.further:
        for name, treatment in survey.policy.label(other).treatments.items():
            if _strictness(treatment) > _strictness(strictest.get(name)):
                strictest[name] = treatment
    return strictest


def withheld(survey: Survey, claim: Claim) -> frozenset[str]:
    """The properties that come only with another label, whose own allowlist leaves them out."""
    return frozenset(name for other in claim.further for name in _unlisted(survey, claim, other))


def unreached_queries(survey: Survey, claim: Claim) -> list[str]:
    return [other for other in claim.further if other in survey.selections]


def _unlisted(survey: Survey, claim: Claim, other: str) -> Iterator[str]:
    selection = survey.selections.get(other)
    for listed in (survey.policy.label(other).property_allowlist, selection.properties if selection else None):
        if listed is not None:
            elsewhere = {name for kind in claim.kinds if other not in kind.labels for name in kind.properties}
            shared = {name for kind in claim.kinds if other in kind.labels for name in kind.properties}
            yield from shared.difference(elsewhere, listed, survey.stated_key(survey.labels[other]))


def _strictness(treatment: Declared | None) -> int:
    return _HIDING.index(treatment) if treatment in _HIDING else -1
