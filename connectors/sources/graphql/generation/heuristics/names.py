"""Compares names across case styles and plurals."""

from graphql import GraphQLNamedType

from policy.guard.words import Words, words

_LIST_BEGINNINGS = ("all", "list", "get", "query", "find", "many", "fetch")
_LIST_ENDINGS = ("connection", "list", "collection", "page", "paginated")
_TYPE_ENDINGS = ("node", "type", "object", "entity")


def phrase(name: str) -> Words:
    """Digits stay, so that `ipv4` is not `ipv6`. `boxes` and `box`, or `caches` and `cache`, end alike."""
    return (*filter(str.isdigit, name), *(word.removesuffix("e") for word in words(name)))


def names_type(name: str, named: GraphQLNamedType) -> bool:
    """Whether the name says this type and no more: `parts` does, and `spareParts` does not."""
    own = phrase(named.name)
    return phrase(name) in (own, _without_ending(own, _TYPE_ENDINGS))


def lists_all(field: str, named: GraphQLNamedType) -> bool:
    """Whether a root field's name promises every record of the type, as `allPeople` and `partsConnection` do."""
    said, own = phrase(field), phrase(named.name)
    bare = said
    while len(bare) > 1 and bare[0] in _LIST_BEGINNINGS:
        bare = bare[1:]
    meant = {said, bare, _without_ending(bare, _LIST_ENDINGS)}
    return not meant.isdisjoint({own, _without_ending(own, _TYPE_ENDINGS)})


def _without_ending(said: Words, endings: Words) -> Words:
    return said[:-1] if len(said) > 1 and said[-1] in (ending.removesuffix("e") for ending in endings) else said
