"""Parses what users write into frozen models, with messages that never repeat a value."""

import difflib
import json
import math
import re
from collections.abc import Iterator
from typing import Annotated, Any, NoReturn, TypeVar, cast, get_args

from pydantic import (
    AfterValidator,
    BaseModel,
    BeforeValidator,
    ConfigDict,
    Field,
    GetJsonSchemaHandler,
    ValidationError,
)
from pydantic_core import CoreSchema, ErrorDetails

from policy.errors import Code, Refusal
from policy.hasty import hasty_validator, is_large

MAX_DOCUMENT_BYTES = 4 * 1024 * 1024
MAX_DOCUMENT_DEPTH = 64
MAX_COUNT = 2**53

# A key is repeated in a message only if it reads as words, which a pasted token or address does not.
_WORDS = re.compile(r"(?:[A-Za-z][a-z]{0,19}|[A-Z]{1,20})(?:[_-]?[A-Z][a-z]{1,19}|[_-][a-z]{1,20}|_[A-Z]{1,20}){0,5}")
_REFERENCE = re.compile(r"(?:vault://[^\s#?@:]+(?:#[^\s#]+)?|env://[A-Za-z_]\w*|file://[^\x00-\x1f]+)", re.ASCII)
_INLINE = re.compile(
    r"auth(orization)?|ca_(bundle|cert)|certificate|credentials|endpoint|headers|host|mappings?"
    r"|password|query|token|ur[il]|variables",
    re.IGNORECASE,
)
_BOUNDS = {"ge": "minimum", "le": "maximum", "gt": "exclusiveMinimum", "lt": "exclusiveMaximum"}
_PASTED = {
    "`": "a Markdown code fence",
    "\u00a0": "a non-breaking space",
    "\u200b": "a zero-width space",
    **dict.fromkeys("\u2018\u2019\u201c\u201d", "a curly quote"),
}


def _name_bounds(schema: dict[str, Any]) -> None:
    """pydantic writes a bound that follows a validator under its own name, which JSON Schema does not know."""
    for field in schema.get("properties", {}).values():
        for choice in field.get("anyOf", [field]):
            choice.update({known: choice.pop(own) for own, known in _BOUNDS.items() if own in choice})


class Document(BaseModel):
    model_config = ConfigDict(
        frozen=True, extra="forbid", hide_input_in_errors=True, defer_build=True, json_schema_extra=_name_bounds
    )


D = TypeVar("D", bound=Document)


def _require_reference(value: str) -> str:
    if len(value) > 512 or not _REFERENCE.fullmatch(value):
        raise ValueError("must be a vault://, env:// or file:// reference, never the value itself")
    return value


def _refuse_boolean(value: object) -> object:
    if isinstance(value, bool):
        raise ValueError("must be a number")
    return value


def _require_countable(value: int) -> int:
    """Not a `Field`, whose bounds would replace those of the field that has this type."""
    if value < 1:
        raise ValueError("must be greater than or equal to 1")
    if value > MAX_COUNT:
        raise ValueError(f"must be less than or equal to {MAX_COUNT}")
    return value


class _CountSchema:
    def __get_pydantic_json_schema__(self, schema: CoreSchema, handler: GetJsonSchemaHandler) -> dict[str, Any]:
        return {"minimum": 1, "maximum": MAX_COUNT} | handler(schema)


Reference = Annotated[str, AfterValidator(_require_reference)]
LowerCase = BeforeValidator(lambda typed: typed.strip().lower() if isinstance(typed, str) else typed)
NotBoolean = BeforeValidator(_refuse_boolean)
Count = Annotated[int, NotBoolean, AfterValidator(_require_countable), _CountSchema()]
Alias = Annotated[str, Field(pattern=r"^[A-Za-z][A-Za-z0-9_-]{0,127}$")]
Label = Annotated[str, Field(pattern=r"^[A-Za-z_][A-Za-z0-9_]{0,127}$")]


def showable(key: object) -> str:
    """The key itself if it is safe to repeat in a message."""
    return key if isinstance(key, str) and len(key) <= 64 and _WORDS.fullmatch(key) else "<key>"


