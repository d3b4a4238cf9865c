"""Our modules, as files. A package's own module goes by its file's name, as in `policy.__init__`."""

# Over hundreds of files, pathlib would double the time of a check.
# ruff: noqa: PTH112, PTH123, PTH208

import hashlib
import os
from collections.abc import Iterator, Mapping
from functools import cache
from importlib import import_module, machinery, util
from typing import Self

PACKAGES = ("approvals", "connectors", "gateway", "policy")
# The registry, the property-graph source and Alembic load what they find here, without an import statement.
_LOADED_BY_NAME = ("connectors.sources", "gateway.store.migrations")
_PACKAGE_FILES = {f"__init__{suffix}" for suffix in machinery.all_suffixes()}
_UNCHECKED_BYTECODE = util.MAGIC_NUMBER + b"\x01\0\0\0"


class Installation:
    """Serves one check, since it remembers what each folder held."""

    def __init__(self, folders: Mapping[str, str]) -> None:
        self._folders = folders
        self._entries = cache(lambda folder: frozenset(os.listdir(folder)))

    @classmethod
    def running(cls) -> Self:
        """Each package where this process imports it from, even if another project's has taken its name."""
        return cls({name: import_module(name).__path__[0] for name in PACKAGES})

    def modules(self, package: str) -> Iterator[str]:
        for entry in list(os.scandir(self._stem(package))):
            name, dot, suffix = entry.name.partition(".")
            if name and suffix == "py":
                yield f"{package}.{name}"
            elif not dot and name != "__pycache__" and entry.is_dir():
                yield from self.modules(f"{package}.{name}")

    def loaded_by_name(self) -> set[str]:
        present = [package for package in _LOADED_BY_NAME if self.source(f"{package}.__init__") is not None]
        return {module for package in present for module in self.modules(package)}

    def source(self, module: str) -> bytes | None:
        try:
            with open(f"{self._stem(module)}.py", "rb", buffering=0) as file:
                return file.read()
        except OSError:
            return None

    def is_shadowed(self, module: str) -> bool:
        """Python prefers a package, and then an extension module, to a source file of the same name."""
        folder, _, name = self._stem(module).rpartition("/")
        beside = self._entries(folder)
        if name in beside and os.path.isdir(inner := f"{folder}/{name}") and self._entries(inner) & _PACKAGE_FILES:
            return True
        return any(name + suffix in beside for suffix in machinery.EXTENSION_SUFFIXES)

    def has_stale_bytecode(self, module: str, source: bytes) -> bool:
        """Python compares every other kind of bytecode with its source by itself."""
        try:
            with open(util.cache_from_source(f"{self._stem(module)}.py"), "rb", buffering=0) as file:
                header = file.read(16)
        except OSError:
            return False
        return header.startswith(_UNCHECKED_BYTECODE) and not header.endswith(util.source_hash(source))

    def hashes(self) -> dict[str, str]:
        """Of every module, pinned or not."""
        modules = (module for package in PACKAGES for module in self.modules(package))
        return {module: hash_of(self.source(module) or b"") for module in modules}

    def _stem(self, module: str) -> str:
        package, *steps = module.split(".")
        return "/".join((self._folders[package], *steps))


def hash_of(source: bytes) -> str:
    return hashlib.sha256(source).hexdigest()
