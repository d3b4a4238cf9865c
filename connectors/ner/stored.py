"""A model in the home, in a folder that is named after the digest of its content."""

import hashlib
from collections.abc import Mapping, Sequence
from contextlib import suppress
from functools import lru_cache
from pathlib import Path
from typing import TYPE_CHECKING

from msgspec import Struct

from connectors.extras import require_extra
from policy.errors import Code, Refusal
from policy.guard.detector import Hit

if TYPE_CHECKING:
    from connectors.ner.tagger import Tagger

FILES = ("config.json", "model.safetensors", "tokenizer_config.json", "vocab.txt")
_ADD = "Run `graphwarden model add`, and put the digest that it prints in `governance.name_model`."


class StoredModel(Struct, frozen=True):
    models: Path
    digest: str

    @property
    def folder(self) -> Path:
        return self.models / self.digest.removeprefix("sha256:")

    def find(self, texts: Sequence[str]) -> list[list[Hit]]:
        return _loaded(self).find(texts)


def model(models: Path, digest: str) -> StoredModel:
    """Loads nothing yet, and never downloads."""
    require_libraries()
    stored = StoredModel(models, digest)
    if not all((stored.folder / name).is_file() for name in FILES):
        raise Refusal(Code.INVALID_CONFIG, "The model in `governance.name_model` is not in this home.", _ADD)
    return stored


def require_libraries() -> None:
    require_extra("ner", "A model for names", "huggingface_hub", "numpy", "safetensors", "threadpoolctl")


def read_files(folder: Path) -> dict[str, bytes]:
    """Those that can be read."""
    files = {}
    for name in FILES:
        with suppress(OSError):
            files[name] = (folder / name).read_bytes()
    return files


def digest_of(files: Mapping[str, bytes]) -> str:
    listing = "".join(f"{hashlib.sha256(files[name]).hexdigest()}  {name}\n" for name in sorted(files))
    return f"sha256:{hashlib.sha256(listing.encode()).hexdigest()}"


@lru_cache(maxsize=1)
def _loaded(stored: StoredModel) -> "Tagger":
    """The bytes that are checked are the bytes that run."""
    from connectors.ner.tagger import Tagger

    files = read_files(stored.folder)
    if digest_of(files) != stored.digest:
        raise Refusal(Code.INVALID_CONFIG, "The stored model no longer has the digest that the policy names.", _ADD)
    return Tagger(files)
