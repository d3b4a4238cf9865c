"""A schema whose types are built only when a query reaches them. Real schemas have over a thousand."""

from collections.abc import Callable, Collection, Mapping
from enum import StrEnum

from graphql import GraphQLSchema
from msgspec import Struct, field

BUILT_IN_SCALARS = frozenset(["Boolean", "Float", "ID", "Int", "String"])


class Kind(StrEnum):
    OBJECT = "object"
    INTERFACE = "interface"
    UNION = "union"
    ENUM = "enum"
    SCALAR = "scalar"
    INPUT_OBJECT = "input"


class FieldDef(Struct, frozen=True):
    """A field, an argument or an input field."""

    type: str
    """As SDL writes it, such as `[Part!]!`."""
    has_default: bool = False
    arguments: Mapping[str, "FieldDef"] = field(default_factory=dict)

    @property
    def type_name(self) -> str:
        return self.type.strip("[]!")

    @property
    def is_required(self) -> bool:
        return self.type.endswith("!") and not self.has_default


class TypeDef(Struct, frozen=True, eq=False):
    name: str
    kind: Kind
    fields: Mapping[str, FieldDef] = field(default_factory=dict)
    members: frozenset[str] = frozenset()
    """An enum's values, a union's members or the objects that implement an interface."""

    @property
    def is_abstract(self) -> bool:
        return self.kind in (Kind.INTERFACE, Kind.UNION)

    @property
    def is_composite(self) -> bool:
        return self.is_abstract or self.kind is Kind.OBJECT

    @property
    def possible(self) -> frozenset[str]:
        """The object types that a value of this type can have."""
        return self.members if self.is_abstract else frozenset([self.name])


class Catalog(Struct, frozen=True):
    method: str
    root_name: str
    names: Collection[str]
    define: Callable[[str], TypeDef]
    whole: Callable[[], GraphQLSchema]
    """Builds every type, which only generating a policy needs."""
    lists_deprecated_inputs: bool = True
    _built: dict[str, TypeDef] = field(
        default_factory=lambda: {name: TypeDef(name, Kind.SCALAR) for name in BUILT_IN_SCALARS}
    )

    def get(self, name: str) -> TypeDef | None:
        if name not in self._built and name in self.names:
            self._built[name] = self.define(name)
        return self._built.get(name)
