"""Talks to the test server as a client or as a whole source, and searches every refusal for planted markers."""

import ssl
import traceback
from contextlib import closing, contextmanager
from dataclasses import dataclass

import pytest

from connectors.sources.contract import Batch, Completion, ReadRequest
from connectors.sources.graphql.client import GraphQLClient
from connectors.tls import Tls
from policy.budgets import Meter, effective_bounds
from policy.declaration import ExternalGraphConnectorConfig
from policy.errors import Refusal
from policy.paths import fan
from policy.profiles import HttpAuth
from tests.support.graphql_plans import SDL, opened, policy_of
from tests.support.graphql_server import GraphQLServer, connection

MARKER = "zq7marker"
TOKEN = f"{MARKER}-token"
QUERY = f'{{ allParts(site: "{MARKER}-query") {{ id }} }}'
BEARER = {"headers": {"Authorization": f"Bearer {TOKEN}"}}


class QuickMeter(Meter):
    """Notes each wait and does not sleep."""

    def __init__(self, bounds):
        super().__init__(bounds)
        self.waits = []

    def wait(self, seconds):
        self.waits.append(seconds)


def meter(kind=QuickMeter, **bounds):
    declared = {"name": "parts", "source_alias": "plant", "backend": "graphql", "connection_profile_ref": "env://C"}
    return kind(effective_bounds(ExternalGraphConnectorConfig(**declared, **bounds)))


def parts(count, **fields):
    return [{"id": f"p{at}", "title": f"Part {at}", **fields} for at in range(count)]


@contextmanager
def serving(items=(), **options):
    """A server of these parts, with a marker in its address and its token."""

    def by_offset(_info, limit, offset=0):
        return list(items)[offset:][:limit]

    def by_id(_info, id):
        return next((item for item in items if item["id"] == id), None)

    root = {"parts": connection(items), "partList": by_offset, "allParts": items, "part": by_id}
    with GraphQLServer(SDL, root, **{"token": TOKEN, **options}) as server:
        server.url = f"{server.origin}/{MARKER}/graphql?key={MARKER}"
        yield server


def trusting(server, proxy=None):
    return Tls(ssl.create_default_context(cadata=server.ca_pem.decode()), proxy)


def client_of(server, auth=BEARER, tls=None):
    return closing(GraphQLClient(server.url, HttpAuth(**auth), tls or trusting(server)))


def ask(server, spent=None, auth=BEARER, tls=None, **options):
    with client_of(server, auth, tls) as client:
        return client.execute(QUERY, {"secret": MARKER}, spent or meter(), **options)


def in_turn(*replies):
    """A hook that gives these replies, and then lets the server answer."""
    waiting = iter(replies)
    return lambda *_: next(waiting, None)


def error(code, *path):
    return {"message": f"{MARKER} failed", "path": list(path), "extensions": {"code": code, "detail": MARKER}}


@contextmanager
def refused(code, words=""):
    with pytest.raises(Refusal) as caught:
        yield caught
    refusal = caught.value
    assert refusal.code == code, refusal
    assert words in f"{refusal.message} {refusal.hint}"
    shown = "".join(traceback.format_exception(type(refusal), refusal, None)) + repr(refusal) + refusal.hint
    assert MARKER not in shown and "127.0.0.1" not in shown, shown


@dataclass
class Outcome:
    events: list
    meter: Meter

    def batches(self, operation="main"):
        return [event for event in self.events if isinstance(event, Batch) and event.operation == operation]

    def items(self, operation="main", path=("nodes",)):
        return [item for batch in self.batches(operation) for item in fan(batch.root, path)]

    def ids(self, operation="main", path=("nodes",)):
        return [item["id"] for item in self.items(operation, path)]

    def completion(self, operation="main"):
        (found,) = (event for event in self.events if isinstance(event, Completion) and event.operation == operation)
        return found

    def coverage(self, operation="main"):
        return self.completion(operation).coverage


@contextmanager
def reading(server, operations, *, only=None, page_size=2, cursors=None, keys_only=False, sdl=SDL, **declared):
    auth = {"AUTH": {"profile_format": "graphql-auth/v1", **BEARER}}
    policy = policy_of(operations)
    with opened(policy, sdl=sdl, server=server, secrets=auth, auth_profile_ref="env://AUTH", **declared) as source:
        spent = QuickMeter(source.bounds)
        found = source.discover(spent, None)
        variables_ref = "env://VARIABLES_REF" if "variables" in declared else None
        request = ReadRequest(only or found.plan.default_operations, variables_ref, page_size, cursors or {}, keys_only)
        yield found.read(request, spent), spent


def read(server, operations, **options):
    with reading(server, operations, **options) as (events, spent):
        return Outcome(list(events), spent)
