"""What a policy's query returns: one node, or some of its properties under their own names."""

from collections.abc import Mapping, Sequence
from typing import Final

from msgspec import Struct

from policy.cypher.clauses import items, kinds
from policy.cypher.lexing import Token
from policy.cypher.names import unquoted
from policy.cypher.rejection import Flaw

FORM: Final = (
    "Write it as MATCH (p:Label) WHERE ... RETURN p, or RETURN p.id, p.name. "
    "It may end with ORDER BY on the node's properties, and LIMIT."
)


class Returned(Struct, frozen=True):
    variable: Token
    properties: tuple[str, ...] | None
    aliases: Mapping[str, Sequence[Token]]
    """What each column's name stands for in ORDER BY."""


def returned(body: Sequence[Token]) -> Returned:
    columns = [aliased(item) for item in projected(body)]
    parts = [_part(value, alias) for value, alias in columns]
    variable = parts[0][0]
    for other, _ in parts:
        if unquoted(other.text) != unquoted(variable.text):
            raise Flaw("returns more than one variable", other.offset, FORM)
    names = dict.fromkeys(name for _, some in parts for name in some)
    properties = None if None in names else tuple(filter(None, names))
    aliases = {alias: value if value[-1].kind == "name" else [variable] for value, alias in columns if alias}
    return Returned(variable, properties, aliases)


def projected(body: Sequence[Token]) -> list[list[Token]]:
    """The items of a WITH or a RETURN."""
    return items(body[1:] if body[0].kind == "DISTINCT" else body)


def aliased(item: Sequence[Token]) -> tuple[Sequence[Token], str | None]:
    return (item[:-2], unquoted(item[-1].text)) if kinds(item[-2:]) == "AS name" else (item, None)


def _part(value: Sequence[Token], alias: str | None) -> tuple[Token, list[str | None]]:
    """A column's variable and property names. None stands for all of them."""
    form = kinds(value)
    if form == "name":
        return value[0], [None]
    if form == "function ( name )" and value[0].text.lower() == "properties":
        return value[2], [None]
    if form == "name . name" and alias in (None, unquoted(value[2].text)):
        return value[0], [unquoted(value[2].text)]
    if form.startswith("name { .") and all(token.depth for token in value[2:-1]):
        return value[0], [None if token.kind == "*" else unquoted(token.text) for token in value[3::3]]
    raise Flaw("returns a column that is computed, renamed or not named", value[0].offset, FORM)
