"""A small catalogue of parts, with the policy that reads it."""

import copy

from tests.support.graphql_server import GraphQLServer, connection

SDL = """
scalar JSON
type Query { parts(first: Int!, after: String, site: String, since: String): PartConnection }
type PartConnection { nodes: [Part] pageInfo: PageInfo! }
type PageInfo { endCursor: String hasNextPage: Boolean! }
type Part {
  id: ID title: String cost: Float ownerEmail: String updatedAt: String readers: [String] extra: JSON uses: [Part]
}
"""
_POLICY = {
    "profile_format": "graphql-document-policy/v1",
    "governance": {"retention": "P90D", "tenant": "plant", "access": {"group_ids": ["maintenance"]}},
    "operations": {
        "list_parts": {
            "query": """query($first: Int!, $after: String, $site: String, $since: String) {
                parts(first: $first, after: $after, site: $site, since: $since) {
                    nodes { id title cost ownerEmail updatedAt readers extra uses { id } }
                    pageInfo { endCursor hasNextPage }
                }
            }""",
            "root_path": "parts",
            "pagination": {
                "cursor_variable": "after",
                "page_size_variable": "first",
                "next_cursor_path": "parts.pageInfo.endCursor",
                "has_more_path": "parts.pageInfo.hasNextPage",
            },
            "snapshot_authoritative": True,
            "mappings": {
                "entities": {
                    "records_path": "nodes",
                    "entity_type": "Part",
                    "property_allowlist": ["title", "cost", "ownerEmail", "extra"],
                    "links": [{"relation": "USES", "target_type": "Part", "target_id_path": "uses.id"}],
                }
            },
        }
    },
}


def policy(operation=None, mapping=None, **top):
    """The policy, with these keys replaced in its operation, its mapping and at the top."""
    document = copy.deepcopy(_POLICY) | top
    document["operations"]["list_parts"]["mappings"]["entities"].update(mapping or {})
    document["operations"]["list_parts"].update(operation or {})
    return document


def part(number, **fields):
    """Each part but the first uses the one before it."""
    return {
        "id": f"PRT-{number:04}",
        "title": f"Valve {number}",
        "cost": number + 0.5,
        "ownerEmail": f"owner{number % 3}@plant.example",
        "uses": [{"id": f"PRT-{number - 1:04}"}] if number else [],
        **fields,
    }


def parts_server(parts, **options):
    """Serves the list as it is at each request."""
    return GraphQLServer(SDL, {"parts": connection(parts)}, **options)


def titles(home):
    return sorted(node["properties"].get("title") for node in home.graph()[0])
