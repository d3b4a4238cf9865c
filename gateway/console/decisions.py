"""The form with which a person approves, rejects or revokes."""

from typing import TypeVar

from gateway.actions.requests import DecisionRequest, request_of
from gateway.console.visit import Visit
from policy.errors import Code, Refusal

D = TypeVar("D", bound=DecisionRequest)


def decision_of(visit: Visit, model: type[D]) -> D:
    """The console always needs a reason."""
    fields = {name: visit.form.get(name, "") for name in model.model_fields}
    # A browser counts a line break as one character, and sends two.
    if reason := fields["reason"].replace("\r\n", "\n").strip():
        return request_of(model, fields | {"reason": reason})
    raise Refusal(Code.INVALID_REQUEST, "A decision needs a reason.", "Go back, and say in a few words why.")
