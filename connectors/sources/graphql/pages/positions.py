"""Where the next page starts, by cursor or by offset. Paging ends only on evidence, and never goes in circles."""

from collections import Counter
from typing import Any

from policy.errors import Code, Refusal
from policy.graphql.document import Pagination
from policy.paths import UNKNOWN, Raw, dig, split

# Pages of one item, or of union members with nothing selected, can be alike and still be different pages.
_MAX_UNIFORM_REPEATS = 100


def incomplete(alias: str, reason: str) -> Refusal:
    return Refusal(Code.INCOMPLETE_READ, f"For operation `{alias}`, the source {reason}.")


class Position:
    def __init__(self, alias: str, paging: Pagination) -> None:
        self._alias, self._paging = alias, paging
        self._offset = 0
        self._cursors: set[int] = set()
        self._outlines: set[int] = set()
        self._repeats: Counter[int] = Counter()
        self.variables: dict[str, object] = {paging.offset_variable: 0} if paging.offset_variable else {}

    def advance(self, data: Raw, items: Any, count: int | None) -> bool:
        """Whether there is a next page that can be asked for."""
        if type(items) is list and items:
            self._require_progress(items)
        elif count is None and items is not UNKNOWN:
            raise incomplete(self._alias, "answered without the list that is paged")
        announced = self._announced(data)
        if announced is False:
            return False
        if self._paging.cursor_variable:
            return self._next_cursor(self._paging.cursor_variable, data, count, bool(announced))
        if announced and count == 0:
            raise incomplete(self._alias, "announced more pages after an empty one")
        # A short page is not the end: the source may cap the size.
        self._offset += count or 0
        self.variables = dict.fromkeys(self.variables, self._offset)
        return bool(count)

    def _announced(self, data: Raw) -> bool | None:
        flag = dig(data, split(self._paging.has_more_path)) if self._paging.has_more_path else UNKNOWN
        if flag is not UNKNOWN and type(flag) is not bool:
            raise incomplete(self._alias, "did not say whether there are more pages")
        return None if flag is UNKNOWN else bool(flag)

    def _next_cursor(self, variable: str, data: Raw, count: int | None, announced: bool) -> bool:
        path = split(self._paging.next_cursor_path)
        holder, cursor = dig(data, path[:-1]), dig(data, path)
        if type(holder) is list:
            cursor = cursor[-1] if cursor else None
        if cursor in (None, "") and (announced or holder is None):
            raise incomplete(self._alias, "gave no cursor for the next page")
        if cursor in (None, "", UNKNOWN):
            return False
        if (mark := hash(repr(cursor))) in self._cursors:
            if announced or count:
                raise incomplete(self._alias, "repeated a cursor")
            return False
        self._cursors.add(mark)
        self.variables = {variable: cursor}
        return True

    def _require_progress(self, items: list[Any]) -> None:
        """Compares whole pages only once their ends have matched, which an ordinary read never pays for."""
        outline = hash(repr((len(items), items[0], items[-1])))
        if outline in self._outlines:
            page = hash(repr(items))
            self._repeats[page] += 1
            if self._repeats[page] > (_MAX_UNIFORM_REPEATS if items.count(items[0]) == len(items) else 1):
                raise incomplete(self._alias, "keeps giving the same page, so it ignores the cursor or offset")
        self._outlines.add(outline)
