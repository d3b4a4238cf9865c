"""Turns packed rows into PostgreSQL's bulk paths."""

import struct
from itertools import chain, count, repeat

from msgspec import json

from gateway.store.packing import Packed
from gateway.store.postgres.values import text_bytes
from gateway.store.session import Session

_HEADER, _TRAILER = b"PGCOPY\n\xff\r\n\0" + bytes(8), b"\xff\xff"
# COPY cannot pass over a key that is already there, and its error would put that key into the server's log.
_KEYS = """SELECT * FROM (
    SELECT
        :source AS source, substr(:record_ids, place * 16 + 1, 16) AS record_id, :stream AS stream,
        substr(:versions, place * 16 + 1, 16), link_count, :first_id + place AS body_id
    FROM (
        SELECT link_count, CAST(ordinality - 1 AS integer) AS place
        FROM unnest(CAST(:link_counts AS integer[])) WITH ORDINALITY AS link_count
    ) AS places) AS sent"""
_INSERT_KEYS = f"INSERT INTO staged {_KEYS} ON CONFLICT DO NOTHING"
_INSERT_REPEATS = f"""INSERT INTO repeats {_KEYS} WHERE body_id <> (
    SELECT body_id FROM staged WHERE source = sent.source AND record_id = sent.record_id AND stream = sent.stream)"""


def copied_bodies(packed: Packed, first_id: int) -> bytes:
    """The rows of `staged_bodies`, in COPY's binary format."""
    shared = b"".join(struct.pack("!i", len(text)) + text for text in map(text_bytes, (packed.type, packed.acl)))
    bodies = [
        packed.bodies[(start := (span >> 32) - 1) : start + (span & 0xFFFFFFFF)] for span in json.decode(packed.spans)
    ]
    head = struct.Struct(f"!hiq{len(shared)}si").pack
    heads = map(head, repeat(4), repeat(8), count(first_id), repeat(shared), map(len, bodies))
    return b"".join([_HEADER, *chain.from_iterable(zip(heads, bodies, strict=True)), _TRAILER])


def add_keys(store: Session, packed: Packed, source: int, stream: int, first_id: int) -> int:
    values = packed._asdict() | {"source": source, "stream": stream, "first_id": first_id}
    values["link_counts"] = f"{{{packed.link_counts[1:-1]}}}"
    firsts = store.run(_INSERT_KEYS, **values)
    if firsts < packed.size:
        store.run(_INSERT_REPEATS, **values)
    return firsts
