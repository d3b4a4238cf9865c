"""Measures the detectors on public data. `-s` prints the figures that docs/detectors.md quotes."""

# ruff: noqa: T201
import csv
import json
import re

import pytest

from benchmarks import scoring
from benchmarks.scoring import HELD_OUT, NAME, STRUCTURED, Share
from policy.guard import accuracy, fields, scanner
from policy.guard.guard import Guard
from policy.mapping import SourceField, Treatment, ValueKind

pytestmark = pytest.mark.corpus

KINDS = {"int": (int, ValueKind.INTEGER), "double": (float, ValueKind.FLOAT), "string": (str, ValueKind.TEXT)}
WORDY = ("desc", "city", "author")


def test_recall_and_precision_on_labelled_texts(corpus):
    examples = scoring.examples(corpus)
    found = [scanner.find(example.text) for example in examples]

    for kind in STRUCTURED:
        assert scoring.recall(examples, found, kind).percent >= (85 if kind == "PHONE_NUMBER" else 98), kind
    assert scoring.precision(examples, found, "structured").percent >= 90
    for part in (slice(None), HELD_OUT):
        assert scoring.recall(examples[part], found[part], NAME).percent >= accuracy.NAME_RECALL >= 80
    assert scoring.precision(examples, found, "name").percent >= 80


def rows(file, delimiter=","):
    return list(csv.reader(file.read_text(encoding="utf-8").splitlines(), delimiter=delimiter))[1:]


def share(title, texts, counts):
    distinct = set(texts)
    result = Share(sum(counts(text, scanner.find(text)) for text in distinct), len(distinct))
    print(f"{title}: {result}")
    return result.percent


def test_full_names_from_other_data_are_found_with_no_context(corpus):
    def is_covered(text, hits):
        return hits == [(0, len(text), "name")]

    people = [f"{row[1]} {row[2]}" for row in rows(corpus / "pg-ldbc-people/Person.csv", "|")]
    cast = re.findall(r"name: ?'([^']+)'", (corpus / "pg-movies/movies.cypher").read_text(encoding="utf-8"))
    assert share("LDBC people", people, is_covered) >= 85
    assert share("Film people", cast, is_covered) >= 85


def test_places_organisations_and_documentation_mostly_stay(corpus):
    def is_altered(_, hits):
        return any(hit.kind in ("name", "address") for hit in hits)

    airports = rows(corpus / "pg-air-routes/nodes.csv")
    countries = json.loads((corpus / "countries-data/countries.json").read_bytes())
    organisations = rows(corpus / "pg-ldbc-people/Organisation.csv", "|")
    schema = (corpus / "graphql-github/schema.graphql").read_text(encoding="utf-8")
    assert share("Airports", [row[5] for row in airports], is_altered) < 2
    assert share("Cities", [row[11] for row in airports], is_altered) < 2
    assert share("Countries", [country["name"] for country in countries.values()], is_altered) < 1
    assert share("Organisations", [row[2].replace("_", " ") for row in organisations], is_altered) < 3
    assert share("Schema descriptions", re.findall(r'"""(.*?)"""', schema, re.DOTALL), is_altered) < 0.1


@pytest.mark.parametrize("name", ["nodes.csv", "edges.csv"])
def test_air_routes_codes_and_numbers_stay_untouched_as_text_and_as_numbers(corpus, name):
    with (corpus / "pg-air-routes" / name).open(encoding="utf-8", newline="") as file:
        header, *rows = csv.reader(file)
    guard = Guard(lambda texts: map(repr, texts))
    cells = 0
    for title, column in zip(header, zip(*rows, strict=True), strict=True):
        field_name, _, declared = title.partition(":")
        parse, kind = KINDS[declared or "string"]
        texts = [cell for cell in column if cell]
        field = SourceField((field_name,), kind, owners=("airport",))
        if field_name in WORDY:
            continue
        for values in (texts, list(map(parse, texts))):
            assert guard.treat(values, field, Treatment.SCAN) is values, title
        if kind is not ValueKind.TEXT:
            assert fields.proposed_treatment(field) is Treatment.KEEP
        cells += len(texts)
    print(f"{name}: {cells} cells")
    assert cells > 30_000
