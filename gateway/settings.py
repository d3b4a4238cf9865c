"""Settings. Each has one name, in the configuration file and in the environment, and the environment wins."""

import tomllib
from collections import Counter
from collections.abc import Mapping
from pathlib import Path
from typing import Any

from pydantic import Field, field_validator

from connectors.secrets.settings import VaultSettings
from policy.declaration import ExternalGraphConnectorConfig
from policy.documents import MAX_DOCUMENT_BYTES, Document, Reference, parse_json, showable, validate
from policy.errors import Code, Refusal

CONNECTORS = "EXTERNAL_GRAPH_CONNECTORS"
ROOT_KEY_FILE = "root.key"
_VAULT_PREFIX = "GRAPHWARDEN_VAULT_"
# Ignoring one of these would put data somewhere other than where the user means it to go.
_UNSUPPORTED = {
    "GRAPHWARDEN_DATABASE_URL_REF": "This release keeps its store in SQLite only.",
    "GRAPHWARDEN_URL": "This release's commands work on a local home only; call a running gateway over REST.",
}


class Settings(Document):
    connectors: tuple[ExternalGraphConnectorConfig, ...] = Field((), alias=CONNECTORS)
    root_key_ref: Reference = Field(f"file://{ROOT_KEY_FILE}", alias="GRAPHWARDEN_ROOT_KEY_REF")
    vault: VaultSettings = Field(VaultSettings(), alias="GRAPHWARDEN_VAULT")

    @field_validator("connectors")
    @classmethod
    def _unique(cls, connectors: tuple[ExternalGraphConnectorConfig, ...]) -> tuple[ExternalGraphConnectorConfig, ...]:
        for key in ("name", "source_alias"):
            for value, count in Counter(getattr(connector, key) for connector in connectors).items():
                if count > 1:
                    raise ValueError(f"has the {key} `{value}` more than once")
        return connectors


def load_settings(stated: Mapping[str, Any], environ: Mapping[str, str]) -> Settings:
    names = (CONNECTORS, "GRAPHWARDEN_ROOT_KEY_REF", *_UNSUPPORTED)
    values = dict(stated) | {
        name: value for name, value in environ.items() if value and (name in names or name.startswith(_VAULT_PREFIX))
    }
    for name in _UNSUPPORTED.keys() & values.keys():
        raise Refusal(Code.INVALID_CONFIG, f"{name} is set. {_UNSUPPORTED[name]}", f"Unset {name}.")
    if environ.get(CONNECTORS):
        values[CONNECTORS] = parse_json(
            environ[CONNECTORS].encode(errors="surrogateescape"), CONNECTORS, Code.INVALID_CONFIG
        )
    vault = {name: values.pop(name) for name in list(values) if str(name).startswith(_VAULT_PREFIX)}
    if vault:
        nested = values.get("GRAPHWARDEN_VAULT")
        flat = {name.removeprefix(_VAULT_PREFIX).lower(): value for name, value in vault.items()}
        values["GRAPHWARDEN_VAULT"] = nested | flat if isinstance(nested, dict) else nested or flat
    return validate(Settings, values, "The configuration", Code.INVALID_CONFIG)


def read_config(path: Path) -> dict[str, Any]:
    what = "The configuration file"
    readers = {".json": _json, ".toml": _toml, ".yaml": _yaml, ".yml": _yaml}
    if path.suffix.lower() not in readers:
        raise Refusal(Code.INVALID_CONFIG, f"{what}'s name must end in .json, .toml, .yaml or .yml.")
    try:
        with path.open("rb") as file:
            raw = file.read(MAX_DOCUMENT_BYTES + 1)
        if len(raw) > MAX_DOCUMENT_BYTES:
            raise Refusal(Code.INVALID_CONFIG, f"{what} is larger than 4 MiB.")
        stated = readers[path.suffix.lower()](raw, what)
    except OSError as error:
        raise Refusal(Code.INVALID_CONFIG, f"{what} cannot be read: {error.strerror}.") from None
    except RecursionError:
        raise Refusal(Code.INVALID_CONFIG, f"{what} nests too deeply.") from None
    if not isinstance(stated, dict):
        raise Refusal(Code.INVALID_CONFIG, f"{what} must be an object with the key {CONNECTORS}.")
    return stated


def _json(raw: bytes, what: str) -> object:
    return parse_json(raw, what, Code.INVALID_CONFIG)


def _toml(raw: bytes, what: str) -> object:
    try:
        return tomllib.loads(raw.decode("utf-8-sig"))
    except UnicodeDecodeError:
        raise Refusal(Code.INVALID_CONFIG, f"{what} is not UTF-8 text; save it as UTF-8.") from None
    except ValueError as error:
        place = str(error).rpartition("(at ")[2].removesuffix(")")
        raise Refusal(Code.INVALID_CONFIG, f"{what} is not valid TOML at {place}.") from None


def _yaml(raw: bytes, what: str) -> object:
    import yaml

    class UniqueKeys(yaml.SafeLoader):
        def compose_mapping_node(self, anchor: Any) -> yaml.MappingNode:
            node = super().compose_mapping_node(anchor)
            for key, count in Counter(key.value for key, _ in node.value if isinstance(key.value, str)).items():
                if count > 1:
                    raise Refusal(Code.INVALID_CONFIG, f"{what} holds the key `{showable(key)}` twice.")
            return node

    try:
        return yaml.load(raw, UniqueKeys)  # noqa: S506 - a SafeLoader
    except yaml.MarkedYAMLError as error:
        place = (
            f" at line {error.problem_mark.line + 1}, column {error.problem_mark.column + 1}"
            if error.problem_mark
            else ""
        )
        cause = "; indent with spaces, not tabs" if "'\\t'" in str(error.problem) else ""
        raise Refusal(Code.INVALID_CONFIG, f"{what} is not valid YAML{place}{cause}.") from None
    except (yaml.YAMLError, ValueError):
        raise Refusal(Code.INVALID_CONFIG, f"{what} is not valid YAML in UTF-8.") from None
