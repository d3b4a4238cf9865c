"""The links that `parent_id_path`, `children_path`, `application_id_path` and a dependency's two ends stand for."""

from collections.abc import Iterator, Sequence

from msgspec import Struct

from connectors.sources.graphql.mappings.identities import by_typename, typename_in
from connectors.sources.graphql.mappings.links import link_rule
from connectors.sources.graphql.mappings.properties import Properties
from connectors.sources.graphql.mappings.records import Records
from connectors.sources.graphql.refusals import invalid, listed
from policy.graphql.document import Link
from policy.mapping import Identity, LinkRule, PropertyRule
from policy.paths import ABOVE, split

_Kinds = tuple[str, ...]


class Shorthands(Struct, frozen=True):
    records: Records
    nodes: Sequence[Records]
    """Every mapping of the policy that yields nodes, this operation's first."""

    def links(self, details: tuple[PropertyRule, ...]) -> Iterator[LinkRule]:
        """`details` are the properties of a record that only stands for its link."""
        spec = self.records.spec
        if spec.children_path:
            yield LinkRule(spec.parent_relation, (ABOVE,), self.records.identity)
        if spec.parent_id_path:
            yield self._link(spec.parent_relation, "parent_id_path", self._parent_kinds())
        if spec.application_id_path:
            kinds = self._application_kinds(spec.application_id_path, "application_id_path") or ("Application",)
            yield self._link(spec.application_relation, "application_id_path", kinds)
        if spec.source_id_path and spec.target_id_path and spec.id_path != (spec.source_id_path,):
            origin, target = self._end("source_id_path"), self._end("target_id_path")
            yield LinkRule(spec.dependency_relation, (), target, origin=origin, properties=details)
        elif spec.source_id_path or spec.target_id_path:
            key = "target_id_path" if spec.target_id_path else "source_id_path"
            kinds = self._application_kinds(getattr(spec, key), key) or self.records.kinds
            yield self._link(spec.dependency_relation, key, kinds)

    def _link(self, relation: str, key: str, kinds: _Kinds) -> LinkRule:
        path = getattr(self.records.spec, key)
        self.records.place.find(split(path), key)
        link = Link.model_construct(
            relation=relation,
            target_id_path=(path,),
            target_type=kinds[0] if len(kinds) == 1 else None,
            target_type_path=None if len(kinds) == 1 else self._typename_beside(key, kinds),
            direction="in" if key == "source_id_path" else "out",
        )
        return link_rule(link, Properties(self.records.place, {}, {}))

    def _end(self, key: str) -> Identity:
        place, path = self.records.place, getattr(self.records.spec, key)
        place.single(split(path), key)
        kinds = self._application_kinds(path, key) or self._main_kinds() or ("Application",)
        if len(kinds) == 1:
            return Identity((split(path),), kinds[0])
        return by_typename(place, (split(path),), split(self._typename_beside(key, kinds)), None, key)

    def _typename_beside(self, key: str, kinds: _Kinds) -> str:
        holder_path = split(getattr(self.records.spec, key))[:-1]
        if path := holder_path and typename_in(self.records.place, holder_path):
            return ".".join(path)
        raise invalid(
            f"`{key}` can point at several types ({listed(kinds[:5]) or 'any'}), and nothing says which",
            "Select `__typename` beside the id, or use `links` with a `target_type`.",
        )

    def _parent_kinds(self) -> _Kinds:
        name = self.records.spec.parent_kind
        if name is None:
            return (self._mapping("hierarchy") or self.records).kinds
        if mapping := self._mapping(name):
            return mapping.kinds
        known = sorted({kind for records in self.nodes for kind in records.kinds})
        return (name if name in known else next((kind for kind in known if _alike(kind, name)), name),)

    def _application_kinds(self, path: str, key: str) -> _Kinds:
        """The application mapping's kind, else that of the object in which the id is selected."""
        if mapping := self._mapping("application"):
            return mapping.kinds
        holder = self.records.place.trail(split(path), key)[-2]
        if holder is self.records.place or not holder.children:
            return ()
        if holder.label:
            return (holder.label,)
        alike = (records.kinds for records in self.nodes if records.place.type_names & holder.type_names)
        return next(alike, tuple(sorted(holder.possible)))

    def _main_kinds(self) -> _Kinds:
        others = [records for records in self.nodes if records is not self.records]
        found = self._mapping("entity") or self._mapping("hierarchy") or (others[0] if len(others) == 1 else None)
        return found.kinds if found and found is not self.records else ()

    def _mapping(self, name: str) -> Records | None:
        alike = [records for records in self.nodes if _alike(records.alias, name)]
        return min(alike, key=lambda each: (each.operation != self.records.operation, each.alias != name), default=None)


def _alike(first: str, second: str) -> bool:
    """The same word, in either number and any case."""
    short, long = sorted((first.lower(), second.lower()), key=len)
    return long in (short, f"{short}s", f"{short}es", f"{short.removesuffix('y')}ies")
