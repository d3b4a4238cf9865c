"""Times Graphwarden, a bare driver loop and dlt over that loop, on real graph servers."""

import argparse
import json
import sys
import tempfile
from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path
from pkgutil import resolve_name
from typing import Any

from benchmarks import measure, pages, report
from benchmarks.graphs import workload
from benchmarks.graphs.loops import LOOPS
from benchmarks.home import Home
from benchmarks.measure import Cost
from benchmarks.options import add_records, add_repeats
from benchmarks.workload import LINKS

LOOP, PEER = "Bare driver loop", "dlt over that loop"
FIRST, AGAIN = "Graphwarden, first ingest", "Graphwarden, nothing changed"
_TARGETS = {LOOP: 1.5, PEER: 0.5}


@dataclass(frozen=True)
class Round:
    """One run of each program, into new stores in `folder`. Every result is checked, outside the timed part."""

    folder: Path
    source: str
    server: Any
    nodes: int
    peer_python: Path

    def run(self) -> Iterator[tuple[str, Cost]]:
        home, documents = Home.create(self.folder / "home"), self.folder / "documents.json"
        documents.write_text(json.dumps(self.server.documents()))
        declared = self.server.documents() | {"mapping_policy_ref": workload.POLICY}
        home.declare_source(self.server.backend, declared, sync_mode="snapshot")
        home.approve()

        loop = measure.run(self.peer_python, "-m", "benchmarks.graphs.loops", self.source, documents)
        measure.require("the loop's rows", json.loads(loop.output), self._graph)
        yield LOOP, loop.cost
        yield FIRST, home.ingest("created", self.nodes)
        yield PEER, self._peer(documents)
        yield AGAIN, home.ingest("unchanged", self.nodes)
        measure.require("Graphwarden's export", dict(home.exported()), self._graph)

    def _peer(self, documents: Path) -> Cost:
        store = self.folder / "dlt"
        finished = measure.run(self.peer_python, "-m", "benchmarks.graphs.peer", store, self.source, documents)
        counted = measure.run(self.peer_python, "-m", "benchmarks.peer", store)
        measure.require("dlt's rows", json.loads(counted.output), self._graph)
        return finished.cost

    @property
    def _graph(self) -> dict[str, int]:
        return {"node": self.nodes, "edge": self.nodes * len(LINKS)}


def _medians(source: str, options: argparse.Namespace) -> dict[str, Cost]:
    """A small round comes first, so that no timed run compiles bytecode or meets a cold server."""
    running = resolve_name(f"tests.servers.{source}:running_{source}")
    with tempfile.TemporaryDirectory(dir=pages.cache()) as root, running(Path(root)) as server:
        for nodes, repeats in ((1000, 1), (options.records, options.repeats)):
            print(f"Loading {nodes:,} nodes into {source}", file=sys.stderr)
            server.load(workload.graph(nodes))
            costs = defaultdict(list)
            for _ in range(repeats):
                with tempfile.TemporaryDirectory(dir=root) as folder:
                    for name, cost in Round(Path(folder), source, server, nodes, options.peer_python).run():
                        print(f"  {name}: {', '.join(report.cells(cost))}", file=sys.stderr)
                        costs[name].append(cost)
    return {name: Cost.median(costs[name]) for name in (LOOP, PEER, FIRST, AGAIN)}


def _rows(source: str, medians: dict[str, Cost]) -> Iterator[tuple[str, ...]]:
    for name, cost in medians.items():
        ratios = {other: cost.seconds / medians[other].seconds for other in _TARGETS if name == FIRST}
        judged = (f"{ratio:.2f} ({report.verdict(ratio, _TARGETS[other])})" for other, ratio in ratios.items())
        yield source, name, *report.cells(cost), *judged


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("sources", nargs="+", choices=LOOPS)
    parser.add_argument("--peer-python", type=Path, required=True, help="a Python with requirements/bench.txt")
    add_records(parser)
    add_repeats(parser)
    options = parser.parse_args()
    report.show(
        f"A graph of {options.records:,} nodes and twice as many edges, median of {options.repeats}",
        ("Source", "Program", *report.COST_HEADINGS, "Wall / loop", "Wall / dlt"),
        [row for source in options.sources for row in _rows(source, _medians(source, options))],
    )


if __name__ == "__main__":
    main()
