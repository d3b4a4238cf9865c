"""The storage that approvals need. One ledger is one transaction."""

from collections.abc import Mapping
from typing import Protocol

from approvals.proposal import Decision, Proposal, Status


class Ledger(Protocol):
    def proposal(self, proposal_id: str) -> Proposal | None: ...

    def latest(self, connection: str, status: Status | None = None) -> Proposal | None:
        """The connection's newest proposal, of those with this status if one is given."""

    def add(self, proposal: Proposal) -> None: ...

    def set_status(self, proposal_id: str, status: Status) -> None: ...

    def record(self, decision: Decision) -> None: ...

    def audit(self, event: str, actor: str, detail: Mapping[str, object]) -> None: ...
