"""Times what a custodian does to the stored catalog, beside the ingest that stored it."""

import argparse
import json
import tempfile
from collections.abc import Iterator
from pathlib import Path

from benchmarks import measure, pages, report
from benchmarks.endpoint import serving
from benchmarks.home import CONNECTION, Home
from benchmarks.measure import Cost
from benchmarks.options import add_records


def _steps(home: Home, records: int) -> Iterator[tuple[str, Cost]]:
    yield "First ingest", home.ingest("created", records)
    yield "`export`", home.run("export", "--output", str(home.folder / "graph.jsonl")).cost
    yield "`report`", home.run("report").cost
    erased = home.run("erase", CONNECTION, "--json", stdin=pages.record_id(records // 2))
    measure.require("the erased records", json.loads(erased.output)["records"], 1)
    yield "`erase`", erased.cost
    yield "Ingest with an erasure in force", home.ingest("unchanged", records - 1)
    yield "`keys rotate`", home.run("keys", "rotate").cost
    yield "`keys rotate --rekey`", home.run("keys", "rotate", "--rekey").cost
    home.approve()
    yield "Ingest with that, and a second data key", home.ingest("unchanged", records - 1)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    add_records(parser)
    records = parser.parse_args().records
    with tempfile.TemporaryDirectory(dir=pages.cache()) as root, serving(Path(root, "server"), records) as endpoint:
        costs = dict(_steps(Home.for_catalog(Path(root, "home"), endpoint, records), records))
    first = costs["First ingest"].seconds
    rows = [(name, *report.cells(cost), f"{cost.seconds / first:.2f}") for name, cost in costs.items()]
    report.show(f"Catalog of {records:,} records, one round", ("Step", *report.COST_HEADINGS, "To the ingest"), rows)


if __name__ == "__main__":
    main()
