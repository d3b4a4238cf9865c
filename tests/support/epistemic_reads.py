"""Reads epistemic-graph through its engine, directly or by way of a go-between that can spoil answers."""

import json
import socket
import threading
from contextlib import closing, contextmanager, suppress
from pathlib import Path

import msgpack
import pytest

from connectors.secrets.resolver import Resolver
from connectors.secrets.settings import VaultSettings
from connectors.sources.graphs.engine import Limits
from connectors.sources.graphs.epistemic.engine import open_engine
from policy.budgets import Meter, effective_bounds
from policy.declaration import ExternalGraphConnectorConfig
from policy.errors import Refusal
from policy.graphs.scans import NodeSet, Outgoing, Scan
from tests.support.graphs import Edges, Graph, Nodes

USES = Outgoing("USES", NodeSet("Part"), ("@id",), ("quantity",))
PARTS = Scan(NodeSet("Part"), ("@id",), ("@id", "title"), outgoing=(USES,))


def plant(size=6):
    """A chain of parts, of which the first is at a site that has the same key as a part."""
    parts = Nodes("Part", [{"id": n, "title": f"Valve {n}"} for n in range(size)])
    uses = Edges("USES", "Part", "Part", [(n, n + 1, {"quantity": n}) for n in range(size - 1)])
    at = Edges("AT", "Part", "Site", [(0, 1, {})])
    return Graph([parts, Nodes("Site", [{"id": 1, "title": "North"}])], [uses, at])


def changed(documents, *, context=None, **connection):
    written = documents["connection_profile_ref"]
    claims = written["verified_context"] | (context or {})
    return documents | {"connection_profile_ref": written | {"verified_context": claims} | connection}


class Reader:
    def __init__(self, documents, environ=None, **keys):
        references = {key: f"env://{key}" for key in documents}
        declaration = ExternalGraphConnectorConfig(
            name="plant", source_alias="plant", backend="epistemic_graph", **references, **keys
        )
        environ = {key: json.dumps(document) for key, document in documents.items()} | (environ or {})
        self.meter = Meter(effective_bounds(declaration))
        self.engine = open_engine(declaration, Resolver(Path(), environ, VaultSettings()), self.meter.bounds)
        self.limits = Limits(self.meter.bounds.ingest_page_size, 10**6, 10**6)

    def catalog(self):
        return self.engine.catalog(self.meter)

    def pages(self, scan=PARTS, limits=None):
        return self.engine.scan(scan, limits or self.limits, self.meter)

    def rows(self, scan=PARTS):
        """Each node's properties, and then its edges of each `Outgoing`."""
        return [row for page in self.pages(scan) for row in _rows(page)]

    def close(self):
        self.engine.close()


def _rows(page):
    edges = [list(zip(each.owners, *each.key, *each.properties, strict=True)) for each in page.edges]
    for position, values in enumerate(zip(*page.properties, strict=True)):
        yield (*values, *([edge[1:] for edge in each if edge[0] == position] for each in edges))


def reading(documents, **keys):
    return closing(Reader(documents, **keys))


def refusal_of(action, private=()):
    with pytest.raises(Refusal) as raised:
        action()
    refusal = raised.value
    assert refusal.__cause__ is None and refusal.__context__ is None
    assert not [text for text in private if text in refusal.message + refusal.hint]
    return refusal


class GoBetween:
    """A Unix socket in front of the server's."""

    def __init__(self, server):
        self.requests = []
        self.before = {}
        """By method, what to do before it is passed on."""
        self.spoil = {}
        """By method, a function from the result to another, or to the code of an error."""
        self.path = f"{server.socket_path}.between"
        self.documents = changed(server.socket_documents(), endpoint=f"unix://{self.path}")
        self._server = server
        self._clients = []
        self._listener = socket.create_server(self.path, family=socket.AF_UNIX)
        threading.Thread(target=self._accept, daemon=True).start()

    def hang_up(self):
        for client in self._clients:
            with suppress(OSError):
                client.shutdown(socket.SHUT_RDWR)

    def close(self):
        self._listener.shutdown(socket.SHUT_RDWR)
        self._listener.close()
        Path(self.path).unlink()

    def _accept(self):
        with suppress(OSError):
            while True:
                self._clients.append(self._listener.accept()[0])
                threading.Thread(target=self._serve, args=self._clients[-1:], daemon=True).start()

    def _serve(self, client):
        with suppress(OSError), client, socket.socket(socket.AF_UNIX) as server:
            server.connect(self._server.socket_path)
            while frame := _received(client):
                self.requests.append(request := msgpack.unpackb(frame))
                self.before.pop(request["method"], lambda: None)()
                _send(server, frame)
                _send(client, self._spoilt(request["method"], _received(server)))

    def _spoilt(self, method, frame):
        if method not in self.spoil:
            return frame
        answer = msgpack.unpackb(frame)
        result = answer["result"]
        result = self.spoil[method](msgpack.unpackb(result) if isinstance(result, bytes) else result)
        return msgpack.packb({"id": answer["id"], "error" if isinstance(result, str) else "result": result})


def _received(end):
    return end.recv(size, socket.MSG_WAITALL) if (size := int.from_bytes(end.recv(4, socket.MSG_WAITALL))) else b""


def _send(end, frame):
    end.sendall(len(frame).to_bytes(4) + frame)


@contextmanager
def go_between(server):
    with closing(GoBetween(server)) as between:
        yield between
