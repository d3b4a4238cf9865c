"""Opens a declared GraphQL source: resolves its references and checks its policy, sending it nothing."""

from collections.abc import Generator, Mapping
from copy import deepcopy
from dataclasses import dataclass, replace
from typing import TYPE_CHECKING, Any

from connectors.secrets.resolver import Resolver
from connectors.sources.contract import Batch, Completion, Reading, ReadRequest, Source
from connectors.sources.graphql.client import GraphQLClient
from connectors.sources.graphql.discovery.catalog import Catalog
from connectors.sources.graphql.discovery.methods import Methods, Probe, check_probe
from connectors.sources.graphql.notes import variables_notes
from connectors.sources.graphql.operations import (
    CheckedOperation,
    check_operations,
    default_operations,
    require_watermarks,
)
from connectors.sources.graphql.planner import Planner
from connectors.sources.graphql.prepared import PreparedOperation
from connectors.sources.graphql.query.syntax import parse_query
from connectors.tls import resolve_tls
from policy.budgets import Bounds, Meter, effective_bounds
from policy.declaration import ExternalGraphConnectorConfig
from policy.documents import D, validate
from policy.errors import Code, Refusal
from policy.graphql.document import PROFILE_FORMAT, GraphQLPolicy
from policy.mapping import Plan, Recall
from policy.profiles import GraphQLAuth, GraphQLConnection, Variables

if TYPE_CHECKING:
    from connectors.sources.graphql.generation.operations import Generated


def open_source(declaration: ExternalGraphConnectorConfig, resolver: Resolver) -> Source:
    return GraphQLSource(declaration, resolver)


@dataclass(frozen=True, slots=True, repr=False)
class GraphQLReading:
    plan: Plan
    operations: Mapping[str, PreparedOperation]
    checked: Mapping[str, CheckedOperation]
    variables: Mapping[str | None, Variables]
    client: GraphQLClient

    def read(self, request: ReadRequest, meter: Meter) -> Generator[Batch | Completion, None, None]:
        from connectors.sources.graphql.reading import read

        if self.plan.obstacle:
            raise self.plan.obstacle
        if request.variables_ref not in self.variables:
            raise Refusal(Code.INVALID_REQUEST, "The declaration does not list that `variables_ref`.")
        variables = self.variables[request.variables_ref]
        needed = set(request.operations)
        for operation in reversed(list(self.checked.values())):
            needed.update(filter(None, [operation.spec.parent] if operation.alias in needed else ()))
        for alias, operation in self.checked.items():
            if alias in needed or (operation.spec.continues and operation.spec.parent in needed):
                operation.require_variables(variables.for_operation(alias))
        return read(self.client, self.operations, variables, request, meter)


