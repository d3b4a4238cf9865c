"""A declared GraphQL source. Opening it resolves its references and checks its policy, and sends it nothing."""

from collections.abc import Generator, Iterator, Mapping
from contextlib import contextmanager
from typing import TYPE_CHECKING

from msgspec import structs
from msgspec.structs import replace

from connectors.secrets.resolver import Resolver
from connectors.sources.contract import Event, Reading, ReadRequest, Source
from connectors.sources.graphql.client import GraphQLClient
from connectors.sources.graphql.discovery.catalog import Catalog
from connectors.sources.graphql.discovery.methods import Probe
from connectors.sources.graphql.documents import Documents
from connectors.sources.graphql.drafting import draft_document
from connectors.sources.graphql.notes import variables_notes
from connectors.sources.graphql.operations import CheckedOperation, check_operations, require_runnable, require_supplied
from connectors.sources.graphql.planner import Planner
from connectors.sources.graphql.prepared import PreparedOperation
from connectors.sources.graphql.reading import read
from connectors.tls import Tls, resolve_tls
from policy.budgets import Meter
from policy.declaration import ExternalGraphConnectorConfig
from policy.documents import validate
from policy.errors import Code, Refusal
from policy.graphql.document import PROFILE_FORMAT, GraphQLPolicy
from policy.mapping import Plan, Recall, no_choice
from policy.unshown import Unshown
from policy.variables import Variables

if TYPE_CHECKING:
    from connectors.sources.graphql.generation.operations import Generated


def open_source(declaration: ExternalGraphConnectorConfig, resolver: Resolver) -> Source:
    return GraphQLSource(Documents.resolve(declaration, resolver), resolve_tls(declaration.tls_profile_ref, resolver))


class GraphQLReading(Unshown, frozen=True):
    plan: Plan
    operations: Mapping[str, PreparedOperation]
    checked: Mapping[str, CheckedOperation]
    variables: Mapping[str | None, Variables]
    client: GraphQLClient

    def read(self, request: ReadRequest, meter: Meter) -> Generator[Event, None, None]:
        if self.plan.obstacle:
            raise self.plan.obstacle
        if request.variables_ref not in self.variables:
            raise Refusal(Code.INVALID_REQUEST, "The declaration does not list that `variables_ref`.")
        variables = self.variables[request.variables_ref]
        require_supplied(self.checked, request.operations, [variables])
        return read(self.client, self.operations, variables, request, meter)


@contextmanager
def _refusing_depth() -> Iterator[None]:
    """A type may be a list of lists that can just be parsed, and no longer be compared or printed."""
    try:
        yield
    except RecursionError:
        hint = "Supply a schema without that type in `discovery.sdl_ref`, and turn introspection off."
        raise Refusal(Code.INCOMPLETE_DISCOVERY, "A type of the schema nests too deeply.", hint) from None


class GraphQLSource:
    def __init__(self, documents: Documents, tls: Tls) -> None:
        self._documents = documents
        self._variables = list(documents.variables.values())
        self._checked = check_operations(documents.policy, self._variables)
        require_runnable(documents.declaration, documents.policy, self._checked, self._variables)
        self.bounds = documents.bounds()
        self.governance = documents.policy.governance
        texts = {alias: [query.text for query in each.queries] for alias, each in self._checked.items()}
        self.binding = documents.binding(texts)
        self._client = GraphQLClient(documents.connection.endpoint, documents.auth, tls)
        self._found: Catalog | Probe | None = None

    @_refusing_depth()
    def discover(self, meter: Meter, recall: Recall | None, standing: Recall = no_choice) -> Reading:
        declaration, policy = self._documents.declaration, self._documents.policy
        if self._checked:
            return self._reading(declaration, policy, self._checked, meter)
        return self._generated_reading(declaration, policy, self._generate(meter, recall), meter)

    @_refusing_depth()
    def draft(self, meter: Meter, standing: Recall = no_choice) -> Mapping[str, object]:
        # The operations that these name are about to be replaced.
        declaration = self._documents.declaration.model_copy(update={"ingest_operation": None})
        policy = self._documents.policy.model_copy(update={"default_operation": None})
        generated = self._generate(meter, None)
        plan = self._generated_reading(declaration, policy, generated, meter).plan
        if plan.obstacle:
            raise plan.obstacle
        return draft_document(self._documents, generated.operations, plan.operations)

    def close(self) -> None:
        self._client.close()

    def _inspect(self, meter: Meter) -> Catalog | Probe:
        self._found = self._found or self._documents.methods.discover(self._client, meter)
        return self._found

    def _reading(
        self,
        declaration: ExternalGraphConnectorConfig,
        policy: GraphQLPolicy,
        checked: Mapping[str, CheckedOperation],
        meter: Meter,
    ) -> GraphQLReading:
        planner = Planner(policy, checked, self._inspect(meter))
        plan = planner.plan(declaration, self.bounds, is_generated=checked is not self._checked)
        plan = structs.replace(plan, notes=(*plan.notes, *variables_notes(self._variables, checked)))
        return GraphQLReading(plan, planner.prepared, checked, self._documents.variables, self._client)

    def _generate(self, meter: Meter, recall: Recall | None) -> "Generated":
        from connectors.sources.graphql.generation.choices import choose
        from connectors.sources.graphql.generation.operations import build

        found = self._inspect(meter)
        if isinstance(found, Probe):
            message = "A probe gives no schema to generate operations from."
            raise Refusal(Code.INCOMPLETE_DISCOVERY, message, "Write `operations`, or supply `discovery.sdl_ref`.")
        schema = found.whole()
        return build(schema, recall or choose(schema, self.bounds).get, self.bounds)

    def _generated_reading(
        self, declaration: ExternalGraphConnectorConfig, policy: GraphQLPolicy, generated: "Generated", meter: Meter
    ) -> GraphQLReading:
        document = {"profile_format": PROFILE_FORMAT, "operations": generated.operations}
        operations = validate(GraphQLPolicy, document, "The generated policy").operations
        policy = policy.model_copy(update={"operations": operations})
        reading = self._reading(declaration, policy, check_operations(policy, self._variables), meter)
        obstacle = reading.plan.obstacle if operations else _nothing_to_generate(generated.notes)
        notes = (*generated.notes, *reading.plan.notes)
        return replace(
            reading, plan=structs.replace(reading.plan, choices=generated.choices, notes=notes, obstacle=obstacle)
        )


def _nothing_to_generate(notes: tuple[str, ...]) -> Refusal:
    return Refusal(
        Code.QUERY_REJECTED,
        " ".join(("No root list has keys and needs no arguments, so no operation could be generated.", *notes)),
        "Write `operations` in a policy document, and name it in `mapping_policy_ref`.",
    )
