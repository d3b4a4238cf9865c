"""Written operations on published schemas, with the default bounds."""

import pytest
from graphql import build_schema, execute_sync, parse

from connectors.sources.graphql.discovery.introspection import QUERIES, from_introspection
from connectors.sources.graphql.discovery.sdl import from_supplied
from tests.support.graphql_plans import PAGE_INFO, cursor_paging, plain, plan_of

pytestmark = pytest.mark.corpus
ORGANIZATION = {"variables": {"login": "example"}}


def relay(variables, template, path, **mapping):
    query = f"query($first: Int!, $after: String {variables}) {{ {template} }}"
    query = query.replace("PAGED", "first: $first, after: $after").replace("INFO", PAGE_INFO)
    return plain(query, path, **{"records_path": "nodes", **mapping}) | {"pagination": cursor_paging(path)}


def link(relation, target, path, **keys):
    return {"relation": relation, "target_type": target, "target_id_path": path, **keys}


REPOSITORIES = relay(
    "$login: String!",
    "organization(login: $login) { repositories(PAGED, orderBy: {field: NAME, direction: ASC}) "
    "{ nodes { id name visibility url createdAt } INFO } }",
    "organization.repositories",
    property_allowlist=["name", "visibility", "url", "createdAt"],
)
TEAMS = relay(
    "$login: String!",
    "organization(login: $login) { teams(PAGED) { nodes { id name "
    "members(first: 100) { edges { role node { id } } INFO } } INFO } }",
    "organization.teams",
    links=[link("HAS_MEMBER", "User", "members.edges.node.id", property_allowlist=["role"])],
)
ISSUES = relay(
    "$id: ID!",
    "node(id: $id) { ... on Repository { issues(PAGED, states: [OPEN]) "
    "{ nodes { id title state author { __typename login ... on Node { id } } } INFO } } }",
    "node.issues",
    property_allowlist=["title", "state"],
    links=[
        link("IN", "Repository", "$parent.id"),
        link("OPENED_BY", None, "author.id", target_type_path="author.__typename"),
    ],
) | {"for_each": {"operation": "repositories", "variables": {"id": "id"}}}
GITHUB = {"repositories": REPOSITORIES, "teams": TEAMS, "issues": ISSUES}


@pytest.fixture(scope="module")
def github(corpus):
    return [(corpus / "graphql-github" / name).read_text("utf-8") for name in ("schema.old.graphql", "schema.graphql")]


def test_github_plans_and_node_brings_only_the_type_that_is_selected(github):
    plan = plan_of(GITHUB, sdl=github[1], **ORGANIZATION)
    assert plan.default_operations == ("repositories", "issues", "teams")
    assert plan.schema.type_count < 30
    assert ("PullRequest",) not in plan.schema.elements


def test_a_change_in_a_reached_type_is_drift_unless_only_the_selection_counts(github):
    old, new = (plan_of(GITHUB, sdl=sdl, **ORGANIZATION).schema.elements for sdl in github)
    assert ("Issue", "subIssues") in new.keys() - old.keys()
    narrow = {"policy": {"discovery": {"drift_scope": "selection"}}, **ORGANIZATION}
    old, new = (plan_of(GITHUB, sdl=sdl, **narrow).schema for sdl in github)
    assert old == new


def test_a_change_elsewhere_is_not_drift(github):
    licences = plain("{ licenses { id name permissions { key } } }", "licenses", property_allowlist=["name"])
    old, new = (plan_of(licences, sdl=sdl).schema for sdl in github)
    assert old == new


def test_every_github_type_is_the_same_by_sdl_and_by_introspection(github):
    result = execute_sync(build_schema(github[1], assume_valid=True), parse(QUERIES[0])).data
    live, supplied = from_introspection(result, "introspection"), from_supplied(github[1].encode())
    assert len(supplied.names) > 1500
    for name in supplied.names:
        one, other = live.get(name), supplied.get(name)
        assert (one.kind, one.fields, one.members) == (other.kind, other.fields, other.members)


PRODUCTS = relay(
    "",
    "products(PAGED, sortKey: ID) { edges { node { id title tags updatedAt "
    "priceRange { minVariantPrice { amount currencyCode } } collections(first: 20) { nodes { id } INFO } } } INFO }",
    "products",
    records_path="edges.node",
    property_allowlist=["title", "tags", "updatedAt", "priceRange"],
    links=[link("IN", "Collection", "collections.nodes.id")],
)
ORDERS = relay(
    "",
    "customer { orders(PAGED) { nodes { id processedAt totalPrice { amount } "
    "lineItems(first: 50) { nodes { productId quantity } INFO } } INFO } }",
    "customer.orders",
    property_allowlist=["processedAt", "totalPrice.amount"],
    links=[link("CONTAINS", "Product", "lineItems.nodes.productId", property_allowlist=["quantity"])],
)


@pytest.mark.parametrize(
    ("name", "operation", "kind"),
    [("storefront.json", PRODUCTS, "Product"), ("customer-account.json", ORDERS, "Order")],
)
def test_shopify_plans_from_its_published_introspection(corpus, name, operation, kind):
    plan = plan_of(operation, sdl=(corpus / "graphql-shopify" / name).read_text("utf-8"))
    assert (plan.operations[0].rules[0].identity.kind, plan.schema.complete) == (kind, True)


def test_hasura_s_where_brings_only_the_fields_that_are_supplied(corpus):
    query = (
        "query($limit: Int!, $offset: Int!, $where: books_bool_exp) { books(limit: $limit, offset: $offset, "
        "where: $where, order_by: {id: asc}) { id title rating created_at cached_tags "
        "contributions(limit: 20) { author_id } } }"
    )
    allowed = ["title", "rating", "created_at", "cached_tags.Genre"]
    operation = plain(
        query, "books", property_allowlist=allowed, links=[link("BY", "authors", "contributions.author_id")]
    )
    plan = plan_of(
        operation | {"pagination": {"page_size_variable": "limit", "offset_variable": "offset"}},
        sdl=(corpus / "graphql-hardcover-hasura" / "schema.graphql").read_text("utf-8"),
        variables={"where": {"pages": {"_gt": 100}}},
    )
    assert plan.schema.type_count < 15
    assert [name for name in plan.schema.elements if name[0] == "books_bool_exp" and name[1:]] == [
        ("books_bool_exp", "pages")
    ]
    assert [each.source.kind for each in plan.operations[0].rules[0].properties] == ["text", "float", "date", "other"]
