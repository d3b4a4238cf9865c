"""Finds a rule's raw records in what a source returned."""

from typing import Any

from policy.budgets import over_budget
from policy.mapping import RecordRule
from policy.paths import ABOVE, INDEX, PARENT, UNKNOWN, Path, Raw, fan, has_hole


def records_of(rule: RecordRule, root: Any, parent: Raw | None = None) -> tuple[list[Raw], bool]:
    """The records, and whether they are all that `root` has: False if the source left any unknown or null."""
    if rule.within is None:
        found = fan(root, rule.records_path)
        records = found if set(map(type, found)) == {dict} else [item for item in found if type(item) is dict]
        whole = _is_whole(found, root, rule.records_path)
        if parent is not None:
            records = [{**record, PARENT: parent} for record in records]
    else:
        outer, whole = records_of(rule.within, root, parent)
        records = []
        for holder in outer:
            found = fan(holder, rule.records_path)
            whole = whole and _is_whole(found, holder, rule.records_path)
            records += [{**item, PARENT: holder, INDEX: at} for at, item in enumerate(found) if type(item) is dict]
    if rule.children_path is None:
        return records, whole

    level = records
    for _ in range(rule.max_hierarchy_depth):
        children = [(above, child) for above in level for child in fan(above, rule.children_path)]
        whole = whole and _is_whole([child for _, child in children], level, rule.children_path)
        level = [{**child, ABOVE: above, PARENT: above.get(PARENT)} for above, child in children if type(child) is dict]
        if not level:
            return records, whole
        records = records + level
    raise over_budget("max_hierarchy_depth", rule.max_hierarchy_depth)


def _is_whole(found: list[Any], holder: Any, path: Path) -> bool:
    return UNKNOWN not in found and not has_hole(holder, path)
