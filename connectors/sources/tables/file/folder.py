"""The files that a connection leads to, held to the state that they had when they were first seen."""

import io
import os
import stat
import unicodedata
from collections.abc import Iterator
from contextlib import contextmanager
from fnmatch import fnmatchcase
from functools import cached_property
from pathlib import Path

from connectors.sources.local_paths import spellable
from connectors.sources.tables.file.profiles import Format
from policy.budgets import Meter
from policy.errors import Code, Refusal

FORMATS: dict[str, Format] = {
    ".csv": "csv",
    **dict.fromkeys((".tsv", ".tab"), "tsv"),
    ".json": "json",
    **dict.fromkeys((".jsonl", ".ndjson"), "jsonl"),
    **dict.fromkeys((".xlsx", ".xlsm"), "xlsx"),
    **dict.fromkeys((".parquet", ".pq"), "parquet"),
}
# Hidden files, an office program's locks, and the markers that Spark leaves.
_PASSED_OVER = (".", "~$", "_success", "_metadata", "_common_metadata")


class File:
    def __init__(self, path: Path, stated: Format | None = None) -> None:
        self.path = path
        self.is_compressed = path.suffix.lower() == ".gz"
        self.stem, self.format = describe(path, stated)
        with _reaching():
            self._state = _state(path.stat())
        self._charged: dict[Meter, int] = {}

    @contextmanager
    def opened(self) -> Iterator[io.BufferedReader]:
        """Whatever went wrong in a file that changed meanwhile, the change is the cause."""
        with _reaching(), open(self.path, "rb", opener=lambda path, flags: os.open(path, flags | os.O_NONBLOCK)) as raw:
            if _state(os.fstat(raw.fileno())) != self._state:
                raise changed()
            try:
                yield raw
            except Exception:
                self.require_unchanged()
                raise
        self.require_unchanged()

    def require_unchanged(self) -> None:
        try:
            is_same = _state(self.path.stat()) == self._state
        except OSError:
            is_same = False
        if not is_same:
            raise changed() from None

    def charge(self, unpacked: int, meter: Meter) -> None:
        """Each byte counts once, however often it is read."""
        meter.seconds_left()
        if (more := unpacked - self._charged.get(meter, 0)) > 0:
            self._charged[meter] = unpacked
            meter.charge_bytes(more)

    @property
    def bytes_read(self) -> int:
        return max(self._charged.values(), default=0)


class Folder:
    """Or the one file that stands in its place."""

    def __init__(self, path: str, private: Path) -> None:
        self._path = Path(spellable(path))
        self._private = private.resolve()
        self._listed: dict[str, list[Path]] = {}
        self._files: dict[tuple[Path, Format | None], File] = {}
        with _reaching():
            mode = self._path.stat().st_mode
        self.is_file = stat.S_ISREG(mode)
        if not (self.is_file or stat.S_ISDIR(mode)):
            message = "The connection's `path` is a pipe or a device, which cannot be read twice."
            raise Refusal(Code.SOURCE_UNAVAILABLE, message, "Save its content as a file.")

    @cached_property
    def paths(self) -> list[Path]:
        return self._matching("*")

    def matches(self, pattern: str) -> list[Path]:
        """They are one table, so a file that comes or goes later is a change."""
        return self._listed.setdefault(pattern, self._matching(pattern))

    def file(self, path: Path, stated: Format | None) -> File:
        key = path, describe(path, stated)[1]
        if key not in self._files:
            self._require_inside(path)
            self._files[key] = File(path, stated)
        return self._files[key]

    def _require_inside(self, path: Path) -> None:
        """Whoever may put files into the folder must not be able to have others read through a link."""
        real = Path(os.path.realpath(path))
        if real.is_relative_to(self._private):
            message = "The connection's `path` leads into the gateway's own secrets."
            raise Refusal(Code.INVALID_PROFILE, message, "Keep the source's files in a folder of their own.")
        if not (self.is_file or real.is_relative_to(self._path.resolve())):
            message = "The connection's folder holds a link to a file outside it."
            raise Refusal(Code.SOURCE_ERROR, message, "Remove the link, or put a copy of the file in its place.")

    def charge(self, meter: Meter) -> None:
        """For all that was read so far, since a scan may get its rows from what discovery kept."""
        for file in self._files.values():
            file.charge(file.bytes_read, meter)

    def require_unchanged(self) -> None:
        for file in self._files.values():
            file.require_unchanged()
        if any(self._matching(pattern) != paths for pattern, paths in self._listed.items()):
            raise changed()

    def _matching(self, pattern: str) -> list[Path]:
        if self.is_file:
            return [self._path]
        found = [self._path]
        with _reaching():
            # Not `glob`, which passes over a folder that may not be read, and so over its rows.
            for step in Path(pattern).parts:
                inside = (path for folder in found if folder.is_dir() for path in folder.iterdir())
                found = [path for path in inside if _matches(path.name, step)]
            return sorted(path for path in found if path.is_file() or not path.exists())


def describe(path: Path, stated: Format | None) -> tuple[str, Format | None]:
    """Its name without the ending, and its format. One that is stated is for endings that tell none."""
    inner = Path(path.stem) if path.suffix.lower() == ".gz" else path
    stem = unicodedata.normalize("NFC", os.fsencode(inner.stem).decode(errors="replace"))
    return stem, FORMATS.get(inner.suffix.lower(), stated)


def _matches(name: str, step: str) -> bool:
    name, step = (unicodedata.normalize("NFC", each).casefold() for each in (name, step))
    return name == step or (fnmatchcase(name, step) and not name.startswith(_PASSED_OVER))


def changed() -> Refusal:
    hint = "Nothing was stored. Run again, and have files written under another name and then renamed."
    return Refusal(Code.INCOMPLETE_READ, "A file changed while it was being read.", hint)


def _state(found: os.stat_result) -> tuple[int, ...]:
    return found.st_ino, found.st_size, found.st_mtime_ns, found.st_ctime_ns


@contextmanager
def _reaching() -> Iterator[None]:
    try:
        yield
    except OSError as error:
        causes = {FileNotFoundError: "does not exist", PermissionError: "may not be read by the gateway's user"}
        message = f"The connection's `path`, or a file in it, {causes.get(type(error), 'cannot be read')}."
        raise Refusal(Code.SOURCE_UNAVAILABLE, message, "Check the `path`, as the gateway's machine sees it.") from None
