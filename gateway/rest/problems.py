"""Every error as an RFC 9457 problem, with the refusal's code and hint."""

from http import HTTPStatus
from typing import Self

from litestar import Response
from litestar.exceptions import HTTPException
from litestar.types import Send
from msgspec import Struct

from gateway.logs import as_refusal
from policy.canonical import to_json
from policy.errors import Code, Refusal

MEDIA_TYPE = "application/problem+json"
HEADERS = [(b"cache-control", b"no-store"), (b"x-content-type-options", b"nosniff")]
MALFORMED = Refusal(Code.INVALID_REQUEST, "The request is not valid HTTP.", "Check the URL and headers.")
# Litestar's own wording may quote the request, so only its status is used.
_BY_STATUS = {
    400: MALFORMED,
    404: Refusal(Code.NOT_FOUND, "No route has that path.", "GET /schema/openapi.json lists the routes."),
    405: Refusal(Code.INVALID_REQUEST, "The route does not take that method.", "The `Allow` header lists its methods."),
}


class Problem(Struct, frozen=True):
    """An RFC 9457 problem. `code` is stable, and `hint` says what to do next."""

    type: str
    title: str
    status: int
    detail: str
    code: Code
    hint: str

    @classmethod
    def of(cls, refusal: Refusal, status: int | None = None) -> Self:
        status = int(status or 0) or refusal.code.status
        return cls("about:blank", HTTPStatus(status).phrase, status, refusal.message, refusal.code, refusal.hint)

    def challenge(self) -> dict[str, str]:
        return {"www-authenticate": "Bearer"} if self.code is Code.UNAUTHENTICATED else {}

    def encoded(self) -> tuple[list[tuple[bytes, bytes]], bytes]:
        """Its headers and its body."""
        body = to_json(self)
        headers = {"content-type": MEDIA_TYPE, "content-length": str(len(body)), **self.challenge()}
        return [(name.encode(), value.encode()) for name, value in headers.items()], body


def problem_response(_request: object, error: Exception) -> Response[bytes]:
    if isinstance(error, HTTPException) and error.status_code in _BY_STATUS:
        problem, headers = Problem.of(_BY_STATUS[error.status_code], error.status_code), error.headers
    else:
        problem = Problem.of(as_refusal(error))
        headers = problem.challenge()
    return Response(to_json(problem), status_code=problem.status, media_type=MEDIA_TYPE, headers=headers)


async def send_problem(send: Send, problem: Problem, retry_after: int = 0) -> None:
    headers, body = problem.encoded()
    if retry_after:
        headers.append((b"retry-after", b"%d" % retry_after))
    await send({"type": "http.response.start", "status": problem.status, "headers": headers})
    await send({"type": "http.response.body", "body": body, "more_body": False})
