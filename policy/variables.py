"""The variables document behind a `variables_ref`."""

import json
from collections.abc import Mapping
from typing import Annotated, Any, Literal, Self

from msgspec import field
from pydantic import AfterValidator, Field

from policy.documents import Alias, Document, Label, validate
from policy.unshown import Unshown


def require_sendable(variables: dict[str, object]) -> dict[str, object]:
    try:
        json.dumps(variables, allow_nan=False, ensure_ascii=False).encode()
    except ValueError:
        raise ValueError("holds a number that is out of range, or text that is not valid Unicode") from None
    return variables


Values = Annotated[dict[Label, object], AfterValidator(require_sendable)]


class VariablesDocument(Document):
    """Variables by operation alias. One flat object of variables, which every operation shares, works too."""

    profile_format: Literal["graphql-variables/v1"] | None = None
    operations: dict[Alias, Values] = Field({}, repr=False)
    discovery: Values = Field({}, repr=False)


class _FlatVariables(Document):
    profile_format: Literal["graphql-variables/v1"] | None
    variables: Values = Field(repr=False)


class Variables(Unshown, frozen=True):
    """A variables document in either form. `Variables()` holds none."""

    document: Mapping[str, object] = field(default_factory=dict)
    discovery: Mapping[str, object] = field(default_factory=dict)
    by_operation: Mapping[str, Mapping[str, object]] = field(default_factory=dict)
    shared: Mapping[str, object] = field(default_factory=dict)

    @classmethod
    def parse(cls, document: Any, what: str) -> Self:
        if not isinstance(document, dict) or document.keys() & {"operations", "discovery"}:
            parsed = validate(VariablesDocument, document, what)
            return cls(document, parsed.discovery, by_operation=parsed.operations)
        values = dict(document)
        flat = validate(
            _FlatVariables, {"profile_format": values.pop("profile_format", None), "variables": values}, what
        )
        return cls(document, flat.variables, shared=flat.variables)

    def for_operation(self, alias: str) -> Mapping[str, object]:
        return self.by_operation.get(alias, self.shared)
