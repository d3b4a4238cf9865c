"""Adds a model for names to the home."""

from pathlib import Path

from connectors.ner import fetching
from connectors.ner.stored import StoredModel, digest_of
from gateway.home import Home, make_folder, write_private


def add_model(home: Home, folder: Path | None) -> str:
    """From the folder, or else the default model from Hugging Face. Adding it again repairs it."""
    files = fetching.tried_files(folder or fetching.downloaded())
    stored = StoredModel(home.models, digest_of(files))
    make_folder(stored.folder)
    for name, content in files.items():
        write_private(stored.folder / name, content, replace=True)
    return stored.digest
