import json
import socket
import threading
from importlib.resources import files

import pytest

from connectors.certificates import DevAuthority
from connectors.sources.graphs.epistemic.profiles import READ_SCOPES
from policy.graphs.catalog import Capability
from tests.servers.epistemic import running_epistemic
from tests.support.epistemic_reads import PARTS, changed, plant, reading, refusal_of
from tests.support.graphs import Graph, Nodes
from tests.support.relay import relay_to

pytestmark = pytest.mark.servers


def test_tls_and_the_socket_give_the_same_graph(server):
    with reading(server.documents()) as remote, reading(server.socket_documents()) as local:
        assert remote.catalog() == local.catalog()
        assert remote.rows() == local.rows() != []


def test_only_methods_that_the_makers_declare_as_reads_are_sent(server, between):
    methods = json.loads((files("epistemic_graph") / "contract/methods.json").read_text())["methods"]
    policies = {method["id"]: method["policy"] for method in methods}
    before = server.dump()
    with reading(between.documents) as reader:
        reader.rows()
        reader.engine.changes(reader.engine.position(reader.meter), ["id"], 10, reader.meter)
    sent = [policies[request["method"]] for request in between.requests]
    assert {policy["authz_action"] for policy in sent} == set(READ_SCOPES)
    assert not any(policy["mutates"] for policy in sent) and server.dump() == before


def test_the_least_rights_read_what_the_agent_may_see_without_the_feed(server, agent):
    server.put_node("Part", {"id": 1, "title": "Mine", "_owner": agent["principal"]})
    with reading(changed(server.documents(), context=agent | {"scopes": READ_SCOPES})) as reader:
        assert reader.catalog().capabilities == {Capability.SNAPSHOT}
        assert reader.rows() == [("Part:1", "Mine", [])]


@pytest.mark.parametrize(
    ("change", "advice"),
    [
        ({"graph_name": "marker-absent"}, "`graph_name`"),
        ({"context": {"tenant": "other"}}, "`tenant`"),
        ({"context": {"audience": "other"}}, "`audience`"),
        ({"context": {"policy_version": "other"}}, "`policy_version`"),
        ({"context": {"scopes": ["graph:read", "node:read", "cdc:read"]}}, "edge:read"),
        ({"context": {"principal": "stranger", "agent_id": "stranger", "scopes": READ_SCOPES}}, "role"),
    ],
)
def test_a_refused_read_says_what_to_correct(server, change, advice):
    with reading(changed(server.documents(), **change)) as reader:
        refusal = refusal_of(reader.catalog, [*server.private, "marker"])
    assert refusal.code == "source_error" and advice in refusal.message + refusal.hint


def test_a_wrong_secret_is_named(server):
    with reading(server.documents() | {"auth_profile_ref": {"auth_secret": "wrong"}}) as reader:
        assert "`auth_secret`" in refusal_of(reader.catalog, server.private).hint


def test_the_certificate_is_verified_whatever_the_environment_says(server, monkeypatch, tmp_path):
    (tmp_path / "ca.pem").write_bytes(server.authority.ca_pem)
    monkeypatch.setenv("GRAPH_SERVICE_TLS", "off")
    monkeypatch.setenv("GRAPH_SERVICE_TLS_CA", str(tmp_path / "ca.pem"))
    monkeypatch.setenv("GRAPH_SERVICE_TLS_SERVER_NAME", "127.0.0.1")
    foreign = server.documents() | {"tls_profile_ref": {"ca_bundle_pem": DevAuthority.create().ca_pem.decode()}}
    misnamed = changed(server.documents(), endpoint=f"tls://localhost:{server.port}")
    for documents, cause in ((foreign, "unknown CA"), (misnamed, "another host")):
        with reading(documents) as reader:
            refusal = refusal_of(reader.catalog, server.private)
        assert refusal.code == "tls_failed" and cause in refusal.message


def test_a_client_certificate_is_presented_and_its_absence_is_named(tmp_path):
    with running_epistemic(tmp_path, wants_certificate=True) as server:
        server.load(plant())
        documents, pair = server.documents(), server.authority.client("gateway")
        with reading(documents) as reader:
            refusal = refusal_of(reader.catalog, server.private)
        assert "client certificate" in refusal.message + refusal.hint
        documents["tls_profile_ref"] |= {
            "client_cert_pem": pair.cert_pem.decode(),
            "client_key_pem": pair.key_pem.decode(),
        }
        with reading(documents) as reader:
            assert len(reader.rows()) == 6


