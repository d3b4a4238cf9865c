"""A property graph for a test server to hold.

A server of tests/servers has:

    backend               the declaration's `backend`
    port                  where it listens on 127.0.0.1 with TLS, or None for a file
    documents(port=None)  the connection, auth and TLS documents by the declaration's key, with an administrator's
                          credentials. With `port`, they lead there instead.
    private               texts of those documents that no output and no stored byte may hold
    load(graph)           replaces all that it holds, in bulk
    dump()                all that it holds, schema included, to compare with ==
"""

from dataclasses import dataclass, field


@dataclass
class Nodes:
    label: str
    rows: list[dict]
    """A property that is missing or None is not set. Values are str, int, float, bool and lists of one of those."""
    key: str = "id"
    """What edges find a node by."""
    constrained: bool = False
    """Whether the server is told that the key is unique. Some servers always are, and some cannot be."""


@dataclass
class Edges:
    relationship: str
    start: str
    end: str
    rows: list[tuple]
    """Each is the start's key, the end's key and a dict of properties."""


@dataclass
class Graph:
    nodes: list[Nodes]
    edges: list[Edges] = field(default_factory=list)
