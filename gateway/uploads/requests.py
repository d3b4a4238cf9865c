"""What an intake agent sends, and what it is told."""

from datetime import datetime
from typing import Annotated, Any, Literal

from msgspec import Struct
from pydantic import Field, InstanceOf

from gateway.actions.requests import SourceName
from gateway.jobs.status import JobError
from gateway.pipeline.report import RunReport
from gateway.store.uploads import State
from policy.documents import Count, Document, NotBoolean

MAX_BATCH_BYTES = 8 * 2**20
_MOST_BATCHES = 2**31 - 1
_Row = InstanceOf[dict[str, Any]]
"""It comes from JSON, so its keys are text. Validating them would copy every row."""


class UploadRequest(Document):
    snapshot: tuple[SourceName, ...] = Field(
        (), max_length=5000, description="The tables that it gives whole: their other records are deleted."
    )


class BatchRequest(Document):
    number: Count = Field(
        le=_MOST_BATCHES, description="From 1, with no gap. Of two rows with one key, the later holds."
    )
    table: SourceName
    rows: list[_Row] = Field(min_length=1, fail_fast=True, repr=False)
    deleted: bool = Field(False, strict=True, description="These rows are gone. Only their keys are needed.")


class CommitRequest(Document):
    batches: Annotated[int, NotBoolean] = Field(ge=0, le=_MOST_BATCHES, description="How many were pushed.")


class UploadStatus(Struct, frozen=True):
    upload_id: str
    connection: str
    state: State | Literal["committing"]
    batches: int
    rows: int
    expires_at: datetime
    report: RunReport | None
    error: JobError | None
    """Why the last attempt to commit failed."""


class OpenedUpload(Struct, frozen=True):
    upload_id: str
    expires_at: datetime
    tables: dict[str, list[str]]
    """The columns that the approval uses. No other needs to be sent."""
    max_batch_rows: int
    max_batch_bytes: int
