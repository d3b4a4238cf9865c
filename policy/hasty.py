"""Validates a large document only up to its first faults, since pydantic keeps hundreds of bytes for each."""

from functools import cache
from typing import Any

from pydantic import BaseModel
from pydantic_core import SchemaValidator, core_schema

_MANY_VALUES = 10_000
_MOST_KEYS = 1000
_COLLECTIONS = ("list", "tuple", "set", "frozenset", "dict")
_NO_SCHEMAS = ("default", "metadata", "serialization")


def is_large(data: object) -> bool:
    count, unseen = 0, [data]
    while unseen:
        if isinstance(value := unseen.pop(), dict | list | tuple):
            count += len(value)
            if count > _MANY_VALUES:
                return True
            unseen += value.values() if isinstance(value, dict) else value
    return False


@cache
def hasty_validator(model: type[BaseModel]) -> SchemaValidator:
    """It accepts what the model does. Of each list and mapping, it reports only the first wrong item."""
    model.model_rebuild()
    # Else the models' own validators would be used in place of these schemas.
    return SchemaValidator(_hasty(model.__pydantic_core_schema__), _use_prebuilt=False)


def _hasty(part: Any) -> Any:
    if type(part) in (list, tuple):
        return type(part)(map(_hasty, part))
    if not isinstance(part, dict):
        return part
    is_schema = isinstance(kind := part.get("type"), str)
    copy = {key: each if is_schema and key in _NO_SCHEMAS else _hasty(each) for key, each in part.items()}
    if kind in _COLLECTIONS:
        copy["fail_fast"] = True
    elif kind == "model" and part["config"].get("extra_fields_behavior") == "forbid":
        copy["schema"] = core_schema.no_info_before_validator_function(_require_few_keys, copy["schema"])
    return copy


def _require_few_keys(value: object) -> object:
    """No model has so many fields, and each unknown key would be a fault."""
    if isinstance(value, dict) and len(value) > _MOST_KEYS:
        raise ValueError(f"holds {len(value):,} keys, and the unknown ones are too many to name")
    return value
