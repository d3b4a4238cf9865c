"""Keeps every sink away from the sources: from their databases and graphs, and from their credentials."""

import os
import socket
import time
from contextlib import suppress
from pathlib import Path

from msgspec.structs import replace

from connectors.secrets.resolver import Resolver
from connectors.sinks.identity import Declaration, identity_of
from gateway.callers import Caller
from gateway.instance import Gateway
from policy.errors import Code, Refusal
from policy.sinks import ExternalGraphSinkConfig
from policy.targets import LOOPBACK, Identity, Target, agree, family_of, host_of, target_of

_KNOWN_SECONDS = 60
_identities: dict[tuple[str, Target], tuple[float, Identity | None]] = {}
"""So that live deliveries do not each sign in to a source."""


def require_apart(
    gateway: Gateway, caller: Caller, sink: ExternalGraphSinkConfig, resolver: Resolver, *, of_every_source: bool
) -> None:
    """Without `of_every_source`, one whose documents cannot be read is passed over, and so holds up no delivery."""
    if of_every_source:
        _identities.clear()
    ours = _target(sink, resolver, "`connection_profile_ref`")
    for source in gateway.settings.connectors:
        if ours is None or family_of(source.backend) != family_of(sink.backend):
            continue
        whose = "a declared source" if caller.is_scoped else f"the source `{source.name}`"
        try:
            theirs = _target(source, resolver, f"the connection of {whose}, which this sink must stay apart from")
            shared = theirs and _shared(sink, ours, source, theirs, resolver)
        except Refusal as refusal:
            if of_every_source and refusal.code is Code.SECRET_UNAVAILABLE:
                raise
            continue
        if shared:
            message = f"The sink `{sink.name}` has the {shared} of {whose}, and a source is only ever read."
            raise Refusal(Code.SOURCE_IS_READ_ONLY, message)


def _shared(
    sink: ExternalGraphSinkConfig, ours: Target, source: Declaration, theirs: Target, resolver: Resolver
) -> str | None:
    """Write-back is meant for a system of record, so there it is the credentials that have to differ."""
    if sink.kind == "writeback":
        credentials = _credentials(sink, resolver)
        return "credentials" if credentials and credentials == _credentials(source, resolver) else None
    if ours.overlaps(theirs):
        return "database or graph"
    if not agree(ours.within, theirs.within):
        return None
    # The servers' own word comes first: a tunnel hides that two are one, and a cloud's ingress that they are two.
    if (their_own := _identity(source, theirs, resolver)) and (our_own := _identity(sink, ours, resolver)):
        return "database or graph" if agree(our_own, their_own) else None
    if agree([ours.port], [theirs.port]):
        their_doors = _doors(theirs)
        if any(door.overlaps(other) for door in _doors(ours) for other in their_doors):
            return "address and the database or graph"
    return None


def _identity(declaration: Declaration, target: Target, resolver: Resolver) -> Identity | None:
    key = (declaration.name, target)
    until, identity = _identities.get(key, (0.0, None))
    if time.monotonic() >= until:
        identity = identity_of(declaration, resolver)
        _identities[key] = (time.monotonic() + _KNOWN_SECONDS, identity)
    return identity


def _doors(target: Target) -> list[Target]:
    """It, and the same at each address that its host has now."""
    doors = [target]
    if not (target.is_path or target.host == LOOPBACK):
        with suppress(OSError, ValueError):
            for family, *_, address in socket.getaddrinfo(target.host, None, type=socket.SOCK_STREAM):
                host = str(address[0])
                doors.append(replace(target, host=LOOPBACK if _is_this_machine(family, host) else host_of(host)))
    return doors


def _is_this_machine(family: socket.AddressFamily, host: str) -> bool:
    with suppress(OSError), socket.socket(family, socket.SOCK_DGRAM) as unused:
        unused.bind((host, 0))
        return True
    return False


def _credentials(declaration: Declaration, resolver: Resolver) -> object:
    reference = declaration.auth_profile_ref
    document = resolver.document(reference, "`auth_profile_ref`") if reference else None
    if not isinstance(document, dict):
        return None
    stated = {key: value for key, value in document.items() if value and key != "profile_format"}
    if isinstance(headers := stated.get("headers"), dict):
        stated["headers"] = {name.lower(): value for name, value in headers.items()}
    return stated


def _target(declaration: Declaration, resolver: Resolver, what: str) -> Target | None:
    reference = declaration.connection_profile_ref
    target = target_of(declaration.backend, resolver.document(reference, what)) if reference else None
    if target and target.host.startswith(("/", "~")):
        return replace(target, host=_file_identity(target.host))
    return target


def _file_identity(written: str) -> str:
    """The same through any link, hard or symbolic."""
    with suppress(OSError, ValueError, RuntimeError):
        written = os.path.realpath(Path(written).expanduser())
        found = Path(written).stat()
        return f"/{found.st_dev}/{found.st_ino}"
    return written
