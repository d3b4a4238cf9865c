"""Decides what a policy leaves open, as one word for each element. An approval recalls them and decides nothing."""

from collections.abc import Iterator, Mapping
from functools import cache

from msgspec import Struct

from policy.cypher.selection import Selection
from policy.graphs import words
from policy.graphs.catalog import Capability, Catalog
from policy.graphs.claims import Claim, claim, hops_between, left_over
from policy.graphs.document import GraphPolicy
from policy.graphs.heuristics.keys import Keys
from policy.graphs.heuristics.precedence import in_precedence
from policy.graphs.heuristics.properties import allowlist
from policy.graphs.holders import edge_holders, node_holder
from policy.graphs.references import References
from policy.graphs.scans import TryKey
from policy.graphs.survey import Survey
from policy.graphs.words import Word
from policy.mapping import Recall
from policy.schema import Name


class Choices(Struct, frozen=True):
    words: dict[Name, str]
    notes: tuple[str, ...]
    warnings: tuple[str, ...]
    """These and the notes say what only a look at today's data shows."""
    suggestions: dict[str, str]
    """For labels with no key, a property that is unique today."""


def choose(
    catalog: Catalog, policy: GraphPolicy, selections: Mapping[str, Selection], try_key: TryKey, standing: Recall
) -> Choices:
    """The `standing` approval's keys and precedence are kept while they serve, since identities rest on them."""
    # A query that the source cannot run is the plan's obstacle, so no key is tried through it.
    survey = Survey(catalog, policy, selections if Capability.CYPHER in catalog.capabilities else {})
    keys = Keys(survey, cache(try_key), standing)
    labels = in_precedence(survey, standing)
    # A key that repeats among all of a label's nodes may be unique among those that the other labels leave.
    claims = claim(survey, [*labels, *(each for each in labels if each.name not in policy.label_precedence)], keys.of)
    suggestions = {share.label.name: name for share in left_over(survey, claims) if (name := keys.suggest(share))}
    chosen = {
        **{words.rank(label): str(rank) for rank, label in enumerate(claims, 1)},
        **keys.words,
        **dict.fromkeys(_read(survey, claims), Word.READ.value),
        **{words.suggestion(*pair): Word.UNIQUE.value for pair in suggestions.items()},
    }
    return Choices(chosen, tuple(keys.notes()), tuple(keys.warnings), suggestions)


def _read(survey: Survey, claims: Mapping[str, Claim]) -> Iterator[Name]:
    hops = hops_between(survey, claims)
    yield from (words.route(*hop) for hop in hops)
    references = References(claims)
    nodes = (node_holder(survey, each, references) for each in claims.values())
    for holder in (*nodes, *edge_holders(survey, hops, references).values()):
        yield from map(holder.choice, allowlist(holder))
