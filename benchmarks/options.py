"""The command-line options that the programs here share."""

import argparse
from collections.abc import Callable

from benchmarks.workload import DEFAULT_RECORDS


def add_records(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--records", type=_at_least(2), default=DEFAULT_RECORDS, help="default: %(default)s")


def add_repeats(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--repeats", type=_at_least(1), default=3, help="runs to take the median of; default: 3")


def _at_least(minimum: int) -> Callable[[str], int]:
    def count(text: str) -> int:
        number = int(text.replace(",", ""))
        if number < minimum:
            raise argparse.ArgumentTypeError(f"must be at least {minimum}")
        return number

    return count
