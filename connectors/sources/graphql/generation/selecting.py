"""Follows the choices from one root field down, writing the selection and its mappings together."""

from collections.abc import Iterator

from graphql import GraphQLObjectType
from msgspec import Struct, field
from msgspec.structs import replace

from connectors.sources.graphql.generation import naming
from connectors.sources.graphql.generation.drafts import Draft, Drafts, ResponseKeys, Unfinished
from connectors.sources.graphql.generation.notes import Caveat
from connectors.sources.graphql.generation.queries import aliased, block, call, wrapped
from connectors.sources.graphql.generation.recalled import Recalled
from connectors.sources.graphql.generation.room import LINK_COST, MAPPING_COST, Room
from connectors.sources.graphql.generation.shapes import Shape
from connectors.sources.graphql.generation.vocabulary import Choice, Omission
from policy.paths import Path
from policy.schema import Name


class Site(Struct, frozen=True):
    """A position in a query, seen from the record that it belongs to."""

    levels_left: int
    names: Path = ()
    path: Path = ()
    """The response keys for `names`."""
    values: tuple[str, ...] = ()
    """The types of the values on the way, so that one which holds itself ends."""
    is_summary: bool = False


class Selector(Struct, frozen=True):
    recalled: Recalled
    room: Room
    drafts: Drafts
    page_size: int
    unfinished: list[Unfinished] = field(default_factory=list)

    def entities(self, name: Name, shape: Shape, site: Site, holder: Draft | None) -> list[str]:
        """What to select on the items of a field that leads to types with keys."""
        keys, selections = ResponseKeys(), []
        for member, extent in self.recalled.targets(name, shape.item):
            is_read = extent is not Choice.TARGET
            if (is_read and site.is_summary) or not self._take(name, LINK_COST + MAPPING_COST * is_read):
                continue
            if own := self._entity(member, extent, shape, site, holder, keys):
                selections += own if member is shape.item else [block(f"... on {member.name}", own)]
        is_mixed = selections and not isinstance(shape.item, GraphQLObjectType)
        return ["__typename", *selections] if is_mixed else selections

    def _entity(
        self,
        owner: GraphQLObjectType,
        extent: Choice,
        shape: Shape,
        site: Site,
        holder: Draft | None,
        keys: ResponseKeys,
    ) -> list[str]:
        key = {part: keys.of(owner, part) for part in self.recalled.key(owner)}
        if key and holder:
            holder.link_to_items(naming.relation(site.names), owner, tuple(key.values()), site.path, shape)
        if not key or extent is Choice.TARGET:
            return [aliased(*each) for each in key.items()]
        if holder:
            self.recalled.notes.add(Caveat.UNLISTED, (owner.name,))
        record = self.drafts.entity(owner, tuple(key.values()), site.path, shape, holder)
        return list(self._fields(owner, Site(site.levels_left, is_summary=extent is Choice.SUMMARY), record, keys))

    def _parts(self, owner: GraphQLObjectType, shape: Shape, site: Site, holder: Draft) -> list[str]:
        record = self.drafts.part(owner, site.names, site.path + shape.path, holder)
        selections = list(self._fields(owner, Site(site.levels_left), record, ResponseKeys()))
        if selections:
            self.recalled.notes.add(Caveat.POSITIONAL, (record.kind,))
        else:
            del self.drafts.by_alias[record.alias]
        return selections

    def _fields(self, owner: GraphQLObjectType, site: Site, record: Draft, keys: ResponseKeys) -> Iterator[str]:
        for name, choice in self.recalled.fields(owner):
            below = replace(site, names=(*site.names, name), path=(*site.path, keys.of(owner, name)))
            if choice in (Choice.VALUE, Choice.LINK, Choice.PARTS):
                yield from self._object(owner, choice, below, record)
            elif choice is Choice.KEY or self._take((owner.name, name), LINK_COST if choice is Choice.REFERENCE else 1):
                yield self._scalar(owner, choice, below, record)

    def _scalar(self, owner: GraphQLObjectType, choice: Choice, site: Site, record: Draft) -> str:
        may_refer = choice is Choice.REFERENCE or len(record.key) > 1
        if choice is Choice.PROPERTY:
            record.properties.append(".".join(site.path))
        elif may_refer and (kind := self.recalled.referred((owner.name, site.names[-1]))):
            record.link(naming.relation(site.names), kind, [site.path])
        return aliased(site.names[-1], site.path[-1])

    def _object(self, owner: GraphQLObjectType, choice: Choice, site: Site, record: Draft) -> Iterator[str]:
        name = (owner.name, site.names[-1])
        shape = self.recalled.shape(owner, name[-1])
        site = replace(site, levels_left=site.levels_left - shape.levels)
        drafted = len(self.drafts.by_alias)
        if site.levels_left < 0 or shape.item.name in site.values:
            self.recalled.notes.add(Omission.DEPTH, name)
        elif items := self._items(name, choice, shape, site, record):
            selection = wrapped(shape, items, with_edges=choice is Choice.LINK)
            if not shape.is_whole:
                holds_records = len(self.drafts.by_alias) > drafted
                self.unfinished.append(Unfinished(record, site.names, site.path, shape, selection, holds_records))
            size = shape.slots.get(Choice.SIZE)
            arguments = {size.path: str(self.page_size)} if size else {}
            yield block(call(aliased(name[-1], site.path[-1]), arguments), selection)

    def _items(self, name: Name, choice: Choice, shape: Shape, site: Site, record: Draft) -> list[str]:
        item = shape.item
        if choice is Choice.LINK:
            return self.entities(name, shape, site, record)
        if not isinstance(item, GraphQLObjectType):
            return []
        if choice is Choice.VALUE:
            inside = replace(site, values=(*site.values, item.name))
            return list(self._fields(item, inside, record, ResponseKeys())) if self._take(name, 1) else []
        is_wanted = not site.is_summary and self._take(name, LINK_COST + MAPPING_COST)
        return self._parts(item, shape, site, record) if is_wanted else []

    def _take(self, name: Name, cost: int) -> bool:
        fits = self.room.take(cost)
        if not fits:
            self.recalled.notes.add(Omission.LENGTH, name)
        return fits
