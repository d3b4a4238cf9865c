"""Who may read a mirror through the gateway. A store cannot judge each record, so the reader must pass them all."""

from gateway.callers import Caller, Reach
from gateway.clearances import OpenSink, reader_of
from gateway.relay.course import is_under
from gateway.relay.feed import Feed
from gateway.store import consumers, outbox
from gateway.store.consumers import Place
from gateway.store.scopes import every_scope, stored_source
from gateway.store.session import Session
from policy.access import Clause, Reader
from policy.clearance import ClearancePolicy
from policy.errors import Code, Refusal


def readable_sources(
    store: Session, caller: Caller, opened: OpenSink, only: str | None, *, if_current: bool = False
) -> list[str]:
    """Those of which the mirror holds nothing that the caller could not export.

    Whoever holds the keys may read a mirror that is behind, unless `if_current` is given. With that, it must
    also have been sent each of the sources.
    """
    policy = opened.policy
    scopes = [scope for scope in every_scope(store) if scope.tenant == policy.tenant]
    beyond = {scope.source for scope in scopes if not caller.reaches(scope.tenant, scope.connection)}
    within = [alias for alias in policy.sources if alias not in beyond]
    aliases = [alias for alias in within if only in (None, alias)]
    if not aliases:
        raise Refusal(Code.NOT_FOUND, "The sink has no such source.", "`graphwarden sink list` shows its sources.")
    if caller.reader.holds_the_keys and not if_current:
        return aliases
    reached = frozenset(scope.connection for scope in scopes if scope.source in within)
    if not (caller.reader.holds_the_keys or _covers(caller.reader_in(Reach(policy.tenant, reached)), policy)):
        raise _further(opened.name, "all of the sink's classification, groups, roles and markings")
    position = consumers.position_of(store, opened.name)
    if not (position and is_under(position, opened)):
        raise _behind(opened.name)
    places = {alias: position.places[alias] for alias in aliases if alias in position.places}
    # An edge lies in the graph of the source that it starts in, and names its other end.
    if any(beyond.intersection(place.beside) for place in places.values()):
        raise _further(opened.name, "the connections of all of the sink's sources, since links run between them")
    if not all(_is_current(store, opened, alias, place) for alias, place in places.items()):
        raise _behind(opened.name)
    if if_current and any(stored_source(store, policy.tenant, alias) for alias in aliases if alias not in places):
        raise lacks_a_source(opened.name)
    return list(places)


def lacks_a_source(name: str) -> Refusal:
    return Refusal(Code.MIRROR_BEHIND, f"`{name}` lacks a source of its clearance.")


def _is_current(store: Session, opened: OpenSink, alias: str, place: Place) -> bool:
    """Whether a delivery would find nothing to send."""
    policy = opened.policy
    feed = Feed(store, reader_of(opened.name, policy), opened.keyring, policy.tenant, alias, policy.sources)
    has_changes = place.lacks_crossings or outbox.has_more(store, feed.source, place.commit, 0)
    return not has_changes and feed.continues(place)


def _covers(reader: Reader, policy: ClearancePolicy) -> bool:
    clauses = [Clause("policy", "public", policy.classification, markings=policy.markings)]
    clauses += [Clause("policy", "listed", group_ids=(group,)) for group in policy.group_ids]
    clauses += [Clause("policy", "listed", read_roles=(role,)) for role in policy.read_roles]
    return all(reader.passes(clause, str) for clause in clauses)


def _further(name: str, needed: str) -> Refusal:
    hint = f"Use a token with {needed}, or use `export`."
    return Refusal(Code.FORBIDDEN, f"The clearance of `{name}` reaches further than yours.", hint)


def _behind(name: str) -> Refusal:
    message = f"`{name}` is behind the store, so it may hold records that have been closed or erased since."
    return Refusal(Code.MIRROR_BEHIND, message)
