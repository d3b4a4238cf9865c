"""Asks the source for its schema: by introspection, else from a supplied copy, else with a bounded probe."""

from collections.abc import Mapping

from connectors.sources.graphql.client import GraphQLClient
from connectors.sources.graphql.discovery import introspection
from connectors.sources.graphql.discovery.catalog import Catalog
from connectors.sources.graphql.discovery.sdl import from_supplied
from connectors.sources.graphql.query.arguments import Role, given
from connectors.sources.graphql.query.syntax import parse_query
from connectors.sources.graphql.query.tree import Query
from connectors.sources.graphql.query.values import Variable, variables_in
from connectors.sources.graphql.refusals import listed, located, rejected
from policy.budgets import Meter
from policy.errors import Code, Refusal
from policy.unshown import Unshown

MAX_DISCOVERY_BYTES = 64 * 2**20
MAX_PROBE_SIZE = 100
_PROBE_SIZES = frozenset(["first", "limit"])


class Probe(Unshown, frozen=True):
    query: Query
    variables: Mapping[str, object]


def check_probe(text: str, values: Mapping[str, object]) -> Probe:
    with located("`discovery.probe_query`"):
        query = parse_query(text)
        sizes = [size for field in query.root.descendants() for size in given(field, Role.SIZE).values()]
        if not (bound := variables_in(sizes) & _PROBE_SIZES):
            raise rejected("the probe is unbounded", "Pass `$first` or `$limit` to the size argument of its list.")
        variables = {name: values[name] for name in query.variables if name in values}
        variables |= {name: _probe_size(values.get(name, query.variables[name].default)) for name in bound}
        needed = {name for name, each in query.variables.items() if each.type.endswith("!") or Variable(name) in sizes}
        if lacking := [f"${name}" for name in needed if variables.get(name, query.variables[name].default) is None]:
            raise rejected(f"there is no value for {listed(lacking)}", "Give it under `discovery` in the variables.")
    return Probe(query, variables)


def _probe_size(wanted: object) -> int:
    return min(wanted, MAX_PROBE_SIZE) if type(wanted) is int and wanted > 0 else 1


class Methods(Unshown, frozen=True):
    """The ways of discovery that the declaration and the policy allow."""

    introspect: bool
    sdl: bytes | None
    probe: Probe | None

    def discover(self, client: GraphQLClient, meter: Meter) -> Catalog | Probe:
        failure = Refusal(Code.INCOMPLETE_DISCOVERY, "Nothing says how this source's schema may be discovered.")
        for query in introspection.QUERIES if self.introspect else ():
            found = _introspect(client, query, meter)
            if isinstance(found, Catalog):
                return found
            failure = found
        if self.sdl is not None:
            return from_supplied(self.sdl)
        if self.probe is None:
            raise failure
        _send(self.probe, client, meter)
        return self.probe


def _introspect(client: GraphQLClient, query: str, meter: Meter) -> Catalog | Refusal:
    """Only the source's own no is returned. An outage is raised, or it would pass for a change of schema."""
    try:
        answer = client.execute(query, {}, meter, own_byte_budget=MAX_DISCOVERY_BYTES)
    except Refusal as refusal:
        if refusal.code is Code.SOURCE_ERROR:
            return refusal
        raise
    if answer.faults or not (answer.data and answer.data.get("__schema")):
        return Refusal(
            Code.INCOMPLETE_DISCOVERY,
            "The source refused introspection, even in its shallowest form.",
            "Check that the account may introspect, supply `discovery.sdl_ref`, or accept a `discovery.probe_query`.",
        )
    return introspection.from_introspection(answer.data, "introspection")


def _send(probe: Probe, client: GraphQLClient, meter: Meter) -> None:
    answer = client.execute(probe.query.text, probe.variables, meter, own_byte_budget=MAX_DISCOVERY_BYTES)
    if not answer.data or (answer.faults and None in answer.data.values()):
        raise Refusal(
            Code.INCOMPLETE_DISCOVERY,
            "The source refused `discovery.probe_query`, so its schema may have changed.",
            "Correct the probe and the operations. The source's own logs hold its error text.",
        )
