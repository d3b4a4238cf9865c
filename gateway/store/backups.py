"""Copies of the store, taken before an upgrade."""

from contextlib import suppress
from datetime import UTC, datetime
from pathlib import Path

from gateway.home import make_folder, sync_folder
from gateway.store.database import Database
from policy.errors import Code, Refusal

_DRAFT = "unfinished"


def back_up(database: Database, folder: Path) -> Path:
    """It gets its name only once it is whole. The caller sees to it that no other backup is under way."""
    backup = folder / f"graphwarden-{datetime.now(UTC):%Y%m%dT%H%M%SZ}-format-{database.revision()}.sqlite"
    draft = folder / _DRAFT
    make_folder(folder)
    try:
        _remove_drafts(folder)
        draft.touch(mode=0o600)
        database.copy_to(draft)
        draft.replace(backup)
        sync_folder(folder)
    except OSError as error:
        raise Refusal(Code.WRITE_FAILED, f"The backup could not be written: {error.strerror}.") from None
    finally:
        with suppress(OSError):
            _remove_drafts(folder)
    return backup


def _remove_drafts(folder: Path) -> None:
    for file in folder.glob(f"{_DRAFT}*"):
        file.unlink()