class GraphQLSource:
    def __init__(self, declaration: ExternalGraphConnectorConfig, resolver: Resolver) -> None:
        def load(model: type[D], reference: str, what: str) -> D:
            return validate(model, resolver.document(reference, what), what)

        self._declaration = declaration
        connection = load(GraphQLConnection, declaration.connection_profile_ref, "`connection_profile_ref`")
        auth_ref, policy_ref = declaration.auth_profile_ref, declaration.mapping_policy_ref
        auth = load(GraphQLAuth, auth_ref, "`auth_profile_ref`") if auth_ref else None
        what = "`mapping_policy_ref`"
        self._written = resolver.document(policy_ref, what) if policy_ref else {"profile_format": PROFILE_FORMAT}
        self._policy = validate(GraphQLPolicy, self._written, what)
        self._variables = _resolve_variables(declaration, resolver)
        self._checked = check_operations(self._policy, list(self._variables.values()))
        self._require_runnable()
        self._methods = self._allowed_methods(resolver)
        self._found: Catalog | Probe | None = None

        self.bounds = _bounds(declaration, self._policy)
        self.governance = self._policy.governance
        self.binding: Mapping[str, object] = {
            "endpoint": connection.endpoint,
            "account": auth.account if auth else None,
            "policy": self._normalised() if policy_ref else None,
            "variables": {reference: each.document for reference, each in self._variables.items() if reference},
        }
        self._client = GraphQLClient(connection.endpoint, auth, resolve_tls(declaration.tls_profile_ref, resolver))

    def discover(self, meter: Meter, recall: Recall | None) -> Reading:
        if not self._checked:
            return self._generated(self._declaration, meter, recall)[0]
        return self._reading(self._declaration, self._policy, self._checked, meter)

    def draft(self, meter: Meter) -> Mapping[str, object]:
        from connectors.sources.graphql.drafting import draft_document

        reading, generated = self._generated(self._declaration.model_copy(update={"ingest_operation": None}), meter)
        if reading.plan.obstacle:
            raise reading.plan.obstacle
        written = self._written
        if self._methods.introspect and "discovery" not in written:
            written = {**written, "discovery": {"allow_introspection": True}}
        group = f"{self._declaration.source_alias}-readers"
        return draft_document(written, generated.operations, reading.plan.operations, group)

    def close(self) -> None:
        self._client.close()

    def _inspect(self, meter: Meter) -> Catalog | Probe:
        self._found = self._found or self._methods.discover(self._client, meter)
        return self._found

    def _reading(
        self,
        declaration: ExternalGraphConnectorConfig,
        policy: GraphQLPolicy,
        checked: Mapping[str, CheckedOperation],
        meter: Meter,
    ) -> GraphQLReading:
        planner = Planner(policy, checked, self._inspect(meter))
        plan = planner.plan(declaration, self.bounds, is_generated=policy is not self._policy)
        plan = replace(plan, notes=(*plan.notes, *variables_notes(self._variables.values(), checked)))
        return GraphQLReading(plan, planner.prepared, checked, self._variables, self._client)

    def _generated(
        self, declaration: ExternalGraphConnectorConfig, meter: Meter, recall: Recall | None = None
    ) -> "tuple[GraphQLReading, Generated]":
        from connectors.sources.graphql.generation.choices import choose
        from connectors.sources.graphql.generation.operations import build

        found = self._inspect(meter)
        if isinstance(found, Probe):
            message = "A probe gives no schema to generate operations from."
            raise Refusal(Code.INCOMPLETE_DISCOVERY, message, "Write `operations`, or supply `discovery.sdl_ref`.")
        schema = found.whole()
        generated = build(schema, recall or choose(schema, self.bounds).get, self.bounds)
        default = None if self._checked else self._policy.default_operation
        document = {**self._written, "operations": generated.operations, "default_operation": None}
        policy = validate(GraphQLPolicy, document, "The generated policy").model_copy(
            update={"default_operation": default}
        )
        reading = self._reading(declaration, policy, check_operations(policy, list(self._variables.values())), meter)
        plan = reading.plan
        obstacle = plan.obstacle if generated.operations else _nothing_to_generate()
        plan = replace(plan, choices=generated.choices, notes=(*generated.notes, *plan.notes), obstacle=obstacle)
        return replace(reading, plan=plan), generated

    def _require_runnable(self) -> None:
        aliases = default_operations(self._declaration, self._policy) if self._checked else ()
        if self._declaration.sync_mode == "cdc":
            require_watermarks(aliases, self._policy)
        for alias in aliases:
            self._checked[alias].require_variables(*self._checked[alias].supplied.documents)

    def _allowed_methods(self, resolver: Resolver) -> Methods:
        discovery = self._policy.discovery
        values = self._variables[self._declaration.variables_ref].discovery
        probe = check_probe(discovery.probe_query, values) if discovery.probe_query else None
        return Methods(
            introspect=discovery.enabled and (discovery.allow_introspection or self._declaration.allow_introspection),
            sdl=resolver.raw(discovery.sdl_ref, "`discovery.sdl_ref`") if discovery.sdl_ref else None,
            probe=probe if discovery.enabled else None,
        )

    def _normalised(self) -> dict[str, Any]:
        document: dict[str, Any] = deepcopy(self._written)
        document.pop("governance", None)
        if probe := self._policy.discovery.probe_query:
            document["discovery"]["probe_query"] = parse_query(probe).text
        for alias, checked in self._checked.items():
            operation = document["operations"][alias]
            holders = (operation, *operation.get("optional_field_fallbacks", ()))
            for holder, query in zip(holders, checked.queries, strict=True):
                holder["query"] = query.text
        return document


def _resolve_variables(declaration: ExternalGraphConnectorConfig, resolver: Resolver) -> dict[str | None, Variables]:
    found: dict[str | None, Variables] = {}
    for reference in declaration.variables_refs:
        what = "`variables_ref`" if reference == declaration.variables_ref else "One of `allowed_variables_refs`"
        found[reference] = Variables.parse(resolver.document(reference, what), what) if reference else Variables()
    return found


def _bounds(declaration: ExternalGraphConnectorConfig, policy: GraphQLPolicy) -> Bounds:
    return effective_bounds(
        declaration,
        discovery_max_depth=policy.discovery.max_depth,
        ingest_page_size=policy.limits.page_size,
        ingest_max_records=policy.limits.max_entities,
        ingest_max_pages=policy.limits.max_pages,
        ingest_max_total_bytes=policy.limits.max_total_response_bytes,
    )


def _nothing_to_generate() -> Refusal:
    return Refusal(
        Code.QUERY_REJECTED,
        "The schema has no root list that can be read without arguments, so no operation could be generated.",
        "Write `operations` in a policy document, and name it in `mapping_policy_ref`.",
    )
