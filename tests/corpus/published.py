"""The public schemas in the corpus, each built once."""

import json
from functools import cache

from graphql import build_client_schema, build_schema

COUNTRIES = "graphql-countries/schema.graphql"
SWAPI = "graphql-swapi/schema.graphql"
GITHUB = "graphql-github/schema.graphql"
GITHUB_OLD = "graphql-github/schema.old.graphql"
HASURA = "graphql-hardcover-hasura/schema.graphql"
STOREFRONT = "graphql-shopify/storefront.json"
CUSTOMER_ACCOUNT = "graphql-shopify/customer-account.json"


@cache
def schema_at(path):
    if path.suffix == ".json":
        introspection = data_at(path)
        return build_client_schema(introspection.get("data", introspection), assume_valid=True)
    return build_schema(path.read_text(encoding="utf-8"), assume_valid=True)


def data_at(path):
    return json.loads(path.read_bytes())
