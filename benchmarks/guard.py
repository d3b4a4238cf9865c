"""Times the privacy guard on columns of several kinds."""

import time
from collections.abc import Callable
from random import Random
from statistics import median

from benchmarks import report
from policy.canonical import each_text_bytes
from policy.guard.guard import Guard
from policy.mapping import SourceField, Treatment, ValueKind

WORDS = ["valve", "stainless", "pump", "of", "the", "hydraulic", "coupling", "rated", "for", "pressure"]
FOREIGN = ["Größe", "très", "насос", "клапан", "日本語", "テキスト", "\u2013", "und"]
PROPER = ["Maria Keller", "New York", "the Customer Portal", "Dr Okafor", "Network Operations"]


def prose(random: Random, words: list[str] = WORDS, count: int = 18) -> str:
    return " ".join(random.choices(words, k=count)).capitalize() + "."


def address(random: Random) -> str:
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
    "with capitals": lambda random: (
        f"{prose(random, count=9)} Sent to {random.choice(PROPER)}. {prose(random, count=6)}"
    ),
    "long": lambda random: prose(random, count=300),
}


def microseconds(name: str, make: Callable[[Random], object], rows: int = 1000, pages: int = 9) -> float:
    """For each value, on the median page."""
    random, guard, field = Random(1), Guard(each_text_bytes), SourceField((name,), ValueKind.OTHER)
    treatment = Treatment.PSEUDONYMIZE if make is address else Treatment.SCAN
    spent = []
    for _ in range(pages):
        values = [make(random) for _ in range(rows)]
        started = time.process_time()
        guard.treat(values, field, treatment)
        spent.append(time.process_time() - started)
    return median(spent) / rows * 1e6


def main() -> None:
    costs = {"catalog record": sum(microseconds(name, make) for name, make in CATALOG.items())}
    costs |= {name: microseconds(name, make, rows=200) for name, make in TEXTS.items()}
    report.show(
        "The guard, for each value", ("Input", "CPU"), [(name, f"{cost:.1f} µs") for name, cost in costs.items()]
    )


if __name__ == "__main__":
    main()
