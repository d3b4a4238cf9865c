"""Sends one GraphQL query and returns its answer, after any throttling."""

import json
from collections.abc import Callable, Mapping

from connectors.auth import Authenticator
from connectors.http import HttpClient, Response
from connectors.http_faults import bad_status
from connectors.http_waits import SECONDARY_LIMIT, Throttling, told_wait
from connectors.sources.graphql.answers import Answer, Fault, decode, faults_in
from connectors.tls import Tls
from policy.budgets import Meter
from policy.errors import Code, Refusal
from policy.paths import Raw, dig
from policy.profiles import HttpAuth

THROTTLE_CODES = frozenset({"RATE_LIMITED", "RATE_LIMIT", "THROTTLED", SECONDARY_LIMIT})
_GRAPHQL_RESPONSE = "application/graphql-response+json"
_HEADERS = {"content-type": "application/json", "accept": f"{_GRAPHQL_RESPONSE}, application/json;q=0.9"}


class GraphQLClient:
    def __init__(self, endpoint: str, auth: HttpAuth | None, tls: Tls) -> None:
        self._http = HttpClient(endpoint, tls, Authenticator(auth, endpoint, tls) if auth else None)

    def execute(
        self,
        query: str,
        variables: Mapping[str, object],
        meter: Meter,
        *,
        own_byte_budget: int | None = None,
        decoder: Callable[[bytes], Raw] = decode,
    ) -> Answer:
        """With `own_byte_budget`, the response may be that large and is not charged to the meter."""
        body = json.dumps({"query": query, "variables": dict(variables)}).encode()
        throttling = Throttling(meter)
        while True:
            response = self._http.post(body, _HEADERS, meter, own_byte_budget=own_byte_budget, is_answer=_is_answer)
            document = decoder(response.body)
            faults = faults_in(document)
            if not (limits := THROTTLE_CODES & {fault.code for fault in faults}):
                return _answer(response, document, faults)
            told = told_wait(response.headers) or _refill_seconds(document)
            throttling.wait(told, is_secondary=SECONDARY_LIMIT in limits)

    def close(self) -> None:
        self._http.close()


def _body_decides(response: Response) -> bool:
    return _GRAPHQL_RESPONSE in response.headers.get("content-type", "").lower()


def _is_answer(response: Response) -> bool:
    """Whether a 5xx is the GraphQL server's last word. An overload with no data is worth another try."""
    document = decode(response.body) if _body_decides(response) else {}
    return bool(document.get("data") or (response.status == 500 and document.get("errors")))


def _answer(response: Response, document: Raw, faults: tuple[Fault, ...]) -> Answer:
    succeeded = 200 <= response.status < 300
    trusted = succeeded or _body_decides(response)
    data = document["data"] if trusted and type(document.get("data")) is dict else None
    # Under plain JSON, servers refuse a query that they cannot validate with 400 or 422.
    explained = faults and response.status not in (401, 403) and (trusted or response.status in (400, 422))
    if data is not None or explained or (succeeded and document.get("data", False) is None):
        return Answer(data, faults, len(response.body))
    if not succeeded:
        raise bad_status(response.status, "source")
    hint = "Check that the endpoint is the GraphQL API itself, and not a sign-in page or a console."
    raise Refusal(Code.SOURCE_ERROR, "The source's answer is not a GraphQL response in valid JSON.", hint)


def _refill_seconds(document: Raw) -> float | None:
    """Shopify's way to tell: the query's cost, against a bucket that refills at a rate."""
    cost = dig(document, ("extensions", "cost"))
    try:
        bucket = cost["throttleStatus"]
        return float((cost["requestedQueryCost"] - bucket["currentlyAvailable"]) / bucket["restoreRate"])
    except (KeyError, TypeError, ArithmeticError):
        return None
