"""Where the next page is. Paging ends only on evidence, and never goes in circles."""

from typing import Any

import httpx

from connectors.sources.tables.engine import Doubt
from connectors.sources.tables.rest.answers import Answer, incomplete
from connectors.sources.tables.rest.links import next_in, resolved, sign_of_more
from connectors.sources.tables.rest.places import ABSENT, look_alike, value_at
from connectors.sources.tables.rest.repeats import Repeats
from policy.documents import showable
from policy.errors import Refusal
from policy.paths import Raw
from policy.rest.columns import Steps
from policy.rest.paging import Paging
from policy.rest.resource import Resource

_MOST_EMPTY_PAGES = 10_000
_MOST_HALVINGS = 5
_CHECK = "Compare the table's `paging` with the API's documentation."


class Pager:
    """For one listing."""

    def __init__(self, name: str, table: Resource, size: int) -> None:
        paging = table.paging or Paging(style="none")
        self._table, self._paging, self._repeats = name, paging, Repeats(table)
        # A link may well stand for an offset.
        self._is_by_position = paging.counts or paging.style == "link"
        self._has_shrunk = self._has_false_end = False
        self._size = min(size, paging.max_size or size)
        self._first = int(paging.style == "page") if paging.first is None else paging.first
        self._position: Any = self._first if paging.counts else None
        self._marks: set[int] = set()
        self._total: int | None = None
        self._least_total: int | None = None
        self._pages = self._covered = self._empty_pages = self._listless_pages = self._halvings = 0
        self.link: httpx.URL | None = None
        self.has_more = True

    @property
    def arguments(self) -> dict[str, object]:
        given = ((self._paging.size_parameter, self._size), (self._paging.parameter, self._position))
        return {name: value for name, value in given if name and value is not None}

    @property
    def is_past_the_total(self) -> bool:
        """One more page is asked for even so, since a total may be capped."""
        return self._paging.counts and self._total is not None and self._covered >= self._total

    @property
    def doubt(self) -> Doubt:
        """Once the listing has ended."""
        distinct = self._covered - self._repeats.count
        is_all = distinct == self._total and not self._paging.filtered
        if distinct < (self._least_total or 0) or (self._repeats.are_out_of_order and not is_all):
            return Doubt.GAPS
        if self._has_false_end:
            return Doubt.OPEN_ENDED
        return Doubt.SHIFTED if self._has_shrunk and self._is_by_position else Doubt.NONE

    def halve(self) -> bool:
        """A page's number, and a link, stand for the size that they began with."""
        is_free = self._paging.style in ("token", "offset") or not self._covered
        if not (self._paging.size_parameter and is_free and not self.link):
            return False
        if self._size == 1 or self._halvings == _MOST_HALVINGS:
            return False
        self._size //= 2
        self._halvings += 1
        return True

    def take(self, answer: Answer) -> list[Raw]:
        """The answer's records, once it has been found to continue the listing."""
        paging, records = self._paging, answer.records or []
        if records and paging.counts and self._is_repeated((len(records), records[0], records[-1])):
            if not self.is_past_the_total:
                raise self._fault("gave the same page twice, so it ignores the offset or the page's number")
            self.has_more = False
            return []
        self._pages += 1
        self._empty_pages = 0 if records else self._empty_pages + 1
        if self._empty_pages > _MOST_EMPTY_PAGES:
            raise self._fault(f"gave {_MOST_EMPTY_PAGES:,} empty pages in a row")
        self._covered += max(self._size, len(records)) if paging.filtered else len(records)
        if self._is_by_position:
            self._repeats.see(records)
        self._note_total(answer)
        announced = self._announced(answer)
        self.has_more = announced is not False and self._advance(answer, bool(announced))
        if not self.has_more:
            self._require_whole(answer, announced)
        return records

    def _advance(self, answer: Answer, announced: bool) -> bool:
        paging = self._paging
        if paging.counts:
            self._position = self._first + self._covered if paging.style == "offset" else self._position + 1
            if not paging.filtered:
                # A short page is not the end: the source may cap the size.
                return bool(answer.records)
            if answer.records is None and not announced:
                self._listless_pages += 1
                return self._listless_pages <= paging.look_ahead
            self._has_false_end |= bool(self._listless_pages)
            self._listless_pages = 0
            return announced or bool(answer.records) or not self.is_past_the_total
        following = None if paging.style == "none" else self._following(answer)
        if following is None:
            return False
        if self._is_repeated(following):
            if answer.records or announced:
                raise self._fault("repeated a link or a token")
            return False
        if paging.style == "link":
            self.link = resolved(following, answer, self._table)
        else:
            self._position = following
        return True

    def _following(self, answer: Answer) -> object:
        paging = self._paging
        if not paging.next_path:
            return (answer.headers.get(paging.next_header) if paging.next_header else next_in(answer.headers)) or None
        found = value_at(answer.document, paging.next_path)
        if type(found) is list:
            found = found[-1] if found else None
        if found is ABSENT and self._pages == 1 and answer.records and not paging.announces:
            self._require_plausible(answer, paging.next_path)
        if found is ABSENT or found is False or found in (None, ""):
            return None
        if type(found) not in (str, int):
            raise self._fault("gave neither text nor a number at `next_path`")
        return found

    def _require_plausible(self, answer: Answer, path: Steps) -> None:
        """A last page may leave out any part of the path, as HAL does with `_links.next.href`."""
        if alike := look_alike(answer.document, path):
            raise self._fault(f"has nothing at `next_path`, and `{showable(alike)}` where that breaks off")
        may_be_full = not self._paging.size_parameter or self._covered >= self._size
        if may_be_full and len(path) > 1 and value_at(answer.document, path[:1]) is ABSENT:
            raise self._fault("answered without the object that `next_path` leads through")

    def _announced(self, answer: Answer) -> bool | None:
        path = self._paging.more_path or self._paging.last_path
        if not path or answer.document is None:
            return None
        if type(flag := value_at(answer.document, path)) is not bool:
            raise self._fault("did not say whether there are more pages")
        return flag == bool(self._paging.more_path)

    def _note_total(self, answer: Answer) -> None:
        """A header may be left out, as GitLab's is above 10,000 records."""
        paging = self._paging
        if paging.total_path and answer.document is not None:
            given = value_at(answer.document, paging.total_path)
            if given is None or given is ABSENT:
                if self._total is None and answer.records:
                    raise self._fault("gave no total at `total_path`")
                return
        elif not (given := paging.total_header and answer.headers.get(paging.total_header)):
            return
        text = str(given)
        if not (text.isascii() and text.isdigit() and len(text) < 20):
            raise self._fault("gave a total that is not a whole number")
        if self._total is not None and not (answer.records or int(text)):
            # Some sources count beside each record, and so say 0 past the end.
            return
        self._has_shrunk |= int(text) < (self._total or 0)
        self._total = int(text)
        # Records that come or go during the read move the total, so only the least of them is owed.
        self._least_total = self._total if self._least_total is None else min(self._total, self._least_total)

    def _require_whole(self, answer: Answer, announced: bool | None) -> None:
        paging = self._paging
        if announced:
            raise self._fault("announced more records, and gave no way to them")
        if self._least_total is not None and self._covered < self._least_total:
            raise self._fault(f"ended after {self._covered:,} of the {self._least_total:,} records that it counted")
        if paging.style == "none" and answer.is_cut:
            raise self._fault("gave only a part of the list, with HTTP 206")
        if announced is not None or paging.counts or not answer.records:
            return
        if next_in(answer.headers):
            raise self._fault("has a `Link` to a next page, which only the style `link` follows")
        if self._pages == 1 and (sign := sign_of_more(answer)):
            raise self._fault(
                f"has `{sign}` in its only answer, which suggests a next page that `paging` does not find"
            )

    def _is_repeated(self, what: object) -> bool:
        known = len(self._marks)
        self._marks.add(hash(repr(what)))
        return len(self._marks) == known

    def _fault(self, reason: str) -> Refusal:
        return incomplete(self._table, reason, _CHECK)
