"""Where an operation's variables get their values."""

from collections.abc import Mapping

from connectors.sources.graphql.query.tree import Query
from connectors.sources.graphql.query.values import Variable
from policy.unshown import Unshown


class Supplied(Unshown, frozen=True):
    managed: frozenset[str]
    """The gateway gives these their values, whatever a document says."""
    documents: tuple[Mapping[str, object], ...]
    """One for each reference that a run may choose."""

    def given(self, name: str) -> list[object]:
        return [values[name] for values in self.documents if name in values and name not in self.managed]

    def values(self, value: object, query: Query) -> list[object]:
        """What an argument can be in some run, leaving out null and whatever the gateway manages."""
        if isinstance(value, Variable) and value.name not in self.managed:
            found = [values.get(value.name, query.variables[value.name].default) for values in self.documents]
            return [each for each in found if each is not None]
        return [] if value is None or isinstance(value, Variable) else [value]
