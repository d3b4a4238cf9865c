"""The ways in which real APIs hold and page their lists."""

import pytest

from tests.support.generated import PAGE_INFO, PAGED, generate, noted, relay

TOOL = "type Tool { id: ID!, weight: Int }"
TOOLS = "tools(first: $first, after: $after)"
INFO = "pageInfo { endCursor hasNextPage }"
EDGE = "type Edge { node: Tool, cursor: String }"


@pytest.mark.parametrize(
    ("wrapper", "selected", "records_path"),
    [
        (relay("Tool"), "nodes { id weight }", "nodes"),
        (
            f"{EDGE} type ToolConnection {{ edges: [Edge], pageInfo: PageInfo }}",
            "edges { node { id weight } }",
            "edges.node",
        ),
        (
            f"{EDGE} type ToolConnection {{ edges: [Edge], tools: [Tool], pageInfo: PageInfo }}",
            "tools { id weight }",
            "tools",
        ),
        (
            f"{EDGE} type ToolConnection {{ edges: [Edge], promoted: [Tool], pageInfo: PageInfo }}",
            "edges { node { id weight } }",
            "edges.node",
        ),
    ],
    ids=["nodes", "edges", "named list", "a list of something else"],
)
def test_relay_connections_are_paged_by_cursor(wrapper, selected, records_path):
    tools = generate(f"{TOOL} {PAGE_INFO} {wrapper} type Query {{ tools{PAGED}: ToolConnection }}").operations["tools"]

    assert tools == {
        "query": f"query($first: Int!, $after: String) {{ {TOOLS} {{ {selected} {INFO} }} }}",
        "root_path": "tools",
        "pagination": {
            "page_size_variable": "first",
            "cursor_variable": "after",
            "next_cursor_path": "tools.pageInfo.endCursor",
            "has_more_path": "tools.pageInfo.hasNextPage",
        },
        "snapshot_authoritative": True,
        "mappings": {
            "tool": {
                "records_path": records_path,
                "id_path": "id",
                "entity_type": "Tool",
                "property_allowlist": ["weight"],
            }
        },
    }


@pytest.mark.parametrize(
    ("field", "types", "query", "is_complete"),
    [
        (": [Tool!]!", "", "query { tools { id weight } }", True),
        ("(site: String, active: Boolean! = true): [Tool]", "", "query { tools { id weight } }", True),
        (
            "(limit: Int, offset: Int): ToolPage",
            "type ToolPage { items: [Tool], total: Int }",
            "query($limit: Int!, $offset: Int!) { tools(limit: $limit, offset: $offset) { items { id weight } } }",
            True,
        ),
        (
            "(take: Int, skip: Int, orderBy: Order): [Tool]",
            "enum Way { asc desc } input Order { id: Way, weight: Way }",
            "query($take: Int!, $skip: Int!) { tools(take: $take, skip: $skip, orderBy: {id: asc}) { id weight } }",
            True,
        ),
        (
            "(limit: Int, nextToken: String): Found",
            "type Found { items: [Tool], nextToken: String }",
            "query($limit: Int!, $nextToken: String) "
            "{ tools(limit: $limit, nextToken: $nextToken) { items { id weight } nextToken } }",
            True,
        ),
        (
            "(pagination: Paging): [Tool]",
            "input Paging { limit: Int, start: Int, page: Int, pageSize: Int }",
            "query($limit: Int!, $start: Int!) { tools(pagination: {limit: $limit, start: $start}) { id weight } }",
            True,
        ),
        (
            "(first: Int!, after: Cursor): ToolConnection",
            f"scalar Cursor {PAGE_INFO} {relay('Tool')}",
            f"query($first: Int!, $after: Cursor) {{ {TOOLS} {{ nodes {{ id weight }} {INFO} }} }}",
            True,
        ),
        ("(limit: Int = 10): [Tool]", "", "query($limit: Int!) { tools(limit: $limit) { id weight } }", False),
        ("(page: Int): Found", "type Found { results: [Tool] }", "query { tools { results { id weight } } }", False),
        (
            ": ToolConnection",
            f"{PAGE_INFO} {relay('Tool')}",
            f"query {{ tools {{ nodes {{ id weight }} {INFO} }} }}",
            False,
        ),
    ],
    ids=[
        "plain",
        "filters",
        "items",
        "take",
        "token",
        "container",
        "own cursor",
        "limit",
        "page number",
        "no arguments",
    ],
)
def test_a_root_list_is_authoritative_only_if_it_is_read_to_its_end(field, types, query, is_complete):
    generated = generate(f"{TOOL} {types} type Query {{ tools{field} }}")

    assert generated.operations["tools"]["query"] == query
    assert generated.operations["tools"]["snapshot_authoritative"] is is_complete
    assert noted(generated, "first page") == ([] if is_complete else ["Query.tools"])


HASURA = """
enum order_by { asc desc }
input sites_order_by { id: order_by }
input stock_order_by { site_id: order_by, bin: order_by }
type sites { id: Int!, stock(limit: Int, offset: Int): [stock!]!, stock_aggregate: stock_aggregate! }
type stock { site_id: Int!, bin: Int!, amount: Int, site: sites }
type stock_aggregate { nodes: [stock!]! }
type Query {
  sites(limit: Int, offset: Int, order_by: [sites_order_by!]): [sites!]!
  sites_by_pk(id: Int!): sites
  stock(limit: Int, offset: Int, order_by: [stock_order_by!]): [stock!]!
  stock_aggregate(limit: Int, offset: Int): stock_aggregate!
  stock_by_pk(site_id: Int!, bin: Int!): stock
}
"""


