"""The SPARQL 1.1 Protocol and the Graph Store Protocol, at the addresses that Fuseki and Stardog share."""

import math
from collections.abc import Mapping, Sequence
from typing import BinaryIO
from urllib.parse import urlencode

import msgspec

from connectors.auth import Authenticator
from connectors.http import HttpClient, Response
from connectors.http_faults import bad_status
from connectors.secrets.resolver import Resolver
from connectors.sinks.faults import as_sink
from connectors.sinks.patience import Patience
from connectors.sinks.sparql.profiles import SparqlConnection
from connectors.tls import resolve_tls
from policy.errors import Code, Refusal
from policy.http_login import HttpLogin
from policy.rdf.names import SPARQL_PROLOGUE, TURTLE_PROLOGUE
from policy.sinks import ExternalGraphSinkConfig

N_TRIPLES, RESULTS = "application/n-triples", "application/sparql-results+json"
MAX_ANSWER_BYTES = 16 * 2**20
MAX_GRAPH_BYTES = 2**40


class Term(msgspec.Struct, frozen=True, omit_defaults=True):
    type: str
    value: str
    datatype: str | None = None
    language: str | None = msgspec.field(default=None, name="xml:lang")


class _Head(msgspec.Struct):
    vars: list[str] = []


class _Rows(msgspec.Struct):
    bindings: list[dict[str, Term]]


class Results(msgspec.Struct):
    head: _Head
    results: _Rows | None = None
    boolean: bool | None = None

    @property
    def rows(self) -> list[dict[str, Term]]:
        return self.results.bindings if self.results else []


class SparqlClient:
    def __init__(self, declaration: ExternalGraphSinkConfig, resolver: Resolver) -> None:
        where = resolver.profile(SparqlConnection, declaration, "connection_profile_ref")
        auth = resolver.profile(HttpLogin, declaration, "auth_profile_ref")
        tls = resolve_tls(declaration.tls_profile_ref, resolver)
        self.binding = {"endpoint": where.endpoint, "account": auth.account}
        self.seconds: float = declaration.timeout_seconds
        self._query_path, self._is_fuseki = where.query_path, False
        self._http = HttpClient(where.dataset, tls, Authenticator(auth.as_http(), where.dataset, tls), "sink")

    def results(self, query: str, graphs: Sequence[str] = ()) -> Results:
        """Of a SELECT or an ASK. With `graphs`, the store lets the query see only those."""
        try:
            found = msgspec.json.decode(self.query(query, RESULTS, graphs), type=Results)
        except (msgspec.DecodeError, UnicodeError):
            raise not_sparql() from None
        if found.results is None and found.boolean is None:
            raise not_sparql()
        return found

    def query(self, query: str, accept: str, graphs: Sequence[str] = (), into: BinaryIO | None = None) -> bytes:
        dataset = [(role, graph) for graph in graphs for role in ("default-graph-uri", "named-graph-uri")]
        # Fuseki would go on with a query after we have hung up, and ignores a timeout that has a fraction.
        # Stardog reads this parameter as milliseconds.
        timeout = [("timeout", str(math.ceil(self.seconds)))] if self._is_fuseki else []
        form = urlencode([("query", query), *dataset, *timeout]).encode()
        headers = {"content-type": "application/x-www-form-urlencoded", "accept": accept}
        return _of_type(accept, self._send("POST", self._query_path, form, headers, into)).body

    def download(self, graph: str, into: BinaryIO) -> None:
        """As N-Triples. Fuseki streams these, whereas it builds the answer to a CONSTRUCT in memory."""
        _of_type(N_TRIPLES, self._send("GET", _path_of(graph), b"", {"accept": N_TRIPLES}, into, MAX_GRAPH_BYTES))
        into.seek(0)

    def update(self, *operations: str) -> None:
        """In one transaction."""
        body = (SPARQL_PROLOGUE + " ;\n".join(operations)).encode()
        self._send("POST", "/update", body, {"content-type": "application/sparql-update"})

    def add(self, graph: str, turtle: Sequence[bytes]) -> None:
        body = b"".join([TURTLE_PROLOGUE.encode(), *turtle])
        self._send("POST", _path_of(graph), body, {"content-type": "text/turtle"})

    def close(self) -> None:
        self._http.close()

    def _send(
        self,
        method: str,
        path: str,
        body: bytes,
        headers: Mapping[str, str],
        into: BinaryIO | None = None,
        most: int | None = None,
    ) -> Response:
        patience, most = Patience(self.seconds), most or MAX_ANSWER_BYTES
        with as_sink():
            try:
                response = self._http.send(method, path, body, headers, patience, own_byte_budget=most, into=into)
            except Refusal as refusal:
                if refusal.code is not Code.BUDGET_EXCEEDED:
                    raise
                raise Refusal(Code.QUERY_REJECTED, refusal.message, "Ask for less, with LIMIT or `limit`.") from None
            if response.status not in (200, 201, 204):
                raise bad_status(response.status, "sink")
        self._is_fuseki = "fuseki-request-id" in response.headers
        return response


def _path_of(graph: str) -> str:
    return f"?{urlencode({'graph': graph})}"


def _of_type(media_type: str, response: Response) -> Response:
    if media_type not in response.headers.get("content-type", "").lower():
        raise not_sparql()
    return response


def not_sparql() -> Refusal:
    hint = "Check that `endpoint` is the dataset itself, and look in the store's log for a query that it ended."
    return Refusal(Code.SINK_ERROR, "The sink's answer is not a whole SPARQL result.", hint)
