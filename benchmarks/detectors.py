"""Measures the detectors' recall, precision and speed beside Presidio's, on the texts in GRAPHWARDEN_CORPUS."""

import argparse
import json
import os
import re
import statistics
import subprocess
import time
from collections import Counter
from collections.abc import Sequence
from pathlib import Path
from typing import NamedTuple

from benchmarks import report, scoring
from benchmarks.scoring import ADDRESS, HELD_OUT, NAME, STRUCTURED, Example
from connectors import ner
from gateway import process
from gateway.home import Home
from policy.guard import scanner
from policy.guard.detector import Hit
from policy.guard.names import lexicon, shapes, uncapitalised

_PEER = Path(__file__).with_name("presidio_peer.py")
# Graphwarden leaves these in the text on purpose, so they are not held against Presidio's precision.
_NOT_SOUGHT = {"DATE_TIME", "LOCATION", "NRP", "ORGANIZATION"}
# The two sides take turns, so that a slow minute of the machine falls on both.
_TURNS, _OUR_PASSES, _PEER_PASSES = 7, 30, 4
_MEMORIES = [
    lexicon.sort_of,
    shapes.candidates,
    uncapitalised._is_full_name,
    uncapitalised._is_given,
    uncapitalised._is_surname,
]
_LEAST_SPEEDUP = 20
_PAGE = 1000


class Result(NamedTuple):
    hits: list[list[Hit]]
    seconds: list[float]
    """Of each pass. The first also loads and compiles."""

    @property
    def rate(self) -> float:
        return len(self.hits) / statistics.median(self.seconds[1:] or self.seconds)


def ours(texts: list[str], search: scanner.Search, passes: int) -> Result:
    seconds = [_timed(texts, search), *(_as_if_new(texts, search) for _ in range(passes - 1))]
    return Result(scanner.find_each(texts, search), seconds)


def _as_if_new(texts: list[str], search: scanner.Search) -> float:
    """The guard remembers words and phrases. So each half is timed when it has seen only the other."""
    seconds = 0.0
    for seen, new in ((texts[::2], texts[1::2]), (texts[1::2], texts[::2])):
        for memory in _MEMORIES:
            memory.cache_clear()
        scanner.scan_column(seen, Counter(), search)
        seconds += _timed(new, search)
    return seconds


def _timed(texts: list[str], search: scanner.Search) -> float:
    started = time.process_time()
    scanner.scan_column(texts, Counter(), search)
    return time.process_time() - started


def presidio(python: str, texts: list[str], passes: int, *model: str) -> Result:
    command = [python, "-P", str(_PEER), str(passes), *model]
    answer = json.loads(subprocess.check_output(command, input=json.dumps(texts), text=True))
    hits = [
        [Hit(start, end, "name" if kind == NAME else kind) for start, end, kind in some if kind not in _NOT_SOUGHT]
        for some in answer["hits"]
    ]
    return Result(hits, answer["seconds"])


def _together(turns: Sequence[Result]) -> Result:
    first = turns[0]
    return Result(first.hits, [first.seconds[0], *(seconds for turn in turns for seconds in turn.seconds[1:])])


def _in_turns(python: str, texts: list[str], *searches: scanner.Search) -> list[Result]:
    """Of each search, and last of Presidio's patterns."""
    turns = [
        (*(ours(texts, search, _OUR_PASSES) for search in searches), presidio(python, texts, _PEER_PASSES))
        for _ in range(_TURNS)
    ]
    return list(map(_together, zip(*turns, strict=True)))


def _descriptions(corpus: Path) -> list[str]:
    """Ordinary prose, with no text twice."""
    schema = (corpus / "graphql-github/schema.graphql").read_text(encoding="utf-8")
    return list(dict.fromkeys(map(str.strip, re.findall(r'"""(.*?)"""', schema, re.DOTALL))))[:_PAGE]


def _speed(name: str, guard: Result, peer: Result) -> tuple[str, ...]:
    speedup = guard.rate / peer.rate
    verdict = "met" if speedup >= _LEAST_SPEEDUP else "MISSED"
    return name, f"{guard.rate:,.0f}", f"{peer.rate:,.0f}", f"{speedup:.1f}", f"{_LEAST_SPEEDUP}: {verdict}"


def figures(examples: list[Example], result: Result) -> dict[str, object]:
    hits = result.hits
    return {
        **{f"Recall: {kind}": scoring.recall(examples, hits, kind) for kind in (*STRUCTURED, ADDRESS, NAME)},
        f"Recall: {NAME}, held-out half": scoring.recall(examples[HELD_OUT], hits[HELD_OUT], NAME),
        **{f"Precision: {kind}": scoring.precision(examples, hits, kind) for kind in ("structured", "name", "address")},
        "Strings a second of CPU": f"{result.rate:,.0f}",
        "In the first pass": f"{len(hits) / result.seconds[0]:,.0f}",
    }


def _options() -> argparse.Namespace:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--peer-python", required=True, help="the Python of Presidio's environment")
    parser.add_argument("--spacy-model", metavar="DIR", help="also run Presidio with this spaCy model")
    parser.add_argument("--name-model", metavar="DIGEST", help="also run Graphwarden with this model of the home")
    return parser.parse_args()


def main() -> None:
    process.prepare()  # The command's own setting for the garbage collector.
    options, corpus = _options(), Path(os.environ["GRAPHWARDEN_CORPUS"])
    examples = scoring.examples(corpus)
    texts = [example.text for example in examples]
    rules, structured, patterns = _in_turns(options.peer_python, texts, scanner.EVERYTHING, scanner.Search(names=False))
    results = {"Graphwarden": rules, "Presidio's patterns": patterns}
    if options.name_model:
        model = ner.model(Home.locate(os.environ).models, options.name_model)
        results["Graphwarden with ner"] = ours(texts, scanner.Search(model=model), 1)
    if options.spacy_model:
        results["Presidio with spaCy"] = presidio(options.peer_python, texts, 1, options.spacy_model)
    columns = [figures(examples, result) for result in results.values()]
    rows = [(name, *(str(column[name]) for column in columns)) for name in columns[0]]
    report.show(f"The detectors, on {len(texts)} labelled texts", ("", *results), rows)
    speeds = [
        _speed("Labelled texts, as `scan`", rules, patterns),
        _speed("Labelled texts, as `keep`", structured, patterns),
        _speed("Descriptions, as `scan`", *_in_turns(options.peer_python, _descriptions(corpus), scanner.EVERYTHING)),
    ]
    report.show("Strings a second of CPU", ("Input", "Graphwarden", "Presidio's patterns", "Times", "Target"), speeds)


if __name__ == "__main__":
    main()
