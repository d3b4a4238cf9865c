"""A query with its fragments expanded, and what the schema says about each field once it is bound to one."""

from collections.abc import Iterator, Mapping

from graphql import language as ast
from msgspec import Struct
from msgspec.structs import replace

from connectors.sources.graphql.discovery.catalog import Catalog, FieldDef, TypeDef
from policy.paths import Path
from policy.unshown import Unshown

TYPENAME = "__typename"


class Fragment(Struct, frozen=True):
    condition: str | None
    directives: tuple[ast.DirectiveNode, ...]


class Field(Unshown, frozen=True, eq=False):
    path: Path
    """Response keys from `data`."""
    name: str
    """The source's own name, whatever the alias."""
    node: ast.FieldNode | None
    arguments: Mapping[str, object]
    fragments: tuple[Fragment, ...]
    """Those between the parent field and this one."""
    children: tuple["Field", ...]
    owner: TypeDef | None = None
    """The type that it is selected on. This and the rest stay empty where no schema says."""
    holders: frozenset[str] = frozenset()
    """The object types for which it is in the response."""
    definition: FieldDef | None = None
    type: TypeDef | None = None

    def descendants(self) -> Iterator["Field"]:
        for child in self.children:
            yield child
            yield from child.descendants()


class Declared(Struct, frozen=True):
    """A variable's declaration."""

    type: str
    default: object = None


class Query(Unshown, frozen=True):
    text: str
    """Without comments, commas or needless white space. This is what is approved and what is sent."""
    operation: ast.OperationDefinitionNode
    variables: Mapping[str, Declared]
    root: Field
    size: int
    """Its fields, fragments, directives and argument values, once fragments are expanded."""

    def bound_to(self, catalog: Catalog) -> "Query":
        """Never refuses: a field that the schema lacks stays unbound, with all below it."""
        root_type = catalog.get(catalog.root_name)
        return replace(self, root=replace(self.root, type=root_type, children=_bind_all(self.root, root_type, catalog)))


def _bind_all(parent: Field, parent_type: TypeDef | None, catalog: Catalog) -> tuple[Field, ...]:
    return tuple(_bind(child, parent_type, catalog) for child in parent.children)


def _bind(field: Field, owner: TypeDef | None, catalog: Catalog) -> Field:
    if owner is None:
        return field
    holders = owner.possible
    for condition in filter(None, (fragment.condition for fragment in field.fragments)):
        if not (owner := catalog.get(condition)):
            return field
        holders &= owner.possible
    definition = FieldDef("String!") if field.name == TYPENAME else owner.fields.get(field.name)
    own_type = catalog.get(definition.type_name) if definition else None
    children = _bind_all(field, own_type, catalog)
    return replace(field, children=children, owner=owner, holders=holders, definition=definition, type=own_type)
