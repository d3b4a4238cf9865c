"""A declared system of record. Opening it resolves its references and checks its policy, and sends it nothing."""

import json
import threading
from collections.abc import Callable, Mapping
from functools import partial
from urllib.parse import quote, urlencode

from connectors.http import HttpClient, NotSent, Response, Throttled
from connectors.http_body import TooLarge
from connectors.http_faults import bad_status
from connectors.http_waits import Throttling
from connectors.secrets.resolver import Resolver
from connectors.sinks.connections import Connections
from connectors.sinks.faults import as_sink
from connectors.sinks.patience import Patience
from connectors.sinks.writeback.answers import Held, Receipt, held_in, receipt_in
from connectors.sinks.writeback.profiles import WritebackConnection, credentials_of
from connectors.tls import resolve_tls
from policy.errors import Code, Refusal
from policy.http_login import RestAuth
from policy.sinks import ExternalGraphSinkConfig
from policy.writeback import templates
from policy.writeback.api import Api, Request
from policy.writeback.document import WritebackPolicy
from policy.writeback.notes import notes_of

_MAX_ANSWER_BYTES = 16 * 2**20
_READ_LESS = (
    "Check that the endpoint and the write's `read` lead to one record and not to a list, and have `read` ask "
    "for only the fields that are written."
)


def open_sink(declaration: ExternalGraphSinkConfig, resolver: Resolver) -> "Target":
    return Target(declaration, resolver)


class Target:
    """For any number of threads. Each request takes a connection that no other is using."""

    def __init__(self, declaration: ExternalGraphSinkConfig, resolver: Resolver) -> None:
        if not declaration.mapping_policy_ref:
            message = f"The sink `{declaration.name}` needs a `mapping_policy_ref` that says which fields it sets."
            raise Refusal(Code.INVALID_CONFIG, message, "`graphwarden schema writeback-policy` prints its format.")
        self.policy = resolver.profile(WritebackPolicy, declaration, "mapping_policy_ref")
        self.apis = {alias: self.policy.api_of(write) for alias, write in self.policy.writes.items()}
        for alias, api in self.apis.items():
            _require_fit(alias, api, declaration.backend)
        endpoint = resolver.profile(WritebackConnection, declaration, "connection_profile_ref").endpoint
        auth = resolver.profile(RestAuth, declaration, "auth_profile_ref")
        tls = resolve_tls(declaration.tls_profile_ref, resolver)
        stated = self.policy.model_dump(mode="json", exclude_defaults=True, exclude={"profile_format"})
        self.binding = {"endpoint": endpoint, "account": auth.account, "policy": stated}
        self.notes = notes_of(self.policy)
        credentials = credentials_of(auth, endpoint, tls, is_egeria=self.policy.preset == "egeria")
        self._connections = Connections(partial(HttpClient, endpoint, tls, credentials, "sink"))
        self._abandoned = threading.Event()
        self._patience = partial(Patience, declaration.timeout_seconds, self._abandoned)

    def check(self) -> None:
        """Asks for a record that is unlikely to exist. An API may well call its key malformed."""
        for api in self.apis.values():
            with as_sink():
                if (status := self._ask(api, ["0"] * api.key_size).status) in (401, 403):
                    raise bad_status(status, "sink")

    def read(self, alias: str, key: templates.Key) -> Held | None:
        with as_sink():
            return held_in(self._ask(self.apis[alias], key), self.apis[alias], self.policy.writes[alias])

    def update(self, alias: str, key: templates.Key, values: Mapping[str, object], version: object) -> Receipt:
        """Sends it at most once. It raises only `NotSent`."""
        api = self.apis[alias]
        request = _request(api.update, key, values, version)
        try:
            with self._connections.lent() as http:
                return receipt_in(http.send_once(*request, self._patience(), _MAX_ANSWER_BYTES), api)
        except Throttled:
            raise
        except NotSent:
            with as_sink():
                raise
        except Refusal:
            return Receipt.UNCLEAR

    def waiter(self) -> Callable[[float | None], None]:
        """For the waits of one write that is `Throttled`. Together they get `timeout_seconds`."""
        return as_sink()(Throttling(self._patience()).wait)

    def abandon(self) -> None:
        """Ends every request and wait, for good."""
        self._abandoned.set()

    def close(self) -> None:
        self._connections.close()

    def _ask(self, api: Api, key: templates.Key) -> Response:
        request = _request(api.read, key, {}, None)
        try:
            with self._connections.lent() as http:
                return http.send(*request, self._patience(), own_byte_budget=_MAX_ANSWER_BYTES)
        except TooLarge as refusal:
            raise TooLarge(refusal.code, refusal.message, _READ_LESS) from None


def _request(
    request: Request, key: templates.Key, values: Mapping[str, object], version: object
) -> tuple[str, str, bytes, dict[str, str]]:
    def json_of(template: object) -> object:
        return templates.filled(template, key, values, version)

    headers = {"accept": "application/json", "content-type": request.content_type}
    if request.query:
        return (
            "POST",
            "",
            json.dumps({"query": request.query, "variables": json_of(request.variables)}).encode(),
            headers,
        )
    path = templates.filled_path(request.path or "", key)
    if request.parameters:
        path += "?" + urlencode({name: json_of(each) for name, each in request.parameters.items()}, quote_via=quote)
    body = b"" if request.body is None else json.dumps(json_of(request.body)).encode()
    return request.method or ("PATCH" if values else "GET"), path, body, headers


def _require_fit(alias: str, api: Api, backend: str) -> None:
    what = f"`mapping_policy_ref`: the write `{alias}`"
    for request, kind in ((api.read, "query"), (api.update, "mutation")):
        if bool(request.query) != (backend == "graphql"):
            raise Refusal(Code.INVALID_PROFILE, f"{what} does not fit the back end `{backend}`.")
        if request.query and _kinds_in(request.query) != [kind]:
            place = "read" if kind == "query" else "update"
            raise Refusal(Code.INVALID_PROFILE, f"{what} needs exactly one valid GraphQL {kind} in `{place}`.")


def _kinds_in(query: str) -> list[str]:
    from graphql import GraphQLError, OperationDefinitionNode, parse

    try:
        definitions = parse(query, no_location=True).definitions
    except (GraphQLError, RecursionError):
        return []
    return [each.operation.value for each in definitions if isinstance(each, OperationDefinitionNode)]
