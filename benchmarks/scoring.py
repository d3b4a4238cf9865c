"""Scores hits against the labelled texts of presidio-research."""

import json
from collections import Counter
from collections.abc import Sequence
from pathlib import Path
from typing import NamedTuple

from policy.guard.detector import Hit

NAME, ADDRESS = "PERSON", "STREET_ADDRESS"
STRUCTURED = ("EMAIL_ADDRESS", "CREDIT_CARD", "IBAN_CODE", "US_SSN", "IP_ADDRESS", "DOMAIN_NAME", "PHONE_NUMBER")
# The labels that make a hit of each group correct.
_CORRECT = {"structured": {*STRUCTURED, "US_DRIVER_LICENSE"}, "name": {NAME}, "address": {ADDRESS}}
HELD_OUT = slice(1, None, 2)
"""The rules for names were developed on the other half."""


class Example(NamedTuple):
    text: str
    labels: list[Hit]


class Share(NamedTuple):
    part: int
    whole: int

    @property
    def percent(self) -> float:
        return 100 * self.part / self.whole

    def __str__(self) -> str:
        return f"{self.percent:.1f}% ({self.part}/{self.whole})" if self.whole else "-"


def examples(corpus: Path) -> list[Example]:
    lines = (corpus / "pii-presidio-synth/pii.jsonl").read_text(encoding="utf-8").splitlines()
    return [
        Example(one["text"], [Hit(span["start"], span["end"], span["type"]) for span in one["spans"]])
        for one in map(json.loads, lines)
    ]


def recall(labelled: Sequence[Example], found: Sequence[Sequence[Hit]], kind: str) -> Share:
    """A label is found if one hit, of any kind, covers all of it."""
    outcomes = Counter(
        any(hit.start <= label.start and label.end <= hit.end for hit in hits)
        for example, hits in zip(labelled, found, strict=True)
        for label in example.labels
        if label.kind == kind
    )
    return Share(outcomes[True], outcomes.total())


def precision(labelled: Sequence[Example], found: Sequence[Sequence[Hit]], group: str) -> Share:
    """A hit is correct if it overlaps a label of its group."""
    outcomes = Counter(
        any(hit.start < one.end and one.start < hit.end for one in example.labels if one.kind in _CORRECT[group])
        for example, hits in zip(labelled, found, strict=True)
        for hit in hits
        if (hit.kind if hit.kind in _CORRECT else "structured") == group
    )
    return Share(outcomes[True], outcomes.total())
