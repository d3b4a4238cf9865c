"""Finds what a label or a relationship type may stand for. A candidate is only ever shown."""

import re
from collections.abc import Iterable, Iterator, Mapping
from difflib import SequenceMatcher
from functools import cache, lru_cache
from typing import Literal

from policy.mapping import OntologyMatch
from policy.ontology.builtin import CLASSES, RELATIONS

Kind = Literal["class", "relation"]

_SEPARATORS = re.compile(r"[\W_]+")
_SYNONYM_CONFIDENCE = 0.8
_LEAST_LIKENESS = 0.8
_FUZZY_CONFIDENCE = 0.6
"""Times the likeness, so that a near spelling always ranks below a synonym."""


@lru_cache(maxsize=32_768)
def folded(name: str) -> str:
    """The same for every case style."""
    return _SEPARATORS.sub("", name).casefold()


def is_class(name: str) -> bool:
    return _known("class", name) is not None


def matches(kind: Kind, elements: Iterable[str], overrides: Mapping[str, str]) -> Iterator[OntologyMatch]:
    """The best candidate of each element that has one."""
    for element in elements:
        if element in overrides:
            yield OntologyMatch(element, kind, overrides[element], "policy", 1.0, applied=True)
        elif found := _known(kind, element) or _alike(kind, element):
            yield found


def _known(kind: Kind, element: str) -> OntologyMatch | None:
    forms = _forms(folded(element))
    candidate = next(filter(None, map(_terms(kind).get, forms)), None)
    if candidate is None:
        return None
    if folded(candidate) in forms:
        return OntologyMatch(element, kind, candidate, "exact", 1.0, applied=False)
    return OntologyMatch(element, kind, candidate, "synonym", _SYNONYM_CONFIDENCE, applied=False)


def _forms(name: str) -> tuple[str, ...]:
    """As it is, as a singular, and without the `is` of `isPartOf`."""
    return name, name.removesuffix("s"), name.removesuffix("es"), re.sub("ies$", "y", name), name.removeprefix("is")


def _alike(kind: Kind, element: str) -> OntologyMatch | None:
    name = folded(element)
    near = (term for term in _terms(kind) if term[:2] == name[:2] and abs(len(term) - len(name)) <= 2)
    likeness, term = max(((SequenceMatcher(None, name, term).ratio(), term) for term in near), default=(0.0, ""))
    if likeness < _LEAST_LIKENESS:
        return None
    confidence = round(likeness * _FUZZY_CONFIDENCE, 2)
    return OntologyMatch(element, kind, _terms(kind)[term], "fuzzy", confidence, applied=False)


@cache
def _terms(kind: Kind) -> dict[str, str]:
    concepts = CLASSES if kind == "class" else RELATIONS
    return {term: concept for concept, synonyms in concepts.items() for term in (folded(concept), *synonyms.split())}
