"""Writes the files that a new connection starts from."""

import re
from collections.abc import Mapping, Sequence
from importlib import import_module
from pathlib import Path

from connectors.certificates import DevAuthority
from connectors.sources.graphs.packages import PACKAGES
from gateway.config_file import read_config
from gateway.home import Home, make_folder, pretty_json, write_private
from gateway.settings import CONNECTORS
from policy.declaration import NAME_PATTERN, ExternalGraphConnectorConfig
from policy.errors import Code, Refusal
from policy.governance import drafted_governance

DEV_CA, DEV_CERTIFICATE, DEV_KEY = "dev-ca.pem", "dev-server.pem", "dev-server.key"
# By the end of the file's name: the declaration's key, and what to put in it.
_DOCUMENTS = {
    "connection": ("connection_profile_ref", "where the source is"),
    "auth": ("auth_profile_ref", "the credentials, if the source asks for them"),
    "tls": ("tls_profile_ref", "`ca_bundle_ref`, for a private CA"),
    "policy": ("mapping_policy_ref", "who may read the records"),
}
_GRAPHQL_SKELETONS: dict[str, dict[str, object]] = {
    # With no host, nothing can be sent anywhere until the endpoint is filled in.
    "connection": {"profile_format": "graphql-connection/v1", "endpoint": "https://"},
    "auth": {"profile_format": "graphql-auth/v1", "headers": {}},
    "tls": {"system_trust": True},
    "policy": {"profile_format": "graphql-document-policy/v1"},
}


def new_declaration(
    home: Home, environ: Mapping[str, str], name: str, alias: str, backend: str
) -> ExternalGraphConnectorConfig:
    """One that can be added to this home. Nothing is written yet."""
    _require_addable(home, environ, name, alias)
    references = {_DOCUMENTS[kind][0]: f"file://{name}-{kind}.json" for kind in _skeletons(backend, alias)}
    discovery = {} if backend in PACKAGES else {"allow_introspection": True}
    return ExternalGraphConnectorConfig.model_validate(
        {"name": name, "source_alias": alias, "backend": backend, **discovery, **references}
    )


def add_connection(home: Home, declaration: ExternalGraphConnectorConfig) -> dict[Path, str]:
    """Gives each of the connection's documents, with what to put in it. A document that exists is kept."""
    files = {}
    for kind, skeleton in _skeletons(declaration.backend, declaration.source_alias).items():
        key, advice = _DOCUMENTS[kind]
        file = home.secrets / getattr(declaration, key).removeprefix("file://")
        if not file.exists():
            write_private(file, pretty_json(skeleton))
        files[file] = advice
    config = read_config(home.config)
    config[CONNECTORS] = [*config.get(CONNECTORS, []), declaration.model_dump(exclude_unset=True)]
    write_private(home.config, pretty_json(config), replace=True)
    return files


def _skeletons(backend: str, alias: str) -> dict[str, object]:
    own = import_module(f"{PACKAGES[backend]}.profiles").SKELETONS if backend in PACKAGES else _GRAPHQL_SKELETONS
    return {**own, "policy": own.get("policy", {}) | {"governance": drafted_governance({}, alias)}}


def _require_addable(home: Home, environ: Mapping[str, str], name: str, alias: str) -> None:
    if not (re.fullmatch(NAME_PATTERN, name) and re.fullmatch(NAME_PATTERN, alias)):
        rule = "A name or source alias is 2 to 63 lower-case letters, digits and hyphens, and starts with a letter."
        raise Refusal(Code.INVALID_REQUEST, rule, "For example: graphwarden connection add plant-parts")
    if home.config.suffix.lower() != ".json" or environ.get(CONNECTORS):
        message = f"Connections can be added only to a JSON file, and only while {CONNECTORS} is unset."
        raise Refusal(Code.INVALID_REQUEST, message, "Add it by hand; see `graphwarden schema declaration`.")
    for declared in home.settings(environ).connectors:
        if declared.name == name or declared.source_alias == alias:
            raise Refusal(Code.ALREADY_EXISTS, f"`{declared.name}` is already declared with that name or source alias.")


def write_dev_certificates(folder: Path, hosts: Sequence[str]) -> list[Path]:
    """The CA's own key is never written, so it can sign nothing else."""
    files = [folder / name for name in (DEV_CA, DEV_CERTIFICATE, DEV_KEY)]
    if any(file.exists() for file in files):
        raise Refusal(
            Code.ALREADY_EXISTS, "That folder already has development certificates.", "Remove them, or use --out."
        )
    authority = DevAuthority.create()
    server = authority.server(*hosts)
    make_folder(folder)
    for file, content in zip(files, (authority.ca_pem, server.cert_pem, server.key_pem), strict=True):
        write_private(file, content)
    return files
