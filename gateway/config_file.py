"""Reads a configuration file as JSON, TOML or YAML. A syntax error is located, and never quoted."""

import re
import tomllib
from collections import Counter
from pathlib import Path
from typing import Any

from policy.documents import MAX_DOCUMENT_BYTES, parse_json, pasted_cause, showable
from policy.errors import Code, Refusal

_WHAT = "The configuration file"
# PyYAML takes some 700 bytes for each, and an alias can stand for millions.
_MOST_YAML_NODES = 250_000


def read_config(path: Path) -> dict[str, Any]:
    parse = {".json": _json, ".toml": _toml, ".yaml": _yaml, ".yml": _yaml}.get(path.suffix.lower())
    if parse is None:
        raise _invalid("must have a name that ends in .json, .toml, .yaml or .yml")
    try:
        stated = parse(_read(path))
    except UnicodeDecodeError:
        raise _invalid("is not UTF-8 text; save it as UTF-8") from None
    except RecursionError:
        raise _invalid("nests too deeply") from None
    if not isinstance(stated, dict):
        raise _invalid("must be an object of settings, such as EXTERNAL_GRAPH_CONNECTORS")
    return stated


def _read(path: Path) -> bytes:
    try:
        with path.open("rb") as file:
            raw = file.read(MAX_DOCUMENT_BYTES + 1)
    except OSError as error:
        raise _invalid(f"cannot be read: {error.strerror}", "Check --config, or the home's config.json.") from None
    if len(raw) > MAX_DOCUMENT_BYTES:
        raise _invalid("is larger than 4 MiB")
    if not raw.strip():
        raise _invalid("is empty")
    return raw


def _json(raw: bytes) -> object:
    return parse_json(raw, _WHAT, Code.INVALID_CONFIG)


def _toml(raw: bytes) -> object:
    text = raw.decode("utf-8-sig")
    try:
        return tomllib.loads(text)
    except ValueError as error:
        if place := re.search(r"\(at line (\d+), column (\d+)\)$", str(error)):
            raise _located("TOML", text, int(place[1]), int(place[2])) from None
        raise _invalid("is not valid TOML: it ends too soon, or holds too long a number") from None


def _yaml(raw: bytes) -> object:
    import yaml

    sizes: dict[yaml.Node, int] = {}

    class Strict(yaml.SafeLoader):
        count = 0

        def compose_node(self, parent: yaml.Node | None, index: yaml.Node | int | None) -> yaml.Node:
            before, node = self.count, super().compose_node(parent, index)
            self.count += sizes.get(node, 1)
            sizes.setdefault(node, self.count - before)
            if self.count > _MOST_YAML_NODES:
                reason = f"holds more than {_MOST_YAML_NODES:,} keys and values, with its aliases written out"
                raise _invalid(reason, "Shorten it, or write it as JSON.")
            return node

        def compose_mapping_node(self, anchor: Any) -> yaml.MappingNode:
            node = super().compose_mapping_node(anchor)
            for key, count in Counter(key.value for key, _ in node.value if isinstance(key.value, str)).items():
                if count > 1:
                    raise _invalid(f"holds the key `{showable(key)}` twice")
            return node

    text = raw.decode("utf-8-sig")
    try:
        return yaml.load(text, Strict)  # noqa: S506 - a SafeLoader
    # PyYAML lets Python's own errors through for a value that does not fit its tag, such as the date 2026-13-01.
    except (yaml.YAMLError, ValueError, LookupError, AttributeError) as error:
        if mark := getattr(error, "problem_mark", None):
            raise _located("YAML", text, mark.line + 1, mark.column + 1) from None
        raise _invalid("is not valid YAML: it holds a control character, or a value that needs quotes") from None


def _located(language: str, text: str, line: int, column: int) -> Refusal:
    # A parser may notice a fault only on the line after it.
    faulty = "".join(text.split("\n")[:line][-2:])
    cause = "a tab in place of spaces" if language == "YAML" and "\t" in faulty else pasted_cause(faulty)
    return _invalid(f"is not valid {language}: {cause or 'a syntax error'} near line {line}, column {column}")


def _invalid(reason: str, hint: str = "Correct the file; `graphwarden schema config` prints its format.") -> Refusal:
    return Refusal(Code.INVALID_CONFIG, f"{_WHAT} {reason}.", hint)
