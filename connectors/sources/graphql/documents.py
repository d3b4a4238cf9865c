"""The documents behind a GraphQL declaration, each resolved once and checked."""

from collections.abc import Mapping
from copy import deepcopy
from typing import Any, Self

from connectors.secrets.resolver import Resolver
from connectors.sources.graphql.discovery.methods import Methods, check_probe
from connectors.sources.graphql.query.syntax import parse_query
from policy.budgets import Bounds, effective_bounds
from policy.declaration import ExternalGraphConnectorConfig
from policy.documents import validate
from policy.graphql.document import PROFILE_FORMAT, GraphQLPolicy
from policy.profiles import GraphQLAuth, GraphQLConnection
from policy.unshown import Unshown
from policy.variables import Variables


class Documents(Unshown, frozen=True):
    declaration: ExternalGraphConnectorConfig
    connection: GraphQLConnection
    auth: GraphQLAuth | None
    written: Mapping[str, Any]
    """The policy as it is written, or the smallest one if there is none."""
    policy: GraphQLPolicy
    variables: Mapping[str | None, Variables]
    """By reference."""
    methods: Methods

    @classmethod
    def resolve(cls, declaration: ExternalGraphConnectorConfig, resolver: Resolver) -> Self:
        connection = resolver.profile(GraphQLConnection, declaration, "connection_profile_ref")
        auth = resolver.profile(GraphQLAuth, declaration, "auth_profile_ref") if declaration.auth_profile_ref else None
        policy_ref, what = declaration.mapping_policy_ref, "`mapping_policy_ref`"
        written = resolver.document(policy_ref, what) if policy_ref else {"profile_format": PROFILE_FORMAT}
        policy = validate(GraphQLPolicy, written, what)
        variables = _variables(declaration, resolver)
        methods = _methods(declaration, policy, variables[declaration.variables_ref], resolver)
        return cls(declaration, connection, auth, written, policy, variables, methods)

    def bounds(self) -> Bounds:
        limits = self.policy.limits
        return effective_bounds(
            self.declaration,
            discovery_max_depth=self.policy.discovery.max_depth,
            ingest_page_size=limits.page_size,
            ingest_max_records=limits.max_entities,
            ingest_max_pages=limits.max_pages,
            ingest_max_total_bytes=limits.max_total_response_bytes,
        )

    def binding(self, queries: Mapping[str, list[str]]) -> dict[str, object]:
        """`queries` are each operation's normalised texts, the main one first."""
        policy = deepcopy({key: value for key, value in self.written.items() if key != "governance"})
        if probe := self.policy.discovery.probe_query:
            policy["discovery"]["probe_query"] = parse_query(probe).text
        for alias, texts in queries.items():
            operation = policy["operations"][alias]
            for holder, text in zip((operation, *operation.get("optional_field_fallbacks", ())), texts, strict=True):
                holder["query"] = text
        return {
            "endpoint": self.connection.endpoint,
            "account": self.auth.account if self.auth else None,
            "policy": policy if self.declaration.mapping_policy_ref else None,
            "variables": {reference: each.document for reference, each in self.variables.items() if reference},
        }


def _variables(declaration: ExternalGraphConnectorConfig, resolver: Resolver) -> dict[str | None, Variables]:
    found: dict[str | None, Variables] = {}
    for reference in declaration.variables_refs:
        what = (
            "`variables_ref`" if reference == declaration.variables_ref else "a reference in `allowed_variables_refs`"
        )
        found[reference] = Variables.parse(resolver.document(reference, what), what) if reference else Variables()
    return found


def _methods(
    declaration: ExternalGraphConnectorConfig, policy: GraphQLPolicy, variables: Variables, resolver: Resolver
) -> Methods:
    discovery = policy.discovery
    probe = check_probe(discovery.probe_query, variables.discovery) if discovery.probe_query else None
    return Methods(
        introspect=discovery.enabled and (discovery.allow_introspection or declaration.allow_introspection),
        sdl=resolver.raw(discovery.sdl_ref, "`discovery.sdl_ref`") if discovery.sdl_ref else None,
        probe=probe if discovery.enabled else None,
    )
