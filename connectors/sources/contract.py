"""What every source provides. Budgets on records, mapping, guard, identity and commit are shared."""

from collections.abc import Generator, Mapping
from enum import Enum, auto
from typing import Any, Protocol

from msgspec import Struct, field

from policy.budgets import Bounds, Meter
from policy.columns import Columns
from policy.governance import Governance
from policy.mapping import Plan, Recall, no_choice
from policy.paths import Raw

Cursor = str | int | float


class ReadRequest(Struct, frozen=True):
    operations: tuple[str, ...]
    """Exactly the operations to yield, in order. A parent that is not listed is read for its keys alone."""
    variables_ref: str | None
    page_size: int
    cursors: Mapping[str, Cursor] = field(default_factory=dict)
    """By operation, where to continue. An operation with none is read in full."""
    keys_only: bool = False
    """The read only confirms absences, so properties and links may be left out."""
    mappings: frozenset[str] | None = None
    """The aliases of the only rules that are wanted. A source may give more."""
    most_records: int | None = None
    """No more are wanted of each rule, but one more shows that there are some. A source may give more."""
    takes_texts: bool = False
    """Whether a page may come as `Texts`."""


class Batch(Struct, frozen=True):
    operation: str
    root: Any
    """What the rules' `records_path` starts from, with UNKNOWN wherever the source could not say."""
    size: int
    """The bytes that it came in."""
    parent: Raw | None = None


class Texts(Struct, frozen=True):
    """All of a page's records, for each of the operation's rules. Each is a JSON object, within the bound on a row."""

    operation: str
    records: list[bytes]


class Table(Struct, frozen=True):
    """Records of one rule, from a source that has them as columns. It has held them to the bounds on bytes."""

    operation: str
    mapping: str
    records: Columns
    are_gone: bool = False
    """These are the keys of records that the source reports as deleted, from every rule with that identity."""


class Coverage(Enum):
    SNAPSHOT = auto()
    """Every record was listed."""
    CHANGES = auto()
    """Every change since the cursor was listed."""
    WINDOW = auto()
    """The read was bounded by design and there may be more."""
    PARTIAL = auto()
    """An approved partial error hid something."""


class Completion(Struct, frozen=True):
    """Follows an operation's last batch. A read that cannot give one raises."""

    operation: str
    coverage: Coverage
    cursor: Cursor | None = None
    is_isolated: bool = False
    """All of it came from one state of the source, so an absence needs no second read."""
    windows: frozenset[str] = frozenset()
    """The aliases of the rules whose own query ended at its limit."""
    may_be_short: bool = False
    """The source may have left records out unnoticed, so every absence waits for an approver."""
    hint: str = ""
    """What the run's report says of it."""


Event = Batch | Texts | Table | Completion


class Reading(Protocol):
    """A plan together with the means to carry it out."""

    @property
    def plan(self) -> Plan: ...

    def read(self, request: ReadRequest, meter: Meter) -> Generator[Event, None, None]: ...


class Source(Protocol):
    """A source whose references have each been resolved once. Opening one sends it nothing."""

    @property
    def bounds(self) -> Bounds: ...

    @property
    def governance(self) -> Governance: ...

    @property
    def binding(self) -> Mapping[str, object]:
        """What an approval binds, as JSON values: `endpoint`, `account`, `policy` and `variables`."""

    def discover(self, meter: Meter, recall: Recall | None, standing: Recall = no_choice) -> Reading:
        """Inspects the source, once however often this is called. With `recall`, no heuristic runs.

        Without it, a source whose choices of identity depend on its data keeps those of the `standing` approval.
        """

    def draft(self, meter: Meter, standing: Recall = no_choice) -> Mapping[str, object]:
        """A generated policy document for the operator to edit."""

    def close(self) -> None: ...