def test_hasura_tables_are_ordered_by_their_primary_key_and_linked_from_the_many_side():
    generated = generate(HASURA)

    assert list(generated.operations) == ["sites", "stock"]
    assert "order_by: [{id: asc}]) { id }" in generated.operations["sites"]["query"]
    assert (
        "order_by: [{bin: asc}, {site_id: asc}]) { bin site_id amount site { id } }"
        in generated.operations["stock"]["query"]
    )
    assert generated.operations["stock"]["mappings"]["stock"]["id_path"] == ["bin", "site_id"]
    assert noted(generated, "aggregates") == ["Query.stock_aggregate", "sites.stock_aggregate"]
    assert noted(generated, "link back") == ["sites.stock"]
    assert noted(generated, "own order") == []


def test_offsets_with_no_order_are_noted():
    generated = generate(f"{TOOL} type Query {{ tools(limit: Int, offset: Int): [Tool] }}")

    assert noted(generated, "own order") == ["Query.tools"]


def test_lists_under_a_grouping_field_are_roots():
    generated = generate(
        f"{TOOL} type Shed {{ tools: [Tool] }} type Meta {{ up: Boolean }} type Query {{ shed: Shed, meta: Meta }}"
    )

    assert generated.operations["shed_tools"]["root_path"] == "shed.tools"
    assert noted(generated, "no key") == ["Query.meta"]


def test_root_fields_that_cannot_be_read_or_add_nothing_are_noted():
    generated = generate(f"""{TOOL} type Query {{
        allTools: [Tool], newTools: [Tool], oldTools: [Tool] @deprecated, search(text: String!): [Tool]
        tool(id: ID): Tool, query: Query
    }}""")

    assert list(generated.operations) == ["all_tools"]
    assert noted(generated, "arguments") == ["Query.search", "Query.tool"]
    assert noted(generated, "deprecated") == ["Query.oldTools"]
    assert noted(generated, "the same") == ["Query.newTools"]


def test_every_root_list_is_read_if_none_promises_all():
    generated = generate(f"{TOOL} type Query {{ lentTools: [Tool], shelvedTools: [Tool] }}")

    assert list(generated.operations) == ["lent_tools", "shelved_tools"]


def kits(lookup):
    return f"""{TOOL} {PAGE_INFO} {relay("Tool")} interface Node {{ id: ID! }}
    type Kit implements Node {{ id: ID!, tools{PAGED}: ToolConnection }} type Query {{ kits: [Kit] {lookup} }}"""


@pytest.mark.parametrize(
    ("lookup", "start"),
    [
        ("kit(id: ID!): Kit, node(id: ID!): Node", "{ kit(id: $id) { tools(first: $first, after: $after)"),
        ("node(id: ID!): Node", "{ node(id: $id) { ... on Kit { tools(first: $first, after: $after)"),
    ],
)
def test_a_nested_connection_is_continued_through_a_lookup(lookup, start):
    operations = generate(kits(lookup)).operations

    assert start in operations["kit_tools"]["query"]
    assert operations["kit_tools"]["for_each"] == {
        "operation": "kits",
        "mapping": "kit",
        "variables": {"id": "id"},
        "continues": "tools",
    }
    assert operations["kits"]["snapshot_authoritative"]


@pytest.mark.parametrize(
    "lookup", ["", "kit(id: Int!): Kit", "kit(id: ID!, site: ID!): Kit", "kit(id: ID!): Kit @deprecated"]
)
def test_nested_records_that_cannot_be_continued_are_noted_and_never_deleted(lookup):
    generated = generate(kits(lookup))

    assert list(generated.operations) == ["kits"]
    assert noted(generated, "first page") == ["Kit.tools"]
    assert not generated.operations["kits"]["snapshot_authoritative"]


@pytest.mark.parametrize(
    ("inputs", "arguments"),
    [
        ("", "count: Int = 20"),
        ("input Window { size: Int }", "input: Window"),
        ("input Filter { limit: Int, offset: Int }", "filter: Filter"),
        ("input Window { page: Int, limit: Int } input Options { paginate: Window }", "options: Options"),
    ],
)
def test_a_list_that_the_source_may_cut_by_default_never_deletes(inputs, arguments):
    generated = generate(f"{inputs} type Crate {{ id: ID! }} type Query {{ crates({arguments}): [Crate] }}")

    assert generated.operations["crates"]["snapshot_authoritative"] is False
    assert noted(generated, "first page") == ["Query.crates"]


def test_paging_arguments_inside_an_input_are_driven():
    generated = generate("""input Window { limit: Int, offset: Int } type Crate { id: ID! }
        type Query { crates(input: Window): [Crate] }""")

    assert "crates(input: {limit: $limit, offset: $offset})" in generated.operations["crates"]["query"]
    assert generated.operations["crates"]["snapshot_authoritative"] is True
