"""Triples become the same records on every store."""

import math
import sys
from random import Random

import pytest

from connectors.sources.tables.sparql import grouping, results
from connectors.sources.tables.sparql.literals import values_of
from policy import typed
from policy.errors import Code, Refusal
from policy.graphs.catalog import ValueType
from policy.rdf.names import PREFIXES
from policy.tables.catalog import ForeignKey
from tests.connectors.sources.tables.sparql.stores import in_graph, iri, on_oxigraph

LITERALS = {
    "007": 7,
    '"-5"^^xsd:int': -5,
    "9007199254740993": 2**53 + 1,
    "66.0": typed.decimal("66"),
    "1.234567890123e0": 1.234567890123,
    "0.30000000000000004e0": 0.1 + 0.2,
    "-1.7976931348623157e308": -sys.float_info.max,
    '"-INF"^^xsd:double': -math.inf,
    '"1.2345678"^^xsd:float': 1.2345678,
    "false": False,
    '"2020-02-29"^^xsd:date': typed.date(2020, 2, 29),
    '"01:02:03"^^xsd:time': typed.time(1, 2, 3),
    '"2020-01-01T01:02:03.250-02:30"^^xsd:dateTime': typed.datetime((2020, 1, 1), (1, 2, 3, 250_000_000), -9000),
    '"2021-01-01T01:02:03+00:00"^^xsd:dateTime': typed.datetime((2021, 1, 1), (1, 2, 3, 0), 0),
    '"2020-12-31T24:00:00Z"^^xsd:dateTime': typed.datetime((2021, 1, 1), (0, 0, 0, 0), 0),
    '"24:00:00"^^xsd:time': typed.time(0, 0, 0),
    '"-0044-03-15"^^xsd:date': typed.date(-44, 3, 15),
    '"2021-02-29"^^xsd:date': "2021-02-29",
    '"not known"^^xsd:double': "not known",
    '"P400D"^^xsd:duration': typed.duration(0, 400, 0),
    '"P4000DT1.5S"^^xsd:dayTimeDuration': typed.duration(0, 4000, 1_500_000_000),
    '"P1Y2M"^^xsd:duration': typed.duration(14, 0, 0),
    '"PT25H"^^xsd:dayTimeDuration': typed.duration(0, 1, 3600 * 10**9),
    '"AQI="^^xsd:base64Binary': b"\1\2",
    '"2020"^^xsd:gYear': "2020",
    '"J"^^p:code': "J",
    '"é\U0001f527\\n\\"}, {\\"x"^^xsd:string': 'é\U0001f527\n"}, {"x',
    '""': "",
}
NESTED = """:a p:start [ p:age 5; p:at [ p:depth 2 ] ]; p:stop [ p:city "Ghent"; p:zip 9 ], [ p:city "Oslo" ];
    p:steps ("b" "a" "b"); p:none () . :b p:stop [ p:city "Rome" ] . [] p:note "alone" ."""
FLAT = {
    "a": {
        "start.age": 5,
        "start.at.depth": 2,
        "stop.city": ["Ghent", "Oslo"],
        "stop.zip": [9, None],
        "steps": ["b", "a", "b"],
    },
    "b": {"stop.city": ["Rome"]},
    "": {"note": "alone"},
}


def in_order(records):
    """Several blank nodes have no order of their own."""
    if records["a"]["stop.city"][0] == "Oslo":
        records["a"]["stop.city"].reverse()
        records["a"]["stop.zip"].reverse()
    return records


@pytest.mark.parametrize("datatype", ["integer", "long", "double", "float", "decimal", "duration"])
def test_what_only_python_reads_as_a_number_stays_text(datatype):
    texts, types = ["1_000", "\u0661\u0662", "\uff11", "12\u00a0", "1 2", "infinity", "-Infinity", ""], set()
    assert (values_of(PREFIXES["xsd"] + datatype, texts, types), types) == (texts, {"string"})
    for text in texts:
        assert values_of(PREFIXES["xsd"] + datatype, [text], types) == [text]
    assert values_of(PREFIXES["xsd"] + datatype, [" +12\n"], set()) == values_of(
        PREFIXES["xsd"] + datatype, ["12"], set()
    )


@on_oxigraph
def test_an_ill_formed_number_is_read_as_its_text(viewed):
    viewed.hold(':a p:count "1_000"^^xsd:integer; p:size "1_0.5"^^xsd:double .')
    assert viewed.records()["a"] == {"count": "1_000", "size": "1_0.5"}


def test_a_literal_has_its_exact_value(viewed):
    viewed.hold("".join(f":a p:v{i} {literal} ." for i, literal in enumerate(LITERALS)))
    found = viewed.records()["a"]
    assert [(found[f"v{i}"], type(found[f"v{i}"])) for i in range(len(LITERALS))] == [
        (value, type(value)) for value in LITERALS.values()
    ]


@on_oxigraph
def test_an_ill_formed_or_huge_literal_loses_nothing(viewed):
    viewed.hold(f':a p:n "many"^^xsd:integer; p:d "2020-13-01"^^xsd:date . :b p:n {10**30} .')
    assert viewed.records() == {"a": {"n": "many", "d": "2020-13-01"}, "b": {"n": 10**30}}
    assert viewed.shape.columns["n"] == {ValueType.STRING, ValueType.INTEGER}


