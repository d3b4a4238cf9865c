"""Opens a Bolt engine as a declaration would."""

import json
from contextlib import closing, contextmanager
from pathlib import Path

import pytest

from connectors.secrets.resolver import Resolver
from connectors.secrets.settings import VaultSettings
from connectors.sources.graphs.bolt.engine import open_engine
from connectors.sources.graphs.engine import Limits
from policy.budgets import Meter, effective_bounds
from policy.declaration import ExternalGraphConnectorConfig
from policy.errors import Refusal
from tests.support.graphs import Graph

LIMITS = Limits(page_size=1000, nodes=10**6, edges=10**6)


def declared(backend="neo4j", **keys):
    keys = {"connection_profile_ref": "env://UNUSED", **keys}
    return ExternalGraphConnectorConfig(name="graph", source_alias="graph", backend=backend, **keys)


def meter(**bounds):
    return Meter(effective_bounds(declared(**bounds)))


def opened(documents, backend="neo4j", **environ):
    environ |= {key: json.dumps(document) for key, document in documents.items() if document is not None}
    declaration = declared(backend, **{key: f"env://{key}" for key in documents if key in environ})
    resolver = Resolver(Path("no-secrets"), environ, VaultSettings())
    return closing(open_engine(declaration, resolver, effective_bounds(declaration)))


def engine_of(server, port=None, **documents):
    """`connection`, `auth` and `tls` replace the server's own."""
    replaced = {f"{kind}_profile_ref": document for kind, document in documents.items()}
    return opened(server.documents(port) | replaced, server.backend)


def hold(server, *statements, **parameters):
    server.load(Graph([]))
    for statement in statements:
        server.run(statement, **parameters)


@contextmanager
def refused(code, words, private=()):
    with pytest.raises(Refusal) as caught:
        yield
    refusal = caught.value
    said = f"{refusal.message} {refusal.hint}"
    assert (refusal.code, words in said) == (code, True), said
    assert refusal.__cause__ is refusal.__context__ is None
    assert not [text for text in ("localhost", "127.0.0.1", *private) if text in said]
