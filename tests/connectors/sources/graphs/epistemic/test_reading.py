import math

import msgpack
import pytest

from connectors.sources.graphs.engine import Limits
from policy import typed
from policy.graphs.catalog import Route
from policy.graphs.scans import KeyFit, NodeSet, Outgoing, Scan
from tests.support.epistemic_reads import PARTS, reading, refusal_of

pytestmark = pytest.mark.servers

PART, SITE = frozenset({"Part"}), frozenset({"Site"})


@pytest.fixture
def reader(server):
    with reading(server.documents(), ingest_page_size=2) as reader:
        yield reader


def scan_of(label, *properties, **more):
    return Scan(NodeSet(label), ("@id",), ("@id", *properties), **more)


def test_discovery_is_exact(server, reader):
    server.put_node("Part", {"id": "odd", "sizes": [1, 2.5], "place": {"x": 1}, "new": True})
    catalog = reader.catalog()
    common = {"@id": {"string"}, "title": {"string"}}
    rare = {"sizes": {"list", "integer", "float"}, "place": {"map"}, "new": {"boolean"}}
    assert [(kind.labels, kind.properties, kind.count) for kind in catalog.kinds] == [
        (PART, common | rare | {"id": {"integer", "string"}}, 7),
        (SITE, common | {"id": {"integer"}}, 1),
    ]
    assert catalog.relationships == {"AT": {}, "USES": {"quantity": {"integer"}}}
    assert catalog.routes == {Route(PART, "USES", PART), Route(PART, "AT", SITE)}
    assert catalog.keys == {"Part": (("@id",),), "Site": (("@id",),)}


def test_labels_are_those_of_the_servers_cypher_or_else_the_type(server, reader):
    server.client.clear()
    server.client.nodes.add("a", {"node_type": "Part", "labels": ["Spare", "Part"], "type": "cast", "label": "Marker"})
    server.client.nodes.add("b", {"type": "Spare"})
    server.client.nodes.add("c", {"label": "Marker"})
    kinds = {kind.labels: set(kind.properties) for kind in reader.catalog().kinds}
    assert kinds == {
        frozenset(): {"@id", "label"},
        frozenset({"Part", "Spare"}): {"@id", "type", "label"},
        frozenset({"Spare"}): {"@id", "type"},
    }
    (page,) = reader.pages(scan_of("Part", labels=("Spare",)))
    assert [set(labels) for labels in page.labels] == [{"Part", "Spare"}]
    assert reader.rows(Scan(NodeSet("Spare", unless=("Part",)), ("@id",), ("@id",))) == [("b",)]


def test_the_id_hides_no_property_and_any_name_works(server, reader):
    odd = "a `b` $$ %s \\ 'é' MATCH"
    server.client.nodes.add("", {"node_type": odd, "@id": "first", "@@id": "second", odd: 1})
    server.client.edges.add("", "", {"relationship": odd, odd: 2})
    outgoing = Outgoing(odd, NodeSet(odd), ("@@id",), (odd,))
    assert {"@id", "@@id", "@@@id", odd} in [set(kind.properties) for kind in reader.catalog().kinds]
    rows = reader.rows(scan_of(odd, "@@id", "@@@id", odd, outgoing=(outgoing,)))
    assert rows == [("", "first", "second", 1, [("first", 2)])]


def test_values_that_the_listing_cannot_show_are_read_without_loss(server, reader):
    values = {"big": 2**64 - 1, "raw": b"\0\xff", "far": -math.inf, "one": 1.0, "deep": {"a": [None, {"b": b""}]}}
    server.put_node("Odd", {"id": 1, "nan": math.nan, "at": msgpack.Timestamp(86_400, 1), **values})
    ((_, nan, at, *rest),) = reader.rows(scan_of("Odd", "nan", "at", *values))
    assert math.isnan(nan) and at == typed.datetime((1970, 1, 2), (0, 0, 0, 1), 0)
    assert repr(rest) == repr(list(values.values()))


@pytest.mark.parametrize("value", [[msgpack.ExtType(5, b"marker")], {1: "marker"}], ids=["extension", "number as key"])
def test_a_value_with_no_lossless_form_is_refused_by_name(server, reader, value):
    server.put_node("Part", {"id": 1, "title": "Valve", "blob": value})
    assert len(reader.rows()) == 6
    assert "`blob`" in refusal_of(lambda: reader.rows(scan_of("Part", "blob")), ["marker"]).message


