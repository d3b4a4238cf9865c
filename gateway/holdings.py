"""What the store holds for a connection. A custodian needs no source for it, and no declaration any more."""

from msgspec import Struct

from gateway.callers import Caller
from gateway.instance import Gateway
from gateway.store.scopes import Scope, every_scope, scopes_of, streams_of
from gateway.store.session import Session
from policy.errors import Code, Refusal


class Holdings(Struct, frozen=True):
    name: str
    source: str
    scopes: list[Scope]


def holdings_of(gateway: Gateway, store: Session, caller: Caller, name: str) -> Holdings:
    stored = [scope for scope in every_scope(store) if scope.connection == name and caller.reaches(scope.tenant, name)]
    is_declared = any(declaration.name == name for declaration in gateway.settings.connectors)
    source = stored[0].source if stored and not is_declared else gateway.declaration(name, caller).source_alias
    scopes = scopes_of(store, name, source)
    if not all(caller.reaches(scope.tenant) for scope in scopes):
        hint = "Ask a custodian whose role is not limited to one tenant."
        raise Refusal(Code.FORBIDDEN, f"`{name}` also has records in another tenant.", hint)
    return Holdings(name, source, scopes)


def realms_of(store: Session, scope: Scope) -> set[tuple[str, str]]:
    """The tenant and the namespace of the scope's pseudonyms, if they are in one."""
    return {(scope.tenant, name) for stream in streams_of(store, scope) if (name := stream.allowance.namespace)}


def with_namespace(store: Session, scopes: list[Scope]) -> list[Scope]:
    """These scopes, and all others that have equal pseudonyms for equal values."""
    realms = {realm for scope in scopes for realm in realms_of(store, scope)}
    return [scope for scope in every_scope(store) if scope in scopes or realms & realms_of(store, scope)]


def require_whole_namespace(store: Session, caller: Caller, held: Holdings) -> None:
    """An erasure, and its lifting, take effect in every connection that shares the pseudonyms."""
    if not all(caller.reaches_connection(scope.connection) for scope in with_namespace(store, held.scopes)):
        message = f"`{held.name}` shares an identity namespace with a connection that you do not reach."
        raise Refusal(Code.FORBIDDEN, message, "Ask a custodian of the whole tenant.")
