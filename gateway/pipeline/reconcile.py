"""Decides what the staged rows mean for the stored ones: what is filled in, scrubbed, deleted or held."""

from collections import Counter
from collections.abc import Callable, Iterable

from gateway.pipeline.layout import ScopeLayout
from gateway.store.losses import Losses
from gateway.store.staging import Staging
from policy.budgets import Bounds
from policy.contribution import Contribution, Gaps, Row
from policy.deletions import is_mass_deletion, is_mass_loss
from policy.duplicates import settle
from policy.keys import Signer

Restate = Callable[[list[Row], Contribution | None], Contribution]


class Reconciler:
    def __init__(self, staging: Staging, scopes: Iterable[ScopeLayout], versions: Signer, bounds: Bounds) -> None:
        self.losses = Losses(staging)
        self._staging = staging
        self._scrubs = {layout.stream.id: layout.scrub for scope in scopes for layout in scope.streams if layout.scrub}
        self._versions = versions
        self._bounds = bounds

    def settle_variants(self) -> None:
        self._restage(self._staging.unsettled(), settle)

    def hold_mass_deletion(self, layout: ScopeLayout, *, released: bool) -> None:
        """Records that the policy no longer reads always wait. Others wait if there are too many."""
        retired = [stream.stream.id for stream in layout.streams if stream.treated is None]
        self.losses.hold_records(self.losses.unapproved(retired, released=released))
        absent = self.losses.unapproved(layout.stream_ids, released=released)
        lost = self._staging.count(absent)
        if lost and is_mass_deletion(lost, self.losses.stored(set(layout.stream_ids) - set(retired))[0], self._bounds):
            self.losses.hold_records(absent)

    def hold_mass_link_loss(self, layout: ScopeLayout, *, released: bool) -> None:
        """A link that is replaced by another is an edit. Only what a record loses on balance counts."""
        lost: Counter[tuple[bytes, int]] = Counter()
        for page in self._staging.pages(self.losses.with_fewer_links(layout.stream_ids, released=released)):
            for (now, *_), stored in page:
                allowed = self._conformed(stored)
                lost[now.record_id, now.stream] = len(allowed.links if allowed else ()) - now.link_count
        lost = +lost
        if lost and is_mass_loss(lost.total(), self.losses.stored(layout.stream_ids)[1], self._bounds):
            self.losses.hold_links([(*key, count) for key, count in lost.items()])
            self._restage(self.losses.with_held_links(layout.stream_ids), _with_stored_links)

    def scrub(self) -> None:
        """Brings the rows that this run did not see into line with the approval."""
        if self._scrubs:
            self._restage(self.losses.staying(self._scrubs.keys()), _as_stored)

    def _restage(self, keys: object, restate: Restate) -> None:
        for page in self._staging.pages(keys):
            rows = []
            for variants, stored in page:
                known = stored or variants[0]
                restated = restate(variants, self._conformed(stored))
                rows.append(restated.row(known.stream, known.record_id, self._versions))
            self._staging.replace(rows)

    def _conformed(self, stored: Row | None) -> Contribution | None:
        if stored is None:
            return None
        scrub = self._scrubs.get(stored.stream)
        return scrub.apply(Contribution.of(stored)) if scrub else Contribution.of(stored)


def _with_stored_links(variants: list[Row], stored: Contribution | None) -> Contribution:
    now = Contribution.of(variants[0])
    return now.filled(Gaps((), {link.relation for link in stored.links}), stored) if stored else now


def _as_stored(variants: list[Row], stored: Contribution | None) -> Contribution:
    return stored or Contribution.of(variants[0])
