"""Turns texts into a model's tokens, and its labels into hits."""

import os
import re
from collections.abc import Iterator, Mapping, Sequence
from itertools import chain
from typing import NamedTuple

from msgspec import Struct, json
from threadpoolctl import threadpool_limits

from connectors.ner.bert import Bert, Config
from policy.guard.detector import Hit
from policy.guard.names.letters import folded

_WORD = re.compile(r"[\u4e00-\u9fff]|(?:[^\W_\u4e00-\u9fff]|[\u0300-\u036f]){1,40}|\S")
_LETTERS = re.compile(r"[^\W\d_]{2}")
_WITHIN_NAME = re.compile(r"[-'\u2019 ]?|\. ?")
_MOST_TOKENS, _SHARED_WORDS, _BATCH_TOKENS = 192, 16, 1024
# A run has two processes, and threads that wait for a core slow each other many times over.
_THREADS = max((os.cpu_count() or 1) // 2, 1)
# Lower than even odds, since a missed name costs more than a lost word.
_LEAST_CHANCE = 0.3


class _Casing(Struct, frozen=True):
    do_lower_case: bool = False


class _Word(NamedTuple):
    text: int
    start: int
    end: int
    tokens: list[int]


class Tagger:
    def __init__(self, files: Mapping[str, bytes]) -> None:
        config = json.decode(files["config.json"], type=Config)
        self._bert = Bert(config, files["model.safetensors"])
        self._folds = json.decode(files["tokenizer_config.json"], type=_Casing).do_lower_case
        self._ids = {token.rstrip("\r"): at for at, token in enumerate(files["vocab.txt"].decode().split("\n"))}
        self._labels = [at for at, label in config.id2label.items() if label[2:] in ("PER", "PERSON")]
        if not self._labels or config.max_position_embeddings < _MOST_TOKENS + 2:
            raise ValueError("The model knows no persons, or reads too few tokens.")

    def find(self, texts: Sequence[str]) -> list[list[Hit]]:
        windows = chain.from_iterable(_windows(self._words(at, text)) for at, text in enumerate(texts))
        with threadpool_limits(_THREADS):
            spans = {(word.text, word.start, word.end) for batch in _batches(windows) for word in self._names(batch)}
        found: list[list[Hit]] = [[] for _ in texts]
        for at, start, end in sorted(spans):
            if found[at] and _WITHIN_NAME.fullmatch(texts[at], found[at][-1].end, start):
                start = found[at].pop().start
            found[at].append(Hit(start, end, "name"))
        return [
            [hit for hit in hits if _LETTERS.search(text, *hit[:2])] for text, hits in zip(texts, found, strict=True)
        ]

    def _words(self, at: int, text: str) -> Iterator[_Word]:
        if _LETTERS.search(text):
            yield from (_Word(at, *word.span(), self._tokens(word[0])) for word in _WORD.finditer(text))

    def _tokens(self, word: str) -> list[int]:
        """WordPiece: the longest known piece, again and again."""
        rest, mark, tokens = folded(word)[:40] if self._folds else word, "", []
        while size := next((size for size in range(len(rest), 0, -1) if mark + rest[:size] in self._ids), 0):
            tokens.append(self._ids[mark + rest[:size]])
            rest, mark = rest[size:], "##"
        return tokens if tokens and not rest else [self._ids["[UNK]"]]

    def _names(self, windows: list[list[_Word]]) -> Iterator[_Word]:
        """A word has the label of its first token."""
        first, last = self._ids["[CLS]"], self._ids["[SEP]"]
        framed = [[first, *(token for word in window for token in word.tokens), last] for window in windows]
        chances = self._bert.chances(framed)[:, self._labels].sum(-1)
        row = 1
        for window in windows:
            for word in window:
                if chances[row] >= _LEAST_CHANCE:
                    yield word
                row += len(word.tokens)
            row += 2


def _windows(words: Iterator[_Word]) -> Iterator[list[_Word]]:
    """They overlap, so that a name at the end of one has its context in the next."""
    window: list[_Word] = []
    size = 0
    for word in words:
        if size + len(word.tokens) > _MOST_TOKENS:
            yield window
            window = window[-_SHARED_WORDS:]
            while (size := _size(window)) > _MOST_TOKENS // 4:
                del window[0]
        window.append(word)
        size += len(word.tokens)
    if window:
        yield window


def _batches(windows: Iterator[list[_Word]]) -> Iterator[list[list[_Word]]]:
    batch, size = [], 0
    for window in windows:
        batch.append(window)
        if (size := size + _size(window)) >= _BATCH_TOKENS:
            yield batch
            batch, size = [], 0
    if batch:
        yield batch


def _size(window: list[_Word]) -> int:
    return sum(len(word.tokens) for word in window)