def test_each_language_has_a_column_unless_some_are_preferred(viewed):
    viewed.hold(':a p:label "Lift"@en-GB, "Aufzug"@de, "x" . :b p:label "Ventil"@de . :c p:label "y", "Vanne"@fr .')
    assert viewed.records()["a"] == {"label@en-gb": "Lift", "label@de": "Aufzug", "label": "x"}
    preferred = viewed.records(languages=["EN", "de"])
    assert preferred == {"a": {"label": "Lift"}, "b": {"label": "Ventil"}, "c": {"label": "y"}}


def test_blank_nodes_are_nested_and_collections_keep_their_order(viewed):
    viewed.hold(NESTED)
    assert in_order(viewed.records()) == FLAT


def test_a_template_is_filled_in_as_the_standard_says(viewed):
    viewed.hold(':a p:n 1; p:tag "x", "y"; p:also "u", "v" . :b p:tag "z" .')
    query = """CONSTRUCT { $s a p:Part; p:tags ?tag; p:size [ p:value ?n; p:unit "mm"@en ]; p:also ?also. ?tag p:no 1 }
        WHERE { ?s p:tag ?tag # FROM <urn:none> LIMIT 1 }
        OPTIONAL { ?s p:n ?n; p:also ?also } FILTER(?tag != "} LIMIT") }"""
    assert viewed.records(query) == {
        "a": {"@type": "Part", "tags": ["x", "y"], "size.value": 1, "size.unit@en": "mm", "also": ["u", "v"]},
        "b": {"@type": "Part", "tags": ["z"], "size.unit@en": "mm"},
    }


def test_a_select_is_grouped_by_its_subject(viewed):
    viewed.hold(':a p:tag "x", "y"; p:to :b, :c . :b p:tag "z" .')
    query = "SELECT ?it ?tag ?unused (COUNT(?to) AS ?links) WHERE { ?it p:tag ?tag OPTIONAL { ?it p:to ?to }"
    query += " OPTIONAL { ?it p:never ?unused } } GROUP BY ?it ?tag ?unused ORDER BY ?tag"
    assert viewed.records(query, subject="it") == {
        "a": {"tag": ["x", "y"], "links": 2},
        "b": {"tag": ["z"], "links": 0},
    }
    assert viewed.shape.keys == (("it",),) and "unused" in viewed.shape.columns
    assert viewed.records("SELECT * WHERE { ?it p:to ?to }", subject="it") == {"a": {"to": [iri("b"), iri("c")]}}


@on_oxigraph
def test_neither_order_nor_size_changes_a_record(viewed, monkeypatch):
    viewed.hold(NESTED + "".join(f':n{i} p:n {i}; p:tag "}}, {{", "{i}"; p:at [ p:x {i} ] .' for i in range(300)))
    expected = viewed.records()
    assert expected["n7"] == {"n": 7, "tag": ["7", "}, {"], "at.x": 7} and len(expected) == 303
    viewed.store.fault = lambda _, found: Random(1).shuffle(found["results"]["bindings"])
    monkeypatch.setattr(grouping, "MOST_HELD_BYTES", 1)
    monkeypatch.setattr(results, "_PART_BYTES", 1)
    assert viewed.records() == expected


@on_oxigraph
def test_iris_identify_and_lead_to_the_views_that_hold_them(viewed):
    viewed.hold(':a a p:Part; p:made :m; p:uses :a, :m; p:page :nowhere; p:name "a" . :m a p:Maker .')
    makers = {"query": in_graph("SELECT ?maker WHERE { ?maker a p:Maker }"), "subject": "?maker"}
    viewed.records("CONSTRUCT WHERE { ?s a p:Part; ?p ?o }", policy={"tables": {"Maker": makers}})
    assert viewed.shape.identifiers == {"@id", "made", "uses", "page"}
    assert set(viewed.shape.foreign_keys) == {
        ForeignKey(("made",), "Maker", ("maker",)),
        ForeignKey(("uses",), "Maker", ("maker",)),
        ForeignKey(("uses",), "Thing", ("@id",)),
    }


@on_oxigraph
def test_two_predicates_share_a_column_only_when_told_to(viewed):
    viewed.hold(':a p:title "one" . :b q:title "two" .')
    with pytest.raises(Refusal, match="two predicates would both be the column `title`"):
        viewed.records()
    assert viewed.records(column_names={"q:title": "other"}) == {"a": {"title": "one"}, "b": {"other": "two"}}
    merged = viewed.records(column_names={"q:title": "name", "<http://qzjx.test/terms#title>": "name"})
    assert merged == {"a": {"name": "one"}, "b": {"name": "two"}}


@on_oxigraph
@pytest.mark.parametrize(
    ("turtle", "code"),
    [
        (":a p:x _:one . _:one p:y _:two . _:two p:z _:one .", Code.SOURCE_ERROR),
        (f":a p:x {'[ p:x ' * 40} 1 {']' * 40} .", Code.BUDGET_EXCEEDED),
        (
            ":a p:x _:0a ." + "".join(f"_:{i}{n} p:x _:{i + 1}a, _:{i + 1}b ." for i in range(15) for n in "ab"),
            Code.BUDGET_EXCEEDED,
        ),
    ],
    ids=["circle", "deep", "doubling"],
)
def test_blank_nodes_that_have_no_end_are_refused(viewed, turtle, code):
    viewed.hold(turtle)
    with pytest.raises(Refusal, match=code):
        viewed.records()
