from policy.cypher.guard import read_only
from policy.cypher.rejection import rejecting


def require_read(text, *, procedures=frozenset(), functions=frozenset(), what="A query"):
    """The check that every kind of query starts with, alone."""
    with rejecting(text, what):
        read_only(text, procedures, functions)