def test_no_other_socket_is_tried(server, between, monkeypatch):
    with socket.create_server(f"{server.socket_path}.decoy", family=socket.AF_UNIX) as decoy:
        decoy.setblocking(False)
        monkeypatch.setenv("GRAPH_SERVICE_SOCKET", decoy.getsockname())
        with reading(changed(between.documents, endpoint=f"unix://{between.path}.absent")) as reader:
            assert "no such socket" in refusal_of(reader.catalog, server.private).message
        with reading(between.documents, ingest_timeout_seconds=5) as reader:
            reader.catalog()
            between.hang_up()
            # Lets the client notice between two calls, which is when it would dial again.
            reader.engine._wire.call(lambda client: client._reader_task, reader.meter)
            assert refusal_of(reader.rows).code == "incomplete_read"
            assert len(reader.rows()) == 6
        with pytest.raises(BlockingIOError):
            decoy.accept()


def test_a_cut_connection_is_refused_and_the_engine_can_scan_again(server):
    with relay_to(server.port) as relay, reading(server.documents(relay.port), ingest_page_size=2) as reader:
        pages = reader.pages()
        next(pages)
        relay.cut()
        assert refusal_of(lambda: list(pages), server.private).code == "incomplete_read"
        assert len(reader.rows()) == 6


def test_a_stall_ends_with_the_time_budget_or_a_stop(server):
    with relay_to(server.port) as relay:
        relay.stall_at = 0
        with reading(server.documents(relay.port), ingest_timeout_seconds=1) as reader:
            assert refusal_of(reader.catalog).code == "budget_exceeded"
        relay.stall_at = float("inf")
        with reading(server.documents(relay.port)) as reader:
            reader.catalog()
            relay.stall_at = relay.answered
            threading.Timer(0.1, reader.meter.stop).start()
            assert refusal_of(reader.rows).code == "interrupted"


def test_a_busy_server_is_asked_again(between):
    answers = iter(["BUSY"])
    between.spoil["GetNodePropertiesBatch"] = lambda rows: next(answers, rows)
    with reading(between.documents) as reader:
        assert len(reader.rows()) == 6


def test_pages_shrink_to_fit_the_bound_on_an_answer(server, monkeypatch):
    monkeypatch.setattr("connectors.sources.graphs.epistemic.wire.MAX_ANSWER_BYTES", 25_000)
    server.load(Graph([Nodes("Part", [{"id": n, "title": "x" * 10_000} for n in range(5)])]))
    with reading(server.documents(), ingest_page_size=8) as reader:
        assert [len(page.properties[0]) for page in reader.pages(PARTS)] == [2, 2, 1]
        server.put_node("Part", {"id": 2, "title": "x" * 30_000})
        assert refusal_of(reader.catalog).code == "budget_exceeded"


@pytest.mark.parametrize(
    ("method", "spoil", "code"),
    [
        pytest.param(
            "GetNodesByLabel", lambda _: [[f"n{n}", {"a": 1}] for n in range(3)], "incomplete_read", id="long"
        ),
        pytest.param("GetNodesByLabel", lambda _: [["n", {"a": 1}]], "incomplete_read", id="stuck"),
        pytest.param("GetNodesByLabel", lambda rows: rows[::-1], "incomplete_read", id="unordered"),
        pytest.param(
            "GetEdgesPage", lambda _: [["a", "b", n, []] for n in range(3)], "incomplete_read", id="long edges"
        ),
        pytest.param("GetEdgesPage", lambda _: [["a", "b", 0, []]], "incomplete_read", id="stuck edges"),
        pytest.param("GetNodePropertiesBatch", lambda rows: rows[:1], "incomplete_read", id="short"),
        pytest.param("GetEdgesPage", lambda _: [["marker", 1]], "source_error", id="misshapen"),
        pytest.param("GetEdgesPage", lambda _: [["Part:0", "Part:1", 0, [193]]], "source_error", id="not msgpack"),
        pytest.param("GetEdgesPage", lambda _: [["a", "b", 0, 2**40]], "source_error", id="a number for bytes"),
        pytest.param("GetEdgesPage", lambda _: "marker text", "source_error", id="unknown error"),
    ],
)
def test_a_page_that_breaks_the_contract_is_refused(between, method, spoil, code):
    between.spoil[method] = spoil
    with reading(between.documents, ingest_page_size=2) as reader:
        assert refusal_of(reader.rows, ["marker"]).code == code


def test_pages_shrink_to_fit_the_servers_own_bound(tmp_path):
    with running_epistemic(tmp_path, MAX_RESPONSE_BYTES=4_000_000) as server:
        server.load(Graph([Nodes("Part", [{"id": n, "title": "x" * 500_000} for n in range(10)])]))
        with reading(server.documents(), ingest_page_size=16) as reader:
            assert len(reader.rows()) == 10


def test_a_short_listing_is_not_the_end(between):
    between.spoil = dict.fromkeys(("GetNodesByLabel", "GetEdgesPage"), lambda rows: rows[:1])
    with reading(between.documents) as reader:
        assert [len(row[2]) for row in reader.rows()] == [1, 1, 1, 1, 1, 0]
