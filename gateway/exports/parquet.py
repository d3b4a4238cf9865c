"""Parquet, with a typed column for each property."""

import re
from collections.abc import Iterator
from contextlib import contextmanager
from tempfile import TemporaryFile
from typing import BinaryIO

import pyarrow as pa
from pyarrow.parquet import ParquetWriter

from gateway.exports.table import Table
from gateway.exports.writer import Writer
from policy.paging import pages_weighing

_UNFIT = re.compile("[\ud800-\udfff]")
_TYPES = {"string": pa.string(), "json": pa.string(), "long": pa.int64(), "double": pa.float64(), "boolean": pa.bool_()}
_ROW_GROUP_BYTES = 16 * 2**20


@contextmanager
def write_parquet(file: BinaryIO) -> Iterator[Writer]:
    with TemporaryFile() as spool:
        yield (table := Table(spool, _UNFIT, is_typed=True))
        schema = pa.schema([(name, _TYPES[kind]) for name, kind in table.columns().items()])
        with ParquetWriter(file, schema, compression="zstd") as parquet:
            for group in pages_weighing(_batches(table, schema), pa.Table.get_total_buffer_size, _ROW_GROUP_BYTES):
                parquet.write_table(pa.concat_tables(group))


def _batches(table: Table, schema: pa.Schema) -> Iterator[pa.Table]:
    for cells in table.batches():
        rows = len(cells["id"])
        arrays = [pa.array(cells[at.name], at.type) if at.name in cells else pa.nulls(rows, at.type) for at in schema]
        yield pa.table(arrays, schema=schema)
