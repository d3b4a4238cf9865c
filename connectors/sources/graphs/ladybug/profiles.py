"""The connection document of a Ladybug database."""

import os
from pathlib import Path
from typing import Annotated, Literal

from pydantic import Field, field_validator

from policy.documents import Count, Document

SKELETONS: dict[str, dict[str, object]] = {"connection": {"db_path": ""}}


class LadybugConnection(Document):
    profile_format: Literal["ladybug-connection/v1"] | None = None
    db_path: str = Field(max_length=4096, repr=False)
    buffer_pool_mib: Annotated[Count, Field(ge=64, le=2**20)] = 256

    @field_validator("db_path")
    @classmethod
    def _absolute(cls, written: str) -> str:
        """A relative path would name another file whenever the gateway starts in another folder."""
        path = os.path.expanduser(written)  # noqa: PTH111 - pathlib's raises for an unknown user
        if not Path(path).is_absolute() or not path.replace("\u00a0", " ").isprintable():
            raise ValueError("must be the absolute path of the database file, not a relative path or a URL")
        return str(Path(path))
