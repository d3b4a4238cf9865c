"""Times three hops over HTTPS beside Neo4j over Bolt with TLS, and how soon a small commit is in the working set."""

import argparse
import json
import ssl
import statistics
import sys
import tempfile
import time
from collections.abc import Callable, Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing, contextmanager
from http.client import HTTPSConnection
from pathlib import Path
from random import Random
from typing import Any, NamedTuple

import msgspec

from benchmarks import measure, pages, report
from benchmarks.graphs.workload import POLICY
from benchmarks.home import CONNECTION, Home
from benchmarks.options import add_records, add_repeats
from benchmarks.workload import VALUE_FIELDS
from connectors.certificates import DevAuthority
from gateway import process
from gateway.actions.querying import query_graph
from gateway.callers import OWNER
from gateway.home import Home as Folder
from gateway.instance import Gateway
from gateway.query.request import QueryRequest
from gateway.query.router import Router
from tests.servers.neo4j import DATABASE, Neo4j, running_neo4j
from tests.support.graphs import Edges, Graph, Nodes

TARGET_RATIO, TARGET_MS = 0.5, 100
_DEGREE, _STARTS, _CHANGED = 5, 300, 10
Ask = Callable[[dict[str, Any]], dict[str, Any]]


class Question(NamedTuple):
    name: str
    request: dict[str, Any]
    pattern: str
    returned: dict[str, Callable[[list[Any]], int]]
    """Each way for Neo4j to return the answer, and how to count its nodes. The first is the plain one."""

    def cypher(self, returned: str) -> str:
        return f"MATCH (a:Item {{id: $id}}){self.pattern}(b) WHERE b <> a WITH DISTINCT b RETURN {returned}"


def _in_one_list(rows: list[Any]) -> int:
    return len(rows[0][0])


_OUT, _BOTH = "-[*1..3]->", "-[*1..3]-"
_WHOLE = {"b": len, "collect(b)": _in_one_list, "collect(properties(b))": _in_one_list}
_TITLES = {"b.id, b.title": len, "collect(b.id), collect(b.title)": _in_one_list}
_COUNT = {"count(b)": lambda rows: rows[0][0]}
_QUESTIONS = (
    Question("Outward: whole nodes", {"direction": "out"}, _OUT, _WHOLE),
    Question("Outward: id and title", {"direction": "out", "properties": ["title"]}, _OUT, _TITLES),
    Question("Either way: whole nodes", {"direction": "both"}, _BOTH, _WHOLE),
    Question("Either way: id and title", {"direction": "both", "properties": ["title"]}, _BOTH, _TITLES),
    Question("Either way: the count", {"direction": "both", "properties": [], "limit": 1}, _BOTH, _COUNT),
)


def _graph(nodes: int) -> Graph:
    """The catalog's records, each with five edges to random others. `quantity` numbers them."""
    random = Random(nodes)
    records = (pages.record(random, number, nodes) for number in range(nodes))
    rows = [
        {name: record[name] for name in ("id", *VALUE_FIELDS)}
        | {"quantity": number, "updatedAt": record["updatedAt"].isoformat()}
        for number, record in enumerate(records)
    ]
    edges = [(row["id"], end["id"], {}) for row in rows for end in random.sample(rows, _DEGREE)]
    return Graph([Nodes("Item", rows, constrained=True)], [Edges("DEPENDS_ON", "Item", "Item", edges)])


@contextmanager
def _served(home: Home) -> Iterator[Ask]:
    authority = DevAuthority.create()
    pair, folder = authority.server("localhost"), home.folder / "secrets"
    home.keep("server.crt", pair.cert_pem.decode())
    home.keep("server.key", pair.key_pem.decode())
    tls = f"--tls-cert={folder}/server.crt", f"--tls-key={folder}/server.key"
    with home.serving(*tls, GRAPHWARDEN_REQUESTS_PER_MINUTE="1000000", GRAPHWARDEN_QUERY_SECONDS="600") as (
        port,
        token,
    ):
        context = ssl.create_default_context(cadata=authority.ca_pem.decode())
        headers = {"authorization": f"Bearer {token}", "content-type": "application/json"}
        with closing(HTTPSConnection("localhost", port, context=context)) as connection:

            def ask(request: dict[str, Any]) -> dict[str, Any]:
                connection.request("POST", "/v1/query", json.dumps(request).encode(), headers)
                response = connection.getresponse()
                answer = msgspec.json.decode(response.read())
                measure.require("a query's refusal", answer.get("code"), None)
                return answer

            yield ask


def _timed(work: Callable[..., Any], *arguments: object) -> tuple[float, Any]:
    started = time.perf_counter()
    result = work(*arguments)
    return (time.perf_counter() - started) * 1000, result


