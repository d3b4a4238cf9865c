"""Names and values on their way into a property graph."""

import re

import pytest
from hypothesis import given
from hypothesis import strategies as st

from connectors.sinks.falkordb.profiles import FalkorConnection
from connectors.sinks.graphs.flat import SYSTEM_FIELDS, Flattener
from connectors.sinks.graphs.names import Names
from connectors.sinks.neo4j.values import sent
from connectors.sinks.scalars import are_scalars, is_scalar
from connectors.sources.graphs.bolt.values import _decoded
from policy import typed
from policy.documents import validate
from policy.errors import Refusal
from tests.sinks.contract.samples import AWKWARD, node

PIECES = st.sampled_from(["_", "x", "_x", "0020", "005F", " ", "\0", "\ud800", "domain", "1", "é" * 20])
OFFSETS = st.none() | st.integers(-1079, 1079).map(lambda minutes: minutes * 60)
DAYS = st.dates().map(lambda day: (day.year, day.month, day.day))
CLOCKS = st.tuples(st.integers(0, 23), st.integers(0, 59), st.integers(0, 59), st.integers(0, 10**9 - 1))
SPANS = st.tuples(st.integers(-9999, 9999), st.integers(-9999, 9999), st.integers(-(10**20), 10**20))


@given(st.lists(st.lists(PIECES, max_size=5).map("".join), max_size=40))
def test_no_two_names_become_one_even_if_one_is_spelt_as_the_other_is_held(own):
    names = Names("[^0-9A-Za-z_é]|^[0-9]", reserved="domain", most_bytes=63)
    every = {*own, *(names[name] for name in own)}
    held = {names[name] for name in every}
    assert len(held) == len(every)
    assert all(re.fullmatch(r"(?!\d|domain$)\w+", name) and len(name.encode()) <= 63 for name in held)


@pytest.mark.parametrize("name", ["Part", "pos_x_offset", "size_x1_y", "domain_name", "id", "Größe", "a b"])
def test_an_ordinary_name_stays(name):
    assert Names(reserved=SYSTEM_FIELDS, most_bytes=63)[name] == name


def test_what_a_target_cannot_hold_is_text_and_is_named():
    values = {"domain": "a", "gw_json": 1, "day": typed.date(2024, 2, 29), "deep": {"a": [None]}, "big": 2**64}
    part = node("a", **values)
    assert Flattener(Names(reserved=SYSTEM_FIELDS, most_bytes=63), lambda _: None).rows([part]) == [
        {"gw_id": part.id, "source_system": "parts", "domain": "parts", "domain_": "a", "gw_json_": 1}
        | {"day": "2024-02-29", "deep": '{"a":[null]}', "big": "18446744073709551616", "gw_json": ["big", "deep"]}
    ]


def test_the_quick_check_of_values_agrees_with_the_slow_one():
    for value in [*AWKWARD, 2**63 - 1, 2**63, -(2**63) - 1, "é\0"]:
        assert are_scalars(["a", 1, 1.5, value]) == is_scalar(value)


@given(DAYS, CLOCKS, OFFSETS, SPANS)
def test_bolt_carries_dates_and_durations_exactly(day, clock, offset, span):
    for value in (
        typed.date(*day),
        typed.time(*clock, offset),
        typed.datetime(day, clock, offset),
        typed.duration(*span),
    ):
        assert _decoded(sent(value)) == value


@pytest.mark.parametrize(
    ("uri", "host", "port"),
    [
        ("rediss://Graph.example", "graph.example", 6379),
        (" redis://[::1]:7000/0 ", "::1", 7000),
        ("unix:///run/a%20b.sock", "/run/a b.sock", None),
    ],
)
def test_a_falkordb_uri_names_one_server(uri, host, port):
    address = FalkorConnection(uri=uri, db_name="g").address
    assert (address.host, address.port) == (host, port)


@pytest.mark.parametrize(
    "uri",
    ["rediss://a:marker@h", "rediss://marker?ssl_cert_reqs=none", "rediss://marker/3", "marker:6379", "unix://marker"],
)
def test_any_other_is_refused_and_not_echoed(uri):
    with pytest.raises(Refusal) as refused:
        validate(FalkorConnection, {"uri": uri, "db_name": "g"}, "`connection_profile_ref`")
    assert refused.value.code == "invalid_profile"
    assert "marker" not in str(refused.value.fields())
