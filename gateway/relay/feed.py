"""What has changed in one source, as one reader may know it."""

from collections.abc import Collection, Iterator
from functools import cache, lru_cache, partial
from itertools import groupby
from operator import itemgetter
from typing import NamedTuple

from gateway.callers import Caller
from gateway.readers import reader_by_source
from gateway.store import matches, outbox
from gateway.store.consumers import Place
from gateway.store.graph import Graph
from gateway.store.scopes import every_scope, stored_source, streams_of
from gateway.store.session import Session, pages_of
from policy.access import Access
from policy.contribution import LINK_ONLY
from policy.envelope import ChangeEnvelope
from policy.erasure.removal import NOBODY
from policy.identity import Identities
from policy.keys import Keyring

_ERASURE = ("delete", None)
"""Its entry's operation and previous type."""


class Touched(NamedTuple):
    id: bytes
    commit: int
    """The last that changed it."""
    seen_as: frozenset[str]
    """The types under which the reader may have got it before."""
    was_erased: bool
    """Then only its policy's rules are known of its past, and by those the reader may have got it."""
    was_shown: bool
    """Whether it is certain that the reader was allowed to see it at some time."""
    was_always_node: bool
    """Whether the reader saw it as a node before each of these changes."""


class Change(NamedTuple):
    touched: Touched
    record: ChangeEnvelope | None
    """As it is now. None is a delete, also where the reader has only lost access."""


class Feed:
    """For one transaction."""

    def __init__(
        self,
        store: Session,
        caller: Caller,
        keyring: Keyring,
        tenant: str,
        alias: str,
        beside: Collection[str] | None = None,
    ) -> None:
        """Links may end in the sources `beside` this one. By default, those are all that the caller reaches."""
        self.store, self.tenant, self.alias = store, tenant, alias
        self.graph = Graph(store, caller, lambda: keyring, alias, beside)
        self.of = partial(Feed, store, caller, keyring, tenant, beside=beside)
        self.source = stored_source(store, tenant, alias) or 0
        scopes = [scope for scope in every_scope(store) if scope.tenant == tenant]
        streams = [(scope, stream) for scope in scopes if scope.source == alias for stream in streams_of(store, scope)]
        self._crossing = [stream.id for _, stream in streams if stream.allowance.form.reaches_other_sources]
        if self._crossing:
            # Their expiry takes the far ends of edges away, and with no commit.
            others = (each for each in scopes if each.source != alias and (beside is None or each.source in beside))
            namespaces = {stream.allowance.namespace for _, stream in streams}
            each = ((scope, stream) for scope in others for stream in streams_of(store, scope))
            streams += [(scope, stream) for scope, stream in each if stream.allowance.namespace in namespaces]
        self._streams = {stream.id: scope.is_expired for scope, stream in streams}
        self.place = Place(
            store.counter("commit"),
            expired=tuple(sorted(filter(self._streams.get, self._streams))),
            beside=tuple(sorted(set(beside or ()) - {alias})) if self._crossing else (),
        )
        """That of a consumer that has all of this view."""
        self._reader = reader_by_source(caller, scopes)((tenant, alias))
        self._principal = cache(Identities(keyring, tenant, alias).principal)
        self._may_have_seen = lru_cache(maxsize=4096)(self._judge)
        self._saw = lru_cache(maxsize=4096)(lambda text: self._reader.may_see(Access.parse(text), self._principal))

    def continues(self, place: Place) -> bool:
        """If not, the consumer must clear the source and load it. The graph hides a scope before the outbox tells."""
        expired = tuple(stream for stream in place.expired if stream in self._streams)
        is_same_view = (expired, place.beside) == (self.place.expired, self.place.beside)
        is_same_view = is_same_view and place.is_loaded and place.commit <= self.place.commit
        is_listed = is_same_view and outbox.lists_every_change(self.store, self.source, place.commit)
        return is_listed and not self._changed_beside_an_expired_scope(place)

    def touched(self, place: Place) -> Iterator[Touched]:
        """Each record once, by id. Those that the reader never saw are among them."""
        told = outbox.entries(self.store, self.source, place.commit)
        # That a hidden record matches, or no longer does, is not the reader's to know.
        told = (entry for entry in told if entry[2] != outbox.REMATCHED or self._may_have_seen(entry[4]))
        for record_id, (*every,) in groupby(told, itemgetter(0)):
            entries = [entry for entry in every if entry[2:4] != _ERASURE]
            seen = (kind for *_, kind, access in entries if access and self._may_have_seen(access))
            shown = [kind for *_, kind, access in entries if access and self._saw(access)]
            erasures = (entry[4] for entry in every if entry[2:4] == _ERASURE)
            was_erased = any(not rules or any(map(self._saw, rules.split("\n"))) for rules in erasures)
            was_always_node = len(shown) == len(every) and all(shown)
            seen_as = frozenset(kind or LINK_ONLY for kind in seen)
            yield Touched(record_id, every[-1][1], seen_as, was_erased, bool(shown), was_always_node)

    def crossing(self) -> Iterator[bytes]:
        """The records that may have links to other sources. They are not yet judged, so never to be shown."""
        return matches.seekers(self.store, self.source, self._crossing)

    def changes(self, place: Place) -> Iterator[Change]:
        for page in pages_of(self.touched(place)):
            records = {record.id: record for record in self.graph.named([each.id for each in page])}
            told = (each for each in page if each.id in records or each.seen_as or each.was_erased)
            yield from [Change(each, records.get(each.id)) for each in told]

    def _changed_beside_an_expired_scope(self, place: Place) -> bool:
        """An entry's access counts such a scope and the reader's view did not, so it cannot tell what was seen."""
        if not (place.expired and outbox.has_more(self.store, self.source, place.commit, 0)):
            return False
        others = self.store.rows("SELECT id FROM streams WHERE source <> :source", source=self.source)
        return bool(set(place.expired) - {stream for (stream,) in others})

    def _judge(self, text: str) -> bool:
        """An erased principal may have been one of the reader's groups."""
        access = Access.parse(text)
        names = (
            name for clause in access.clauses for name in (*clause.group_ids, *clause.read_roles, *clause.markings)
        )
        return self._saw(text) or (not access.quarantined and NOBODY in names)
