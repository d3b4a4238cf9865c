"""The graphs that generated operations give, from a real server."""

from collections import Counter

import pytest

from tests.support.generated import PAGE_INFO, PAGED, counted_links, counted_types, relay
from tests.support.graphql_server import GraphQLServer, connection
from tests.support.home import Home


@pytest.fixture
def ingested(tmp_path):
    """Serves a schema, and returns the graph's links between the nodes' `size`, with the graph itself."""

    def ingest(sdl, root):
        home = Home(tmp_path)
        with GraphQLServer(sdl, root) as server:
            home.declare("yard", server, ingest_page_size=2)
            home.approve("yard")
            assert home.ingest("yard")["status"] == "committed"
        graph = home.graph()
        return counted_links(graph, lambda node: node["properties"]["size"]), graph

    return ingest


def test_connections_within_connections_are_completed_with_their_edge_properties(ingested):
    sdl = f"""{PAGE_INFO} {relay("Shelf")} {relay("Box", "slot: Int")} {relay("Bolt")} interface Node {{ id: ID! }}
    type Shelf implements Node {{ id: ID!, size: Int, boxes{PAGED}: BoxConnection }}
    type Box implements Node {{ id: ID!, size: Int, tray: Tray }}
    type Tray {{ bolts{PAGED}: BoltConnection }}
    type Bolt {{ id: ID!, size: Int }}
    type Query {{ shelves{PAGED}: ShelfConnection, node(id: ID!): Node }}"""
    nodes = {}

    def node(kind, size, **fields):
        return nodes.setdefault(str(size), {"__typename": kind, "id": size, "size": size, **fields})

    def box(size):
        return node("Box", size, tray={"bolts": connection([node("Bolt", size * 10 + at) for at in range(3)])})

    def slotted(boxes):
        def resolve(info, **arguments):
            page = connection(boxes)(info, **arguments)
            return page | {"edges": [edge | {"slot": edge["node"]["size"] % 10} for edge in page["edges"]]}

        return resolve

    shelves = [node("Shelf", size, boxes=slotted([box(size * 10 + at) for at in range(5)])) for size in (1, 2, 3)]

    links, _ = ingested(sdl, {"shelves": connection(shelves), "node": lambda _info, id: nodes[id]})

    boxes = [size * 10 + at for size in (1, 2, 3) for at in range(5)]
    assert links == Counter(
        [(size // 10, "BOXES", size, size % 10) for size in boxes]
        + [(size, "TRAY_BOLTS", size * 10 + at) for size in boxes for at in range(3)]
    )


@pytest.mark.parametrize(
    "vessel",
    ["union Vessel = Barge | Tug | Raft", "interface Vessel { size: Int }"],
)
def test_each_member_of_a_union_or_interface_keeps_its_own_type_key_and_links(ingested, vessel):
    implements = "implements Vessel" if "interface" in vessel else ""
    sdl = f"""{vessel} type Engine {{ id: ID!, size: Int }} type Raft {implements} {{ size: Int }}
    type Barge {implements} {{ id: ID!, size: Int, engine: Engine, towedBy: Vessel }}
    type Tug {implements} {{ id: Int!, size: Int, engine: Engine }}
    type Query {{ vessels: [Vessel] }}"""
    tug = {"__typename": "Tug", "id": 1, "size": 10, "engine": {"id": 1, "size": 11}}
    raft = {"__typename": "Raft", "size": 30}
    barge = {"__typename": "Barge", "id": 1, "size": 20, "engine": {"id": 2, "size": 21}, "towedBy": tug}

    links, graph = ingested(sdl, {"vessels": [tug, raft, barge, barge | {"id": 2, "size": 40, "towedBy": raft}]})

    assert counted_types(graph) == {"Tug": 1, "Barge": 2, "Engine": 2}
    assert links == Counter([(10, "ENGINE", 11), (20, "ENGINE", 21), (40, "ENGINE", 21), (20, "TOWED_BY", 10)])


def test_a_type_with_no_root_list_comes_in_from_every_field_that_holds_it(ingested):
    sdl = """type Port { id: ID!, size: Int } type Pump { id: ID!, size: Int, port: Port }
    type Tank { id: ID!, size: Int, inlet: Pump, outlet: Pump } type Query { tanks: [Tank], ports: [Port] }"""
    port = {"id": 9, "size": 9}
    inlet, outlet = ({"id": size, "size": size, "port": port} for size in (2, 3))

    links, _ = ingested(sdl, {"ports": [port], "tanks": [{"id": 1, "size": 1, "inlet": inlet, "outlet": outlet}]})

    assert links == Counter([(1, "INLET", 2), (1, "OUTLET", 3), (2, "PORT", 9), (3, "PORT", 9)])


def test_keyless_records_never_merge_across_lists_or_holders(ingested):
    sdl = """type Knot { size: Int } type Rope { size: Int, knots: [Knot] }
    type Mast { id: ID!, size: Int, ropes: [Rope], spares: [Rope] } type Buoy { id: ID!, size: Int, ropes: [Rope] }
    type Query { masts: [Mast], buoys: [Buoy] }"""

    def rope(size):
        return [{"size": size, "knots": [{"size": size * 10}]}]

    masts = [{"id": 1, "size": 1, "ropes": rope(4), "spares": rope(5)}, {"id": 2, "size": 2, "ropes": rope(6)}]

    links, _ = ingested(sdl, {"masts": masts, "buoys": [{"id": 1, "size": 3, "ropes": rope(7)}]})

    held = [(1, "ROPES", 4), (1, "SPARES", 5), (2, "ROPES", 6), (3, "ROPES", 7)]
    assert links == Counter(held + [(size, "KNOTS", size * 10) for size in (4, 5, 6, 7)])


def test_offset_pages_and_foreign_keys_join_also_within_a_composite_key(ingested):
    sdl = """type bins { id: Int!, size: Int } type nails { id: Int!, size: Int }
    type stock { bin_id: Int!, nail_id: Int!, size: Int }
    type Query { bins: [bins], nails: [nails], stock(limit: Int, offset: Int): [stock]
                 stock_by_pk(bin_id: Int!, nail_id: Int!): stock }"""
    stock = [{"bin_id": 1, "nail_id": at, "size": 100 + at} for at in range(5)]
    root = {
        "bins": [{"id": 1, "size": 50}],
        "nails": [{"id": at, "size": at} for at in range(5)],
        "stock": lambda _info, limit, offset: stock[offset : offset + limit],
    }

    links, _ = ingested(sdl, root)

    assert links == Counter(link for at in range(5) for link in ((100 + at, "BIN", 50), (100 + at, "NAIL", at)))


def test_a_single_object_that_is_null_does_not_stop_the_other_operations(ingested):
    sdl = "type Box { id: ID!, size: Int } type Yard { id: ID!, size: Int } type Query { boxes: [Box], yard: Yard }"
    _, graph = ingested(sdl, {"boxes": [{"id": 1, "size": 1}], "yard": None})
    assert counted_types(graph) == {"Box": 1}
