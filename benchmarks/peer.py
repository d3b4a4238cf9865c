"""The peer: the catalog into DuckDB through dlt, as Arrow pages. It runs in its own environment."""

import argparse
import functools
import json
import os
from collections.abc import Iterable, Iterator
from pathlib import Path
from typing import Any

import dlt
import duckdb
import pyarrow as pa
import pyarrow.compute as pc
from cryptography.hazmat.primitives.hashes import SHA256
from cryptography.hazmat.primitives.hmac import HMAC

from benchmarks.floor import pages
from benchmarks.workload import LINKS

# The source lists each record once, so dlt is spared its own deduplication.
MERGE = {"disposition": "merge", "strategy": "delete-insert", "deduplicated": True}
_SETTINGS = {
    "RUNTIME__DLTHUB_TELEMETRY": "false",
    "RUNTIME__LOG_LEVEL": "ERROR",
    "DATA_WRITER__BUFFER_MAX_ITEMS": "50000",
    "DATA_WRITER__COMPRESSION": "none",
}
_KEYED = HMAC(b"benchmark key", SHA256())
_EMAIL = r"[\w.+-]+@[\w-]+(\.[\w-]+)+"
_PLAIN = pa.schema(
    {
        "title": pa.string(),
        "description": pa.string(),
        "status": pa.string(),
        "quantity": pa.int64(),
        "price": pa.float64(),
        "inStock": pa.bool_(),
        "updatedAt": pa.string(),
        "version": pa.string(),
    }
)


def token(value: str) -> str:
    mac = _KEYED.copy()
    mac.update(value.encode())
    return mac.finalize()[:16].hex()


_owner_token = functools.cache(token)


def _nodes(records: list[dict[str, Any]]) -> pa.Table:
    plain = pa.Table.from_struct_array(pa.array(records, pa.struct(_PLAIN)))
    return node_table(plain, (record["id"] for record in records), (record["ownerEmail"] for record in records))


def node_table(plain: pa.Table, ids: Iterable[str], owners: Iterable[str]) -> pa.Table:
    return pa.table(
        {
            "id": list(map(token, ids)),
            "title": plain["title"],
            "description": pc.replace_substring_regex(plain["description"], _EMAIL, "[email]"),
            "status": plain["status"],
            "quantity": plain["quantity"],
            "price": plain["price"],
            "in_stock": plain["inStock"],
            "updated_at": plain["updatedAt"].cast(pa.timestamp("us", "UTC")),
            "version": plain["version"],
            "owner": list(map(_owner_token, owners)),
        }
    )


def _edges(records: list[dict[str, Any]], ids: pa.ChunkedArray) -> pa.Table:
    return pa.concat_tables(
        pa.table(
            {
                "source": ids,
                "relation": pa.repeat(relation, len(records)),
                "target": [token(record[field]["id"]) for record in records],
            }
        )
        for relation, field in LINKS.items()
    )


def load(folder: Path, url: str, ca_file: str) -> None:
    @dlt.resource(selected=False)
    def items() -> Iterator[tuple[list[dict[str, Any]], pa.Table]]:
        for records in pages(url, ca_file):
            yield records, _nodes(records)

    @dlt.transformer(data_from=items, primary_key="id", write_disposition=MERGE)
    def nodes(page: tuple[list[dict[str, Any]], pa.Table]) -> pa.Table:
        return page[1]

    @dlt.transformer(data_from=items, merge_key="source", write_disposition=MERGE)
    def edges(page: tuple[list[dict[str, Any]], pa.Table]) -> pa.Table:
        return _edges(page[0], page[1]["id"])

    run(folder, nodes, edges)


def run(folder: Path, *resources: object) -> None:
    os.environ.update(_SETTINGS)
    destination = dlt.destinations.duckdb(str(folder / "store.duckdb"))
    pipeline = dlt.pipeline("catalog", str(folder), destination=destination, dataset_name="graph")
    pipeline.run(list(resources), loader_file_format="parquet")


def count(folder: Path) -> dict[str, int]:
    with duckdb.connect(folder / "store.duckdb", read_only=True) as store:
        return {kind: store.sql(f"SELECT count(*) FROM graph.{kind}s").fetchall()[0][0] for kind in ("node", "edge")}


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folder", type=Path)
    parser.add_argument("--load", nargs=2, metavar=("URL", "CA_FILE"), help="without this, print the row counts")
    options = parser.parse_args()
    if options.load:
        load(options.folder, *options.load)
    else:
        print(json.dumps(count(options.folder)))
