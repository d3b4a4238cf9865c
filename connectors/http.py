"""Bounded HTTP to one origin, over verified TLS. Nothing here reads the process environment."""

from collections.abc import Callable, Iterator, Mapping
from contextlib import closing, contextmanager, suppress
from typing import BinaryIO, Protocol

import httpx

from connectors.http_body import read_body
from connectors.http_faults import bad_status, unreachable
from connectors.http_transport import Transport
from connectors.http_waits import SECONDARY_LIMIT, Throttling, told_wait
from connectors.tls import Tls
from policy.budgets import Meter
from policy.errors import Code, Refusal
from policy.unshown import Unshown

MAX_REDIRECTS = 3
BACKOFF_SECONDS = (0.1, 0.4, 1.2)
_HEADERS = {"user-agent": "graphwarden", "accept-encoding": "gzip"}


class Response(Unshown, frozen=True):
    status: int
    headers: httpx.Headers
    body: bytes


class Credentials(Protocol):
    def headers(self, meter: Meter) -> Mapping[str, str]: ...

    def forget(self) -> bool:
        """Drops what the server refused. False if the next headers would be the same."""


class NotSent(Refusal):
    """The server has certainly not acted on the request."""


class Throttled(NotSent):
    """HTTP 429."""

    seconds: float | None = None
    """How long the server asks us to wait."""


class HttpClient:
    """For one thread at a time. `peer` names the server in messages."""

    _meter: Meter

    def __init__(self, url: str, tls: Tls, credentials: Credentials | None = None, peer: str = "source") -> None:
        self._url, self._credentials, self._peer = _https_url(url, peer), credentials, peer
        self._transport = Transport(tls.context, tls.proxy_for(url), lambda: self._meter.seconds_left())

    def post(
        self,
        body: bytes,
        headers: Mapping[str, str],
        meter: Meter,
        *,
        own_byte_budget: int | None = None,
        is_answer: Callable[[Response], bool] = lambda _: False,
    ) -> Response:
        return self.send("POST", "", body, headers, meter, own_byte_budget=own_byte_budget, is_answer=is_answer)

    def send(
        self,
        method: str,
        path: str,
        body: bytes,
        headers: Mapping[str, str],
        meter: Meter,
        *,
        own_byte_budget: int | None = None,
        is_answer: Callable[[Response], bool] = lambda _: False,
        into: BinaryIO | None = None,
    ) -> Response:
        """A response below 500, or one that `is_answer`, after any waits and retries. It must be safe to repeat.

        `path`, with any query string, is percent-encoded already, and follows the path of the client's URL.
        With `into`, the body replaces what that file holds.
        """
        self._meter = meter
        pauses, throttling = iter(BACKOFF_SECONDS), Throttling(meter)
        credentials = self._credentials
        while True:
            try:
                response = self._follow(method, path, body, headers, own_byte_budget, into)
            except httpx.TransportError as error:
                failure = unreachable(error, self._peer)
            else:
                is_secondary = response.status in (403, 429) and SECONDARY_LIMIT.encode() in response.body
                if is_secondary or _is_throttled(response):
                    throttling.wait(told_wait(response.headers), is_secondary=is_secondary)
                    continue
                if response.status == 401 and credentials and credentials.forget():
                    credentials = None
                    continue
                if (response.status < 500 and response.status != 408) or is_answer(response):
                    return response
                failure = bad_status(response.status, self._peer)
            if (pause := next(pauses, None)) is None:
                meter.seconds_left()
                raise failure from None
            meter.wait(pause)

    def send_once(
        self, method: str, path: str, body: bytes, headers: Mapping[str, str], meter: Meter, own_byte_budget: int
    ) -> Response:
        """Any response. It is repeated only after 401, which says that it was not acted on.

        After any refusal but `NotSent`, nobody knows whether it was.
        """
        self._meter = meter
        credentials = self._credentials
        while True:
            with _before_sending():
                meter.seconds_left()
                if self._credentials:
                    self._credentials.headers(meter)
            try:
                response = self._follow(method, path, body, headers, own_byte_budget)
            except (httpx.ConnectError, httpx.ConnectTimeout, httpx.ProxyError) as error:
                raise NotSent(*unreachable(error, self._peer).args) from None
            except httpx.TransportError as error:
                raise unreachable(error, self._peer) from None
            if response.status == 429:
                throttled = Throttled(*bad_status(response.status, self._peer).args)
                throttled.seconds = told_wait(response.headers)
                raise throttled
            if not (response.status == 401 and credentials and credentials.forget()):
                return response
            credentials = None

    def close(self) -> None:
        self._transport.close()

    def _follow(
        self,
        method: str,
        path: str,
        body: bytes,
        headers: Mapping[str, str],
        own_byte_budget: int | None,
        into: BinaryIO | None = None,
    ) -> Response:
        sent = httpx.Headers({**_HEADERS, **headers})
        sent.update(self._credentials.headers(self._meter) if self._credentials else {})
        url = _below(self._url, path) if path else self._url
        for _ in range(MAX_REDIRECTS + 1):
            with closing(self._transport.handle_request(httpx.Request(method, url, headers=sent, content=body))) as raw:
                response = Response(raw.status_code, raw.headers, read_body(raw, self._meter, own_byte_budget, into))
            if not 300 <= response.status < 400:
                return response
            if (target := _redirect_target(url, response)) is None:
                break
            url = target
        raise bad_status(response.status, self._peer)


@contextmanager
def _before_sending() -> Iterator[None]:
    try:
        yield
    except Refusal as refusal:
        raise NotSent(*refusal.args) from None


def _below(url: httpx.URL, path: str) -> httpx.URL:
    (base, _, own), (rest, _, query) = url.raw_path.decode().partition("?"), path.partition("?")
    queries = "&".join(filter(None, (own, query)))
    return url.copy_with(raw_path=((base.rstrip("/") + rest if rest else base) + (queries and f"?{queries}")).encode())


def _https_url(text: str, peer: str) -> httpx.URL:
    with suppress(httpx.InvalidURL, ValueError):
        url = httpx.URL(text)
        if url.scheme == "https" and url.host:
            return url
    raise Refusal(Code.INVALID_PROFILE, f"The {peer}'s address is not a valid https:// URL.")


def _redirect_target(url: httpx.URL, response: Response) -> httpx.URL | None:
    if response.status in (307, 308):
        with suppress(KeyError, httpx.InvalidURL, ValueError):
            target = url.join(response.headers["location"])
            if (target.scheme, target.netloc) == (url.scheme, url.netloc):
                return target
    return None


def _is_throttled(response: Response) -> bool:
    if response.status == 403:
        return "retry-after" in response.headers or response.headers.get("x-ratelimit-remaining") == "0"
    return response.status == 429 or (response.status == 503 and "retry-after" in response.headers)
