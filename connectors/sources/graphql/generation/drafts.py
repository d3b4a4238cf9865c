"""An operation's mappings while they are being put together."""

from collections.abc import Sequence

from graphql import GraphQLObjectType
from msgspec import Struct, field

from connectors.sources.graphql.generation import naming
from connectors.sources.graphql.generation.shapes import Shape, is_leaf
from policy.paths import INDEX, PARENT, Path
from policy.schema import Name


class Draft(Struct, frozen=True):
    """One mapping."""

    alias: str
    owner: GraphQLObjectType
    kind: str
    key: tuple[Path, ...]
    path: Path
    within: str | None
    is_member: bool = False
    """Its list holds other types too."""
    properties: list[str] = field(default_factory=list)
    links: list[dict[str, object]] = field(default_factory=list)

    def link(self, relation: str, kind: str, key: Sequence[Path], **more: object) -> None:
        self.links.append(_stated(relation=relation, target_type=kind, target_id_path=_dotted(key), **more))

    def link_to_items(self, relation: str, owner: GraphQLObjectType, key: Path, path: Path, shape: Shape) -> None:
        items = path + shape.path
        self.link(
            relation,
            owner.name,
            [(*items, part) for part in key],
            target_type_path=owner is not shape.item and ".".join((*items, "__typename")),
            property_allowlist=[each[-1] for each in shape.edge_properties],
        )

    def document(self) -> dict[str, object]:
        return _stated(
            within=self.within,
            records_path=".".join(self.path),
            id_path=_dotted(self.key),
            entity_type=self.kind,
            entity_type_path=self.is_member and "__typename",
            property_allowlist=self.properties,
            links=self.links,
        )


class Drafts(Struct, frozen=True):
    part_kinds: dict[str, Name]
    """For the whole policy: the list that each kind of keyless record comes from."""
    by_alias: dict[str, Draft] = field(default_factory=dict)

    def entity(self, owner: GraphQLObjectType, key: Path, path: Path, shape: Shape, holder: Draft | None) -> Draft:
        parts = tuple((part,) for part in key)
        return self._add(owner, owner.name, parts, path + shape.path, holder, is_member=owner is not shape.item)

    def part(self, owner: GraphQLObjectType, names: Path, path: Path, holder: Draft) -> Draft:
        # A position is unique only within one list, so each further list of a type gets a kind of its own.
        place, kind = (holder.kind, *names), owner.name
        if self.part_kinds.setdefault(kind, place) != place:
            taken = {other for other, there in self.part_kinds.items() if there != place}
            kind = naming.unused("_".join(place), taken)
            self.part_kinds[kind] = place
        above = [(PARENT, *part) for part in holder.key]
        draft = self._add(owner, kind, (*above, (INDEX,)), path, holder, is_member=False)
        draft.link(naming.relation(names), holder.kind, above, direction="in")
        return draft

    def _add(
        self,
        owner: GraphQLObjectType,
        kind: str,
        key: tuple[Path, ...],
        path: Path,
        holder: Draft | None,
        is_member: bool,
    ) -> Draft:
        alias = naming.alias((kind,), self.by_alias)
        self.by_alias[alias] = Draft(alias, owner, kind, key, path, holder.alias if holder else None, is_member)
        return self.by_alias[alias]


class Unfinished(Struct, frozen=True):
    """A nested list of which the query asks for one page."""

    holder: Draft
    names: Path
    path: Path
    """The response keys for `names`, which lead from the holder to the list."""
    shape: Shape
    selection: list[str]
    holds_records: bool


class ResponseKeys:
    """Keeps the members of a union or interface from selecting different things under one response key."""

    def __init__(self) -> None:
        self._held: dict[str, str] = {}

    def of(self, owner: GraphQLObjectType, name: str) -> str:
        # Members never share an object: a mapping `within` one member would find the others' records in it too.
        selected = owner.fields[name]
        content = str(selected.type) if is_leaf(selected) else f"{owner.name}.{name}"
        key = name
        while self._held.setdefault(key, content) != content:
            key = f"{owner.name}_{key}"
        return key


def _stated(**keys: object) -> dict[str, object]:
    """Without the keys that say nothing."""
    return {key: value for key, value in keys.items() if value}


def _dotted(key: Sequence[Path]) -> str | list[str]:
    paths = [".".join(part) for part in key]
    return paths[0] if len(paths) == 1 else paths
