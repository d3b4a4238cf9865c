"""The catalog workload: its schema, the one query that reads it, and Graphwarden's policy for it."""

PAGE_SIZE = 1000
DEFAULT_RECORDS = 200_000
STATUSES = ("PLANNED", "ACTIVE", "DEPRECATED", "RETIRED")
VALUE_FIELDS = ("title", "description", "status", "quantity", "price", "inStock", "updatedAt", "version", "ownerEmail")
LINKS = {"DEPENDS_ON": "dependsOn", "PART_OF": "partOf"}

SDL = f"""
scalar DateTime
enum Status {{ {" ".join(STATUSES)} }}
type Item {{
  id: ID!
  title: String!
  description: String!
  status: Status!
  quantity: Int!
  price: Float!
  inStock: Boolean!
  updatedAt: DateTime!
  version: String!
  ownerEmail: String!
  dependsOn: Item!
  partOf: Item!
}}
type PageInfo {{ endCursor: String, hasNextPage: Boolean! }}
type ItemConnection {{ nodes: [Item!]!, pageInfo: PageInfo! }}
type Query {{ items(first: Int!, after: String): ItemConnection! }}
"""

QUERY = f"""
query($first: Int!, $after: String) {{
  items(first: $first, after: $after) {{
    nodes {{ id {" ".join(VALUE_FIELDS)} dependsOn {{ id }} partOf {{ id }} }}
    pageInfo {{ endCursor hasNextPage }}
  }}
}}
"""


def paged_policy(query: str, root_path: str, mapping: dict[str, object]) -> dict[str, object]:
    """A written policy with one operation, which pages the Relay connection at `root_path`."""
    operation = {
        "query": query,
        "root_path": root_path,
        "pagination": {
            "cursor_variable": "after",
            "page_size_variable": "first",
            "next_cursor_path": f"{root_path}.pageInfo.endCursor",
            "has_more_path": f"{root_path}.pageInfo.hasNextPage",
        },
        "snapshot_authoritative": True,
        "mappings": {"entities": {"records_path": "nodes", "id_path": "id", **mapping}},
    }
    return {
        "profile_format": "graphql-document-policy/v1",
        "discovery": {"allow_introspection": True},
        "governance": {"access": {"group_ids": ["platform"]}},
        "operations": {"list_all": operation},
    }


POLICY = paged_policy(
    QUERY,
    "items",
    {
        "entity_type": "Item",
        "property_allowlist": VALUE_FIELDS,
        "version_path": "version",
        "links": [
            {"relation": relation, "target_type": "Item", "target_id_path": f"{field}.id"}
            for relation, field in LINKS.items()
        ],
    },
)
