"""Prints results as a Markdown table, under the machine that gave them."""

import os
import platform
import re
from collections.abc import Sequence
from pathlib import Path

from benchmarks.measure import Cost

COST_HEADINGS = ("Wall", "CPU", "Peak memory")


def cells(cost: Cost) -> tuple[str, ...]:
    return f"{cost.seconds:.2f} s", f"{cost.cpu_seconds:.2f} s", f"{cost.peak_mib:.0f} MiB"


def verdict(value: float, limit: float, unit: str = "") -> str:
    return f"{limit:g}{unit}: {'met' if value <= limit else 'MISSED'}"


def show(title: str, headings: Sequence[str], rows: Sequence[Sequence[str]]) -> None:
    """A row may stop short of the last columns."""
    table = [[*row, *[""] * (len(headings) - len(row))] for row in (headings, *rows)]
    widths = [max(map(len, column)) for column in zip(*table, strict=True)]
    table.insert(1, ["-" * width for width in widths])
    print(f"\n{title}\n{_hardware()}\n")
    for row in table:
        print("|", " | ".join(map(str.ljust, row, widths)), "|")


def _hardware() -> str:
    cpuinfo = Path("/proc/cpuinfo")
    model = re.search(r"model name\s*: (.+)", cpuinfo.read_text()) if cpuinfo.exists() else None
    cores = len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count()
    memory = os.sysconf("SC_PHYS_PAGES") * os.sysconf("SC_PAGE_SIZE") / 2**30
    processor = model[1] if model else platform.machine()
    return f"{cores} cores of {processor}, {memory:.0f} GiB, {platform.system()}, Python {platform.python_version()}"
