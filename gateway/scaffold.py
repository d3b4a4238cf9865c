"""Writes the files that a new connection starts from."""

from collections.abc import Mapping, Sequence
from pathlib import Path

from connectors.certificates import DevAuthority
from gateway.home import make_folder, pretty_json, write_private
from gateway.instance import Gateway
from gateway.settings import CONNECTORS, load_settings, read_config
from policy.errors import Code, Refusal

# By the declaration's key: the file's suffix, what to put in it, and its skeleton.
_SKELETONS: dict[str, tuple[str, str, dict[str, object]]] = {
    "connection_profile_ref": (
        "connection",
        "the endpoint",
        {"profile_format": "graphql-connection/v1", "endpoint": "https://api.example.invalid/graphql"},
    ),
    "auth_profile_ref": ("auth", "headers, oauth2 or github_app", {"profile_format": "graphql-auth/v1", "headers": {}}),
    "tls_profile_ref": ("tls", "`ca_bundle_ref`, for a private CA", {"system_trust": True}),
    "mapping_policy_ref": (
        "policy",
        "who may read the records; `policy draft --write` adds operations to edit",
        {
            "profile_format": "graphql-document-policy/v1",
            "discovery": {"allow_introspection": True},
            "governance": {"classification": "internal", "access": {"group_ids": []}},
        },
    ),
}


def add_connection(gateway: Gateway, name: str, source_alias: str, backend: str) -> dict[str, str]:
    """Gives each file that was written, with what to put in it."""
    home = gateway.home
    if home.config.suffix.lower() != ".json" or gateway.environ.get(CONNECTORS):
        raise Refusal(
            Code.INVALID_REQUEST, "Connections can be added only to a JSON file.", "Add the declaration by hand."
        )
    if name in (declared.name for declared in gateway.settings.connectors):
        raise Refusal(Code.ALREADY_EXISTS, f"`{name}` is already declared.")
    files = {key: f"{name}-{suffix}.json" for key, (suffix, _, _) in _SKELETONS.items()}
    declaration = {"name": name, "source_alias": source_alias, "backend": backend}
    config = read_config(home.config) if home.config.exists() else {}
    config[CONNECTORS] = [
        *config.get(CONNECTORS, []),
        declaration | {key: f"file://{file}" for key, file in files.items()},
    ]
    load_settings(config, {})
    home.create(gateway.settings)
    for key, file in files.items():
        if not (home.secrets / file).exists():
            write_private(home.secrets / file, pretty_json(_SKELETONS[key][2]))
    write_private(home.config, pretty_json(config), replace=True)
    return {f"secrets/{file}": _SKELETONS[key][1] for key, file in files.items()}


def save_policy(gateway: Gateway, name: str, document: Mapping[str, object]) -> str:
    """Never over operations that someone wrote."""
    reference = gateway.declaration(name).mapping_policy_ref or ""
    if not reference.startswith("file://"):
        raise Refusal(
            Code.INVALID_REQUEST, "`mapping_policy_ref` is not a file:// reference.", "Save the printed draft yourself."
        )
    if gateway.resolver().document(reference, "`mapping_policy_ref`").get("operations"):
        raise Refusal(
            Code.ALREADY_EXISTS,
            "The policy already has operations.",
            "Print the draft, and take from it what you need.",
        )
    file = reference.removeprefix("file://")
    write_private(gateway.home.secrets / file, pretty_json(document), replace=True)
    return f"secrets/{file}"


def write_dev_certificates(folder: Path, hosts: Sequence[str]) -> list[Path]:
    """The CA's own key is never written, so it can sign nothing else."""
    files = [folder / name for name in ("dev-ca.pem", "dev-server.pem", "dev-server.key")]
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
