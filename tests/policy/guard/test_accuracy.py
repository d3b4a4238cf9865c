"""Measures the detectors on public data. `-s` prints the figures that docs/privacy.md quotes."""

# ruff: noqa: T201
import csv
import json
from collections import Counter

import pytest

from policy.guard import fields, scanner
from policy.guard.guard import Guard
from policy.mapping import SourceField, Treatment, ValueKind

pytestmark = pytest.mark.corpus

LEAST_RECALL = {
    "EMAIL_ADDRESS": 0.98,
    "CREDIT_CARD": 0.98,
    "IBAN_CODE": 0.98,
    "US_SSN": 0.98,
    "IP_ADDRESS": 0.98,
    "DOMAIN_NAME": 0.98,
    "PHONE_NUMBER": 0.85,
}
STRUCTURED = {*LEAST_RECALL, "US_DRIVER_LICENSE"}
KINDS = {"int": (int, ValueKind.INTEGER), "double": (float, ValueKind.FLOAT), "string": (str, ValueKind.TEXT)}


def covers(hit, span):
    return hit.start <= span["start"] and span["end"] <= hit.end


def overlaps(hit, span):
    return hit.start < span["end"] and span["start"] < hit.end


def measure(examples):
    labelled, found, correct = Counter(), Counter(), []
    for example in examples:
        hits = scanner.find(example["text"])
        spans = [span for span in example["spans"] if span["type"] in STRUCTURED]
        labelled.update(span["type"] for span in spans)
        found.update(span["type"] for span in spans if any(covers(hit, span) for hit in hits))
        correct += [any(overlaps(hit, span) for span in spans) for hit in hits]
    return labelled, found, correct


def test_recall_and_precision_on_labelled_texts(corpus):
    lines = (corpus / "pii-presidio-synth/pii.jsonl").read_text(encoding="utf-8").splitlines()
    labelled, found, correct = measure(map(json.loads, lines))
    for kind in sorted(labelled):
        print(f"{kind}: {found[kind]} of {labelled[kind]}")
    print(f"precision: {sum(correct)} of {len(correct)}, in {len(lines)} texts")

    assert [kind for kind, least in LEAST_RECALL.items() if found[kind] / labelled[kind] < least] == []
    assert sum(correct) / len(correct) >= 0.9


@pytest.mark.parametrize("name", ["nodes.csv", "edges.csv"])
def test_air_routes_cells_stay_untouched_as_text_and_as_numbers(corpus, name):
    with (corpus / "pg-air-routes" / name).open(encoding="utf-8", newline="") as file:
        header, *rows = csv.reader(file)
    guard = Guard(repr)
    cells = 0
    for title, column in zip(header, zip(*rows, strict=True), strict=True):
        field_name, _, declared = title.partition(":")
        parse, kind = KINDS[declared or "string"]
        texts = [cell for cell in column if cell]
        field = SourceField((field_name,), kind, owners=("airport",))
        for values in (texts, list(map(parse, texts))):
            assert guard.treat(values, field, Treatment.SCAN) is values, title
        if kind is not ValueKind.TEXT:
            assert fields.proposed_treatment(field) is Treatment.KEEP
        cells += len(texts)
    print(f"{name}: {cells} cells")
    assert cells > 40_000
