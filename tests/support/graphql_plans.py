"""Opens GraphQL sources from documents held in memory. With a supplied schema, no server is needed."""

import json
from contextlib import closing
from functools import cache
from pathlib import Path

import pytest

from connectors.certificates import DevAuthority
from connectors.secrets.resolver import Resolver
from connectors.secrets.settings import VaultSettings
from connectors.sources.graphql.source import open_source
from policy.budgets import Meter
from policy.declaration import ExternalGraphConnectorConfig
from policy.errors import Refusal

SDL = """
scalar DateTime
scalar JSON
scalar URI
interface Node { id: ID! }
interface Actor { login: String! }
enum Status { ACTIVE RETIRED }
enum Order { NAME COST }
input Range { min: Int, max: Int }
input PartFilter { status: Status, cost: Range, site: String, maker: MakerFilter, old: Int @deprecated }
input MakerFilter { name: String }
input Paging { limit: Int, start: Int }
type PageInfo { endCursor: String, startCursor: String, hasNextPage: Boolean!, hasPreviousPage: Boolean! }
type User implements Node & Actor { id: ID!, login: String!, name: String, email: String, profile: Profile }
type Bot implements Node & Actor { id: ID!, login: String! }
type Profile { name: String, city: String }
type Maker implements Node { id: ID!, name: String }
type Section { title: String, level: Int, content: String, heading: String, editor: String }
type Body { frontmatter: JSON, sections: [Section!]! }
type Part implements Node {
  id: ID!, code: String, title: String, cost: Float, status: Status, ownerEmail: String, updatedAt: DateTime
  url: URI, meta: JSON, tags: [String!], usesIds: [ID!], parentId: ID, readers: [String!], text: String
  author: Actor, maker: Maker, uses: [Part!]!, children: [Part!]!, document: Body
  images(size: Int): [Section!], top(limit: Int): [Part!]!
  members(first: Int, after: String, last: Int, before: String): MemberConnection!
}
type MemberEdge { cursor: String!, role: String, since: DateTime, node: User }
type MemberConnection { edges: [MemberEdge!]!, nodes: [User!]!, pageInfo: PageInfo!, totalCount: Int }
type PartEdge { cursor: String!, node: Part }
type PartConnection {
  edges: [PartEdge!]!, nodes: [Part!]!, parts: [Part!]!, facets: [Section!], pageInfo: PageInfo!, totalCount: Int
}
type PartPage { items: [Part!]!, total: Int }
type Dependency { sourceId: ID!, targetId: ID!, kind: String, provider: Maker }
type Estate { id: ID!, units: [Part!]!, apps: [Maker!]!, dependencies: [Dependency!]! }
union Found = Part | User | Maker
type Query {
  parts(
    first: Int, after: String, last: Int, before: String, filter: PartFilter, order: Order, since: DateTime
    search: String, legacy: Int @deprecated
  ): PartConnection!
  partList(limit: Int, offset: Int, where: PartFilter): [Part!]!
  partPage(limit: Int, offset: Int): PartPage!
  nested(pagination: Paging): [Part!]!
  numbered(page: Int): PartPage!
  allParts(site: String): [Part!]!
  part(id: ID!): Part
  node(id: ID!): Node
  search: [Found!]!
  estate: Estate
}
"""
PAGE_INFO = "pageInfo { endCursor hasNextPage }"


def cursor_paging(path="parts"):
    return {
        "cursor_variable": "after",
        "page_size_variable": "first",
        "next_cursor_path": f"{path}.pageInfo.endCursor",
        "has_more_path": f"{path}.pageInfo.hasNextPage",
    }


def paged(fields="id title", *, arguments="", variables="", **mapping):
    """An operation that pages `parts`, with one mapping, `entities`."""
    field = f"parts(first: $first, after: $after {arguments}) {{ nodes {{ {fields} }} {PAGE_INFO} }}"
    return {
        "query": f"query($first: Int!, $after: String {variables}) {{ {field} }}",
        "root_path": "parts",
        "pagination": cursor_paging(),
        "snapshot_authoritative": True,
        "mappings": {"entities": {"records_path": "nodes", **mapping}},
    }


def plain(query, root_path, **mapping):
    return {"query": query, "root_path": root_path, "snapshot_authoritative": True, "mappings": {"entities": mapping}}


def policy_of(operations, **keys):
    """`operations` is one operation, which is then called `main`, or several by alias."""
    named = {"main": operations} if "query" in operations else operations
    return {"profile_format": "graphql-document-policy/v1", "operations": named, **keys}


def opened(policy, *, sdl=None, server=None, variables=None, secrets=None, **declared):
    """With `sdl`, the policy gets an `sdl_ref` to it."""
    endpoint = server.url if server else "https://parts.example.test/graphql"
    documents = {"CONNECTION": {"profile_format": "graphql-connection/v1", "endpoint": endpoint}, **(secrets or {})}
    if sdl is not None:
        policy = {**policy, "discovery": {"sdl_ref": "env://SDL", **policy.get("discovery", {})}}
        documents["SDL"] = sdl
    tls = {"ca_bundle_pem": (server or _any_authority()).ca_pem.decode()}
    for key, document in (("mapping_policy_ref", policy), ("variables_ref", variables), ("tls_profile_ref", tls)):
        if document is not None:
            documents[key.upper()] = document
            declared[key] = f"env://{key.upper()}"
    environ = {name: text if isinstance(text, str) else json.dumps(text) for name, text in documents.items()}
    declaration = ExternalGraphConnectorConfig(
        name="parts", source_alias="plant", backend="graphql", connection_profile_ref="env://CONNECTION", **declared
    )
    return closing(open_source(declaration, Resolver(Path("no-secrets"), environ, VaultSettings())))


def discovered(policy, recall=None, **options):
    with opened(policy, **options) as source:
        return source.discover(Meter(source.bounds), recall)


def reading_of(operations, *, sdl=SDL, policy=None, **options):
    return discovered(policy_of(operations, **(policy or {})), sdl=sdl, **options)


def plan_of(operations, **options):
    """A plan that must have no obstacle."""
    plan = reading_of(operations, **options).plan
    assert plan.obstacle is None, plan.obstacle
    return plan


def prepared(operations, alias="main", **options):
    reading = reading_of(operations, **options)
    assert reading.plan.obstacle is None, reading.plan.obstacle
    return reading.operations[alias]


def rule_of(operation, alias="entities", **options):
    return next(rule for each in plan_of(operation, **options).operations for rule in each.rules if rule.alias == alias)


def obstacle_of(operations, **options):
    obstacle = reading_of(operations, **options).plan.obstacle
    assert obstacle is not None
    return obstacle


def refusal_on_opening(operations, *, policy=None, **options):
    with pytest.raises(Refusal) as caught, opened(policy_of(operations, **(policy or {})), **options):
        pass
    return caught.value


@cache
def _any_authority():
    """Loading the system's trust would take most of each test's time."""
    return DevAuthority.create()
