"""Holds the fast path to its purpose. `-s` prints the figures that docs/privacy.md quotes."""

# ruff: noqa: T201
import time
from random import Random
from statistics import median

import pytest

from policy.guard import scanner
from policy.guard.guard import Guard
from policy.mapping import SourceField, Treatment, ValueKind

WORDS = ["valve", "stainless", "pump", "of", "the", "hydraulic", "coupling", "rated", "for", "pressure"]
FOREIGN = ["Größe", "très", "насос", "клапан", "日本語", "テキスト", "–", "und"]


def prose(random, words=WORDS, count=18):
    return " ".join(random.choices(words, k=count)) + "."


def address(random):
    return f"owner{random.randrange(5000)}@example.com"


CATALOG = {
    "title": lambda random: f"{prose(random, count=3)} {random.randrange(1000)}",
    "description": lambda random: prose(random) + (f" {address(random)}" if random.random() < 0.05 else ""),
    "status": lambda random: random.choice(["ACTIVE", "RETIRED"]),
    "quantity": lambda random: random.randrange(10_000),
    "price": lambda random: random.randrange(10**6) / 100,
    "inStock": lambda random: random.random() < 0.8,
    "updatedAt": lambda random: time.strftime("%Y-%m-%dT%H:%M:%SZ", time.gmtime(random.randrange(2 * 10**9))),
    "version": lambda random: ".".join(str(random.randrange(30)) for _ in range(3)),
    "ownerEmail": address,
}
TEXTS = {
    "non-ASCII": lambda random: prose(random, FOREIGN),
    "with numbers": lambda random: (
        f"{prose(random)} PN-{random.randrange(10**5)}, 12.5 mm, 2024-01-{random.randrange(30)}"
    ),
    "long": lambda random: prose(random, count=300),
}


def microseconds(name, make, rows=1000, pages=9):
    """For each value, on the median page."""
    random, guard, field = Random(1), Guard(str.encode), SourceField((name,), ValueKind.OTHER)
    treatment = Treatment.PSEUDONYMIZE if make is address else Treatment.SCAN
    spent = []
    for _ in range(pages):
        values = [make(random) for _ in range(rows)]
        started = time.process_time()
        guard.treat(values, field, treatment)
        spent.append(time.process_time() - started)
    return median(spent) / rows * 1e6


def careful_microseconds(make):
    texts = [make(Random(seed)) for seed in range(20)]
    scanner.find_with(lambda _: scanner.DETECTORS, texts[0])
    started = time.process_time()
    for text in texts:
        scanner.find_with(lambda _: scanner.DETECTORS, text)
    return (time.process_time() - started) / len(texts) * 1e6


def test_a_whole_catalog_record_costs_far_less_than_a_close_look_at_its_description():
    spent = sum(microseconds(name, make) for name, make in CATALOG.items())
    print(f"catalog record: {spent:.1f} µs")
    assert spent * 10 < careful_microseconds(CATALOG["description"])


@pytest.mark.parametrize("name", TEXTS)
def test_other_clean_text_stays_on_the_fast_path(name):
    spent = microseconds(name, TEXTS[name], rows=200)
    print(f"{name}: {spent:.1f} µs")
    assert spent * 20 < careful_microseconds(TEXTS[name])
