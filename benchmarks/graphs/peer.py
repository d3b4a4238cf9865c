"""The peer: a bare loop's rows into DuckDB through dlt, as Arrow pages. It runs in its own environment."""

import sys
from collections.abc import Iterator
from pathlib import Path

import dlt
import pyarrow as pa

from benchmarks.graphs.loops import NODE_COLUMNS, pages
from benchmarks.peer import MERGE, node_table, run, token


def load(folder: str, source: str, documents_file: str) -> None:
    @dlt.resource(primary_key="id", write_disposition=MERGE)
    def nodes() -> Iterator[pa.Table]:
        for page in pages(source, documents_file, "node"):
            columns = dict(zip(NODE_COLUMNS, zip(*page, strict=True), strict=True))
            ids, owners = columns.pop("id"), columns.pop("ownerEmail")
            yield node_table(pa.table(columns), ids, owners)

    @dlt.resource(merge_key="source", write_disposition=MERGE)
    def edges() -> Iterator[pa.Table]:
        for page in pages(source, documents_file, "edge"):
            starts, relations, ends, weights = zip(*page, strict=True)
            tokens = {"source": list(map(token, starts)), "target": list(map(token, ends))}
            yield pa.table({**tokens, "relation": relations, "weight": weights})

    run(Path(folder), nodes, edges)


if __name__ == "__main__":
    load(*sys.argv[1:])
