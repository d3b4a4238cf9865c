"""When a loss is too large to go through without a person's approval."""

from policy.budgets import Bounds

# Any fraction of a small scope is a large one, so this many may always go.
_ORDINARY_LOSS = 10


def is_mass_loss(lost: int, of: int, bounds: Bounds) -> bool:
    return lost > _ORDINARY_LOSS and lost / max(of, 1) > bounds.max_delete_fraction


def is_mass_deletion(lost: int, of: int, bounds: Bounds) -> bool:
    return is_mass_loss(lost, of, bounds) or lost > bounds.max_deletions
