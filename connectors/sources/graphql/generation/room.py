"""Keeps generated operations inside the policy format's limits on tokens, links, mappings and operations."""

from msgspec import Struct

# In units of one scalar field.
OPERATION_ROOM = 1_500
POLICY_ROOM = 20_000
LINK_COST = 5
MAPPING_COST = 10
OPERATION_COST = 25


class Room(Struct):
    in_policy: int = POLICY_ROOM
    in_operation: int = OPERATION_ROOM
    ran_out: bool = False
    """In this operation."""

    def begin_operation(self) -> None:
        self.in_operation, self.ran_out = OPERATION_ROOM, False

    def take(self, cost: int) -> bool:
        if cost > min(self.in_policy, self.in_operation):
            self.ran_out = True
            return False
        self.in_policy -= cost
        self.in_operation -= cost
        return True