def test_parallel_untyped_and_unlabelled_ends_across_pages(server, reader):
    for quantity in (7, 7, 8):
        server.add_edge("USES", ("Part", 1), ("Part", 0), quantity=quantity)
    server.add_edge(None, ("Part", 1), ("Site", 1))
    server.put_node("Part", {"id": 3, "labels": ["Spare"]})
    server.client.nodes.add("bare")
    server.client.edges.add("Part:1", "bare", {"relationship": "USES"})
    outgoing = (
        Outgoing("USES", NodeSet("Part"), ("id",), ("quantity",)),
        Outgoing("UNTYPED", NodeSet("Site"), ("title",)),
    )
    assert reader.rows(scan_of("Part", outgoing=outgoing)) == [
        ("Part:0", [(1, 0)], []),
        ("Part:1", [(0, 7), (0, 7), (0, 8), (2, 1)], [("North",)]),
        *((f"Part:{n}", [(n + 1, n)], []) for n in (2, 3, 4)),
        ("Part:5", [], []),
    ]


def test_a_dangling_edge_is_left_out(between):
    """The server will not store one, so it is added on the way."""
    dangling = iter([[["Part:0", "Absent:1", 0, list(msgpack.packb({"relationship": "LOST"}))]]])
    between.spoil["GetEdgesPage"] = lambda rows: next(dangling, []) + rows
    with reading(between.documents) as reader:
        assert set(reader.catalog().relationships) == {"AT", "USES"}
        assert reader.rows()[0] == ("Part:0", "Valve 0", [("Part:1", 0)])


def test_edges_are_listed_once_for_all_scans(between):
    with reading(between.documents) as reader:
        reader.catalog()
        between.requests.clear()
        assert reader.rows() == reader.rows() and reader.rows(scan_of("Site")) == [("Site:1",)]
    assert "GetEdgesPage" not in {request["method"] for request in between.requests}


def test_a_scan_keeps_to_its_limits_and_can_be_closed_early(reader):
    pages = list(reader.pages(PARTS, Limits(2, 5, 3)))
    assert [(len(page.properties[0]), len(page.edges[0].owners)) for page in pages] == [(2, 2), (2, 1), (1, 0)]
    early = reader.pages()
    next(early)
    early.close()
    assert len(reader.rows()) == 6


def test_a_key_is_tried_as_identities_see_it(server, reader):
    server.put_node("Part", {"id": "1", "code": "x"}, key="code")
    server.put_node("Part", {"code": "y"}, key="code")
    assert reader.engine.try_key(NodeSet("Part"), "id", reader.meter) == KeyFit(8, 7, 6)


def test_discovery_is_bounded(server, monkeypatch):
    with reading(server.documents(), discovery_max_types=3) as reader:
        refusal = refusal_of(reader.catalog)
    assert refusal.code == "incomplete_discovery" and "`discovery_max_types`" in refusal.message
    for bound in ("MAX_COMBINATIONS", "MAX_PROPERTIES", "MAX_ROUTES", "MAX_HELD_BYTES"):
        with monkeypatch.context() as patch, reading(server.documents(), discovery_max_types=4) as reader:
            reader.catalog()
            patch.setattr(f"connectors.sources.graphs.epistemic.discovery.{bound}", 1)
            assert refusal_of(reader.catalog).code == "incomplete_discovery"


def in_a_transaction(client):
    transaction = client.txn.begin()
    client.txn.add_node(transaction, "Part:0", {"node_type": "Part", "id": 0, "title": "Other"})
    client.txn.commit(transaction)


WRITES = {
    "node": lambda client: client.nodes.add("Part:0", {"node_type": "Part"}),
    "removal": lambda client: client.nodes.remove("Part:5"),
    "edge": lambda client: client.edges.remove("Part:0", "Part:1"),
    "batch": lambda client: client.lifecycle.batch_update([{"op": "remove_node", "id": "Site:1"}]),
    "cypher": lambda client: client.query.cypher_write("MATCH (n:Part) SET n.title = 'Other'"),
    "sql": lambda client: client.query.sql("UPDATE nodes SET title = 'Other' WHERE id = 'Part:0'"),
    "transaction": in_a_transaction,
    "clear": lambda client: client.clear(),
}


@pytest.mark.parametrize("write", WRITES)
def test_every_kind_of_write_changes_the_snapshot(server, reader, write):
    pages = reader.pages()
    next(pages)
    WRITES[write](server.client)
    refusal = refusal_of(lambda: list(pages))
    assert refusal.code == "incomplete_read" and "changed" in refusal.message


def test_a_write_during_discovery_is_refused(server, between):
    between.before["GetEdgesPage"] = lambda: server.remove_node("Part", 1)
    with reading(between.documents) as reader:
        assert refusal_of(reader.catalog).code == "incomplete_read"
