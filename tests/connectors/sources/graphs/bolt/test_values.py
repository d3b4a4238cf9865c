"""What Neo4j 5.26 cannot send, decoded from the bytes that the Bolt specification gives for it."""

import struct
from types import SimpleNamespace
from uuid import UUID

import pytest
from neo4j._codec.packstream import Structure
from neo4j._codec.packstream.v2 import Packer, Unpacker

from connectors.sources.graphs.bolt.neo4j_schema import value_types
from connectors.sources.graphs.bolt.values import Undecodable, decode_exactly, with_uuids_as_text
from policy import typed

AN_ID = UUID(int=7)


def received(value):
    hooks, sent, arrived = {}, Packer.new_packable_buffer(), Unpacker.new_unpackable_buffer()
    decode_exactly(SimpleNamespace(_hydration_scope=SimpleNamespace(hydration_hooks=hooks)))
    Packer(sent).pack([value])
    arrived.data, arrived.used = sent.data, len(sent.data)
    return with_uuids_as_text(Unpacker(arrived).unpack(hooks))[0]


@pytest.mark.parametrize(
    ("marker", "item", "numbers"),
    [
        (b"\xc8", "b", [-128, 1]),
        (b"\xcb", "q", [2**63 - 1, -1]),
        (b"\xc6", "f", [0.5, -2.0]),
        (b"\xc1", "d", [0.1, 3.0]),
    ],
    ids=["int8", "int64", "float32", "float64"],
)
def test_a_vector_is_its_numbers(marker, item, numbers):
    assert received(Structure(b"V", marker, struct.pack(f">2{item}", *numbers))) == numbers


def test_a_uuid_is_its_text_at_any_depth():
    assert received([AN_ID, [AN_ID], {"id": AN_ID}]) == [str(AN_ID), [str(AN_ID)], {"id": str(AN_ID)}]


def test_the_local_clock_of_an_older_bolt_gives_the_same_value():
    assert received(Structure(b"F", 3600, 5, 3600)) == received(Structure(b"I", 0, 5, 3600))
    assert (
        typed.shown(received(Structure(b"f", 3600, 0, "Europe/Berlin"))) == "1970-01-01T01:00:00+01:00[Europe/Berlin]"
    )


@pytest.mark.parametrize(
    "structure",
    [Structure(b"?", "future", 7, 0, {}), Structure(b"i", 0, 0, "not a zone"), Structure(b"D", "text")],
    ids=["unsupported", "zone", "fields"],
)
def test_a_value_with_no_exact_form_is_never_passed_on(structure):
    with pytest.raises(Undecodable):
        received(structure)


@pytest.mark.parametrize(
    ("written", "types"),
    [
        ("ZONED DATETIME NOT NULL", {"datetime"}),
        ("LIST<POINT NOT NULL> NOT NULL", {"list", "point"}),
        ("LIST<NOTHING> NOT NULL", {"list"}),
        ("VECTOR<FLOAT32 NOT NULL>(3) NOT NULL", {"list", "float"}),
        ("Unheard", {"other"}),
    ],
)
def test_the_type_names_of_newer_servers_are_understood(written, types):
    assert value_types(written) == types