def _hops(server: Neo4j, ask: Ask, keys: dict[int, str], repeats: int) -> Iterator[tuple[str, ...]]:
    """Each start is asked of both in turn. The first three rounds let the JVM compile, and do not count."""
    chosen = {"where": [{"property": "quantity", "op": "in", "value": list(keys)}], "limit": len(keys)}
    load, found = _timed(ask, chosen | {"route": "working_set"})
    print(f"  The working set was loaded in {load / 1000:.1f} s", file=sys.stderr)
    starts = {row["id"]: keys[row["properties"]["quantity"]] for row in found["rows"]}
    measure.require("the starts", len(starts), len(keys))
    with server.driver.session(database=DATABASE, fetch_size=-1) as session:

        def ask_peer(query: str, key: str) -> list[Any]:
            return list(session.run(query, id=key))

        for question in _QUESTIONS:
            samples = []
            for its_id, key in [*starts.items()] * (3 + repeats):
                ours, answer = _timed(
                    ask, {"type": "impact", "id": its_id, "hops": 3, "limit": 9999} | question.request
                )
                samples.append([answer["total"], ours])
                for returned, count_of in question.returned.items():
                    theirs, rows = _timed(ask_peer, question.cypher(returned), key)
                    measure.require("the nodes within three hops", answer["total"], count_of(rows))
                    samples[-1].append(theirs)
            count, ours, *ways = map(statistics.median, zip(*samples[3 * len(starts) :], strict=True))
            yield question.name, f"{count:,.0f}", f"{ours:.2f} ms", *_beside(ours, ways[0]), *_beside(ours, min(ways))


def _beside(ours: float, theirs: float) -> tuple[str, str]:
    return f"{theirs:.2f} ms", f"{ours / theirs:.2f} ({report.verdict(ours / theirs, TARGET_RATIO)})"


def _delays(server: Neo4j, home: Home, keys: list[str], repeats: int) -> Iterator[float]:
    """Another process commits. It counts from the last look at the store that did not yet show the commit."""
    with closing(Gateway(Folder(home.folder), {"GRAPHWARDEN_QUERY_SECONDS": "600"})) as gateway:
        query_graph(gateway, OWNER, QueryRequest(route="working_set", limit=1))
        working_set = gateway.kept(Router).working_set
        for number in range(repeats):
            change = "MATCH (a:Item) WHERE a.id IN $keys SET a.price = $price CREATE (a)-[:DEPENDS_ON]->(a)"
            server.run(change, keys=keys, price=-1.5 - number)
            before = working_set.commit
            with ThreadPoolExecutor(1) as pool:
                run, unseen_at = pool.submit(home.run, "ingest", CONNECTION, "--json"), time.perf_counter()
                while working_set.commit == before and not (run.done() and run.exception()):
                    now = time.perf_counter()
                    with gateway.database.read() as store:
                        unseen_at = now if store.counter("commit") == before else unseen_at
                    time.sleep(0.001)
                delay = (time.perf_counter() - unseen_at) * 1000
            measure.require("the updated records", json.loads(run.result().output)["updated"], len(keys))
            changed = QueryRequest(route="working_set", where=[{"property": "price", "value": -1.5 - number}])
            measure.require("the changed nodes", query_graph(gateway, OWNER, changed).total, len(keys))
            yield delay


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    add_records(parser)
    add_repeats(parser)
    options = parser.parse_args()
    if options.records < _STARTS:
        parser.error(f"--records must be at least {_STARTS}")
    process.prepare()
    with tempfile.TemporaryDirectory(dir=pages.cache()) as root, running_neo4j(Path(root)) as server:
        print(f"Loading {options.records:,} nodes", file=sys.stderr)
        graph = _graph(options.records)
        server.load(graph)
        keys = {row["quantity"]: row["id"] for row in Random(1).sample(graph.nodes[0].rows, _STARTS)}
        del graph
        home, documents = Home.create(Path(root, "home")), server.documents() | {"mapping_policy_ref": POLICY}
        home.declare_source("neo4j", documents, sync_mode="snapshot", ingest_max_records=2 * _DEGREE * options.records)
        home.approve()
        home.ingest("created", options.records)
        with _served(home) as ask:
            rows = list(_hops(server, ask, keys, options.repeats))
        delays = list(_delays(server, home, list(keys.values())[:_CHANGED], options.repeats))
    report.show(
        f"Three hops on {_DEGREE * options.records:,} edges, median of {_STARTS} starts {options.repeats} times",
        ("Nodes within three hops", "Nodes", "Graphwarden", "Neo4j, plain", "Ratio", "Neo4j, quickest", "Ratio"),
        rows,
    )
    cells = (
        f"{statistics.median(delays):.1f} ms",
        f"{max(delays):.1f} ms",
        report.verdict(max(delays), TARGET_MS, " ms"),
    )
    report.show(f"From a commit of {_CHANGED} records to the working set", ("Median", "Longest", "Target"), [cells])


if __name__ == "__main__":
    main()
