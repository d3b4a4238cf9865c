"""Model-written, model-labelled texts. The rules were developed on them, so they pin behaviour and measure nothing."""

import re
from pathlib import Path
from typing import NamedTuple


class Example(NamedTuple):
    text: str
    redacted: str


def _lines(name):
    return (Path(__file__).parent / name).read_text(encoding="utf-8").splitlines()[1:]


def _example(line):
    return Example(re.sub("[{}<>]", "", line), re.sub("<.*?>", "[address]", re.sub("{.*?}", "[name]", line)))


WITH_NAMES = list(map(_example, _lines("texts_with_names.txt")))
WITHOUT_NAMES = _lines("texts_without_names.txt")