def parse_json(raw: bytes, what: str, code: Code = Code.INVALID_PROFILE) -> Any:
    """Strict JSON: bounded, with no duplicate key and no NaN."""

    def refuse(reason: str) -> NoReturn:
        raise Refusal(code, f"{what} {reason}.") from None

    def unique(pairs: list[tuple[str, object]]) -> dict[str, object]:
        found: dict[str, object] = {}
        for key, value in pairs:
            if key in found:
                refuse(f"holds the key `{showable(key)}` twice")
            found[key] = value
        return found

    def finite(text: str) -> float:
        if not math.isfinite(number := float(text)):
            refuse("holds NaN or Infinity, or a number too large to be told from it")
        return number

    if len(raw) > MAX_DOCUMENT_BYTES:
        refuse("is larger than 4 MiB")
    if not raw.strip():
        refuse("is empty")
    try:
        document = json.loads(raw, object_pairs_hook=unique, parse_constant=finite, parse_float=finite)
    except json.JSONDecodeError as error:
        refuse(f"is not valid JSON: {syntax_cause(error)} at line {error.lineno}, column {error.colno}")
    except UnicodeDecodeError:
        refuse("is not UTF-8 text; save it as UTF-8")
    except ValueError:
        refuse("holds a number that is too long")
    except RecursionError:
        refuse(f"nests deeper than {MAX_DOCUMENT_DEPTH} levels")
    if _nests_deeper(document, MAX_DOCUMENT_DEPTH):
        refuse(f"nests deeper than {MAX_DOCUMENT_DEPTH} levels")
    return document


def pasted_cause(text: str) -> str | None:
    """What text copied from a page or a chat holds, and no parser's own message names."""
    return next((cause for mark, cause in _PASTED.items() if mark in text), None)


def syntax_cause(error: json.JSONDecodeError) -> str:
    found = error.doc[error.pos : error.pos + 1]
    if found in ("/", "#"):
        return "a comment, which JSON does not allow,"
    if found == "'":
        return "a single quote"
    # From 3.13, Python points at the comma and says so.
    if "trailing comma" in error.msg or (found in ("}", "]") and error.doc[: error.pos].rstrip().endswith(",")):
        return "a comma before the closing bracket"
    if found in ("\r", "\n"):
        return "a line break inside a string"
    return pasted_cause(found) or error.msg.lower().removesuffix(" at")


def _nests_deeper(value: object, room: int) -> bool:
    if not isinstance(value, dict | list):
        return False
    members = value.values() if isinstance(value, dict) else value
    return room == 0 or any(_nests_deeper(member, room - 1) for member in members)


def validate(model: type[D], data: object, what: str, code: Code = Code.INVALID_PROFILE) -> D:
    try:
        return cast(D, hasty_validator(model).validate_python(data)) if is_large(data) else model.model_validate(data)
    except ValidationError as error:
        faults = error.errors(include_url=False, include_input=False)
    # A misspelt key also makes the right one missing, and the misspelling is the better message.
    faults.sort(key=lambda fault: fault["type"] != "extra_forbidden")
    described = list(dict.fromkeys(_describe(model, fault) for fault in faults[:50]))
    more = "; and more" if len(described) > 3 else ""
    raise Refusal(code, f"{what}: {'; '.join(described[:3])}{more}.")


def _describe(model: type[BaseModel], fault: ErrorDetails) -> str:
    steps = [step for step in fault["loc"] if not (isinstance(step, str) and "[" in step)]
    place = "".join(f"[{step}]" if isinstance(step, int) else f".{showable(step)}" for step in steps)[1:]
    if fault["type"] == "extra_forbidden":
        key = str(fault["loc"][-1])
        known = _known_keys(model, fault["loc"][:-1])
        if _INLINE.fullmatch(key) and not difflib.get_close_matches(key.lower(), known, 1, 0.9):
            return f"`{place}` is not accepted here; it belongs in its own document behind a reference"
        nearest = sorted(known, key=lambda name: -_likeness(key, name))[:1]
        return f"unknown key `{place}`" + "".join(f" (nearest known key: `{name}`)" for name in nearest)
    if fault["type"] == "missing":
        return f"`{place}` is required"
    if fault["type"] == "too_short" and fault["ctx"]["min_length"] == 1:
        return f"`{place}` must not be empty"
    reason = "must be an object" if fault["type"] in ("model_type", "dict_type", "is_instance_of") else fault["msg"]
    reason = reason.removeprefix("Value error, ").replace("Input should", "must").replace("String should", "must")
    reason = re.sub("a valid (tuple|frozenset|set)", "a list", reason)
    return f"`{place}` {reason}" if place else reason


def _likeness(key: str, name: str) -> float:
    return difflib.SequenceMatcher(None, key[:64].lower(), name.lower()).ratio()


def _known_keys(model: type[BaseModel], location: tuple[int | str, ...]) -> set[str]:
    """The keys of the model found at `location`. A step that names no field is a list index or an alias."""
    skip = False
    for step in location:
        fields = {field.alias or name: field for name, field in model.model_fields.items()}
        if skip or step not in fields:
            skip = False
            continue
        annotation = fields[str(step)].annotation
        model = next(_models_in(annotation), model)
        skip = getattr(annotation, "__origin__", None) is dict
    return {field.alias or name for name, field in model.model_fields.items()}


def _models_in(annotation: object) -> Iterator[type[BaseModel]]:
    if isinstance(annotation, type) and issubclass(annotation, BaseModel):
        yield annotation
    for argument in get_args(annotation):
        yield from _models_in(argument)
