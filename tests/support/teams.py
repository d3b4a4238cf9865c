"""Teams with nested members, for mappings that sit within another and links that carry properties."""

from tests.support.graphql_server import connection
from tests.support.parts import policy_of

SDL = """
type Query { teams(first: Int!, after: String): TeamConnection }
type TeamConnection { nodes: [Team] pageInfo: PageInfo! }
type PageInfo { endCursor: String hasNextPage: Boolean! }
type Team { id: ID title: String readers: [String] tools(first: Int!): ToolConnection }
type ToolConnection { edges: [Loan] pageInfo: PageInfo! }
type Loan { ticket: ID role: String remark: String node: Tool }
type Tool { id: ID title: String }
"""
_QUERY = """query($first: Int!, $after: String) { teams(first: $first, after: $after) {
    nodes {
        id title readers
        tools(first: 3) { edges { ticket role remark node { id title } } pageInfo { hasNextPage } }
    }
    pageInfo { endCursor hasNextPage }
} }"""


def team(number, *loans, **fields):
    def tools(_info, first):
        return {"edges": loans[:first], "pageInfo": {"hasNextPage": len(loans) > first}}

    return {"id": f"TEAM-{number:04}", "title": f"Team {number}", "tools": tools, **fields}


def loan(number, **fields):
    return {"node": {"id": f"TOOL-{number:04}", "title": f"Tool {number}"}, **fields}


def serve_teams(plant, *teams):
    plant.server.serve(SDL, {"teams": connection(teams)})


def borrows(**keys):
    return {"relation": "BORROWS", "target_type": "Tool", "target_id_path": "tools.edges.node.id", **keys}


def teams_policy(teams=None, tools=None, **keys):
    """With these keys added to its two mappings and to its operation."""
    titled = {"property_allowlist": ["title"]}
    paging = {"next_cursor_path": "teams.pageInfo.endCursor", "has_more_path": "teams.pageInfo.hasNextPage"}
    operation = {
        "query": _QUERY,
        "root_path": "teams",
        "pagination": {"cursor_variable": "after", "page_size_variable": "first", **paging},
        "snapshot_authoritative": True,
        "mappings": {
            "teams": {"records_path": "nodes", **titled, **(teams or {})},
            "tools": {"within": "teams", "records_path": "tools.edges.node", **titled, **(tools or {})},
        },
    }
    return policy_of(list_teams=operation | keys)
