"""Generates operations for a schema, and reads an exported graph in a test's own terms."""

from collections import Counter

from graphql import GraphQLSchema, build_schema, parse, validate

from connectors.sources.graphql.generation.choices import choose
from connectors.sources.graphql.generation.operations import build
from policy.budgets import effective_bounds
from policy.declaration import ExternalGraphConnectorConfig
from tests.support.graphql_plans import discovered

NO_OPERATIONS = {"profile_format": "graphql-document-policy/v1"}
PAGE_INFO = "type PageInfo { endCursor: String, hasNextPage: Boolean! }"
PAGED = "(first: Int, after: String)"


def relay(name, edge=""):
    """The SDL of `<name>Connection`, with `nodes` and `edges`."""
    return f"""
    type {name}Connection {{ nodes: [{name}], edges: [{name}Edge], pageInfo: PageInfo!, totalCount: Int }}
    type {name}Edge {{ cursor: String!, node: {name} {edge} }}
    """


def bounds_of(**declared):
    declaration = ExternalGraphConnectorConfig(
        name="any", source_alias="any", backend="graphql", connection_profile_ref="env://ANY", **declared
    )
    return effective_bounds(declaration)


def generated_from(schema, **declared):
    """Checks what holds for every schema: the queries are valid, and the used choices alone give the same again."""
    schema, bounds = GraphQLSchema(**{**schema.to_kwargs(), "assume_valid": True}), bounds_of(**declared)
    generated = build(schema, choose(schema, bounds).get, bounds)
    assert build(schema, generated.choices.get, bounds) == generated
    for alias, operation in generated.operations.items():
        assert validate(schema, parse(operation["query"])) == [], alias
    return generated


def generate(sdl, **declared):
    """Also checks that the gateway can plan the result within its bounds."""
    generated = generated_from(build_schema(sdl), **declared)
    if generated.operations:
        plan = discovered(NO_OPERATIONS, sdl=sdl, **declared).plan
        assert plan.obstacle is None, plan.obstacle
    return generated


def noted(generated, reason):
    """The names in the note that holds these words."""
    return [name for note in generated.notes if reason in note for name in note.split(": ", 1)[1].split("`")[1::2]]


def counted_links(graph, label=lambda node: node["type"]):
    """Each link as the label of its start, its relation, the label of its end and its properties' values."""
    nodes, edges = graph
    labels = {node["id"]: label(node) for node in nodes}
    return Counter(
        (labels[edge["source"]], edge["type"], labels[edge["target"]], *edge["properties"].values()) for edge in edges
    )


def counted_types(graph):
    return Counter(node["type"] for node in graph[0])
