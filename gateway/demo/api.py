"""Serves the catalogue as a GraphQL API on loopback, over HTTPS and behind a bearer token."""

import json
import ssl
from http import HTTPStatus
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path

from graphql import build_schema, graphql_sync

from gateway.demo import catalog
from policy.errors import Code, Refusal

TOKEN = "sample-token"  # noqa: S105 - it guards made-up data, and the tutorial prints it


class SampleApi(ThreadingHTTPServer):
    def __init__(self, certificate: Path, key: Path, port: int = 0) -> None:
        self.schema = build_schema(catalog.SCHEMA)
        context = _server_context(certificate, key)
        try:
            super().__init__(("127.0.0.1", port), _Handler)
        except OSError as error:
            message = f"The sample API cannot listen: {error.strerror}."
            raise Refusal(Code.INVALID_REQUEST, message, "Choose another port with --port.") from None
        # Each connection's own thread shakes hands, so that a silent client holds up no other.
        self.socket = context.wrap_socket(self.socket, server_side=True, do_handshake_on_connect=False)

    @property
    def url(self) -> str:
        return f"https://127.0.0.1:{self.server_port}/graphql"

    def release_next_schema(self) -> None:
        self.schema = build_schema(catalog.NEXT_SCHEMA)

    def handle_error(self, *_: object) -> None:
        """A client that does not trust the certificate hangs up, and reports that itself."""


class _Handler(BaseHTTPRequestHandler):
    server: SampleApi

    def do_POST(self) -> None:
        body = self.rfile.read(int(self.headers.get("Content-Length", 0)))
        if self.headers["Authorization"] != f"Bearer {TOKEN}":
            self.send_error(HTTPStatus.UNAUTHORIZED)
            return
        request = json.loads(body)
        result = graphql_sync(
            self.server.schema, request["query"], catalog.ROOT, variable_values=request.get("variables")
        )
        self._send(json.dumps(result.formatted).encode())

    def _send(self, answer: bytes) -> None:
        self.send_response(HTTPStatus.OK)
        self.send_header("Content-Type", "application/json")
        self.send_header("Content-Length", str(len(answer)))
        self.end_headers()
        self.wfile.write(answer)

    def log_message(self, *_: object) -> None:
        """Requests are not logged."""


def _server_context(certificate: Path, key: Path) -> ssl.SSLContext:
    context = ssl.SSLContext(ssl.PROTOCOL_TLS_SERVER)
    try:
        context.load_cert_chain(certificate, key)
    except OSError:
        message = "The secrets folder has no usable development certificate."
        raise Refusal(Code.SECRET_UNAVAILABLE, message, "Run `graphwarden dev-certs`.") from None
    return context
