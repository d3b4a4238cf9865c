"""Finds the properties that only the rest of the graph shows to be identifiers, such as another label's key."""

from collections.abc import Iterable, Mapping

from policy.graphs.catalog import Properties, ValueType
from policy.graphs.claims import Claim
from policy.guard.words import words
from policy.ontology.matching import folded

# Many labels have such a property of their own, whatever the keys of the others are.
_COMMON = frozenset("name title fullname code key slug number type value label date year month day version".split())  # noqa: SIM905
_ANY_KEY, _NUMBERING = ("ref", "key"), ("", "number", "no", "code")
# epistemic-graph lists here the agents who may see a node.
_ACCOUNTS = ("_grants",)


class References:
    def __init__(self, claims: Mapping[str, Claim]) -> None:
        self._spellings: dict[str, list[tuple[str, frozenset[ValueType]]]] = {}
        self._keys: dict[str, list[str]] = {}
        for label, claim in claims.items():
            for spelling in _plain_spellings(label, claim):
                self._keys.setdefault(spelling, []).append(label)
            for spelling, types in _spellings(label, claim):
                if spelling not in _COMMON:
                    self._spellings.setdefault(spelling, []).append((label, types))

    def among(self, properties: Properties, own: str = "") -> frozenset[str]:
        """Those that are named, and typed, as the key of a label other than `own`."""
        return frozenset(
            name
            for name, types in properties.items()
            if name in _ACCOUNTS
            or any(label != own and types & fitting for label, fitting in self._spellings.get(folded(name), ()))
        )

    def targets(self, properties: Properties, own: str = "") -> dict[str, str]:
        """For those that name one other label and its key, as `customerId` does: that label."""
        named = ((name, self._keys.get(folded(name), ())) for name in self.among(properties, own))
        return {name: labels[0] for name, labels in named if len(labels) == 1 and labels[0] != own}


def stems_of(label: str) -> tuple[str, str]:
    """How a property that is named after the label may begin: `orderitems` or `orderitem`."""
    return folded(label), "".join(words(label))


def _plain_spellings(label: str, claim: Claim) -> set[str]:
    """If the label has a `customerId` beside its key, another label's `customerId` may mean either."""
    key, *further = claim.key
    spellings = {stem + folded(key).removeprefix(stem) for stem in stems_of(label) if not further}
    return spellings - {folded(name) for name in claim.label.properties if name != key}


def _spellings(label: str, claim: Claim) -> Iterable[tuple[str, frozenset[ValueType]]]:
    """`country: "NO"` and `countryCode` say nothing of a `Country` whose key is an id, but `order: 10248` does."""
    if len(claim.key) > 1:
        return
    key = claim.key[0]
    types = claim.label.properties.get(key, frozenset())
    yield folded(key), types
    for stem in set(stems_of(label)):
        yield from ((stem + ending, types) for ending in (*_ANY_KEY, *words(key)[-1:]))
        yield from ((stem + ending, types & {ValueType.INTEGER}) for ending in _NUMBERING)
