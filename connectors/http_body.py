"""Reads a response's body within its byte budgets, before anything decodes it."""

import zlib
from collections.abc import Iterator
from typing import BinaryIO

import httpx

from policy.budgets import SMALLER_PAGES, Meter
from policy.errors import Code, Refusal

MAX_RESPONSE_BYTES = 64 * 2**20
_INFLATE_BYTES = 2**20
_FIXED = "No setting raises that bound. Check that the address leads to the API, and not to a page or a download."


class TooLarge(Refusal):
    """A response past its cap. The server is well, and would send the same again."""


def read_body(
    response: httpx.Response, meter: Meter | None, own_byte_budget: int | None, into: BinaryIO | None = None
) -> bytes:
    """With `own_byte_budget`, that is the cap and the meter is not charged."""
    cap = MAX_RESPONSE_BYTES if own_byte_budget is None else own_byte_budget
    hint = SMALLER_PAGES if own_byte_budget is None else _FIXED
    if int(response.headers.get("content-length", 0)) > cap:
        raise _too_large(cap, hint)
    pieces: list[bytes] = []
    keep = into.write if into else pieces.append
    if into:
        into.truncate(into.seek(0))
    for piece in _capped(_decoded(_capped(response.iter_raw(), cap, hint), response.headers), cap, hint):
        if meter and own_byte_budget is None:
            meter.charge_bytes(len(piece))
        keep(piece)
    return b"".join(pieces)


def _capped(pieces: Iterator[bytes], cap: int, hint: str) -> Iterator[bytes]:
    size = 0
    for piece in pieces:
        size += len(piece)
        if size > cap:
            raise _too_large(cap, hint)
        yield piece


def _decoded(pieces: Iterator[bytes], headers: httpx.Headers) -> Iterator[bytes]:
    encoding = headers.get("content-encoding", "").lower()
    if encoding in ("", "identity"):
        return pieces
    if encoding == "gzip":
        return _inflated(pieces)
    raise _undecodable("is in a content encoding that was not asked for")


def _inflated(pieces: Iterator[bytes]) -> Iterator[bytes]:
    inflater = None
    for piece in pieces:
        while piece:
            if inflater is None or inflater.eof:
                inflater = zlib.decompressobj(16 + zlib.MAX_WBITS)
            try:
                yield inflater.decompress(piece, _INFLATE_BYTES)
            except zlib.error:
                raise _undecodable("is not valid gzip") from None
            piece = inflater.unused_data if inflater.eof else inflater.unconsumed_tail
    if inflater and not inflater.eof:
        raise _undecodable("is gzip that ends too early")


def _too_large(cap: int, hint: str) -> TooLarge:
    return TooLarge(Code.BUDGET_EXCEEDED, f"A response is larger than the {cap:,} bytes allowed for one.", hint)


def _undecodable(reason: str) -> Refusal:
    return Refusal(Code.SOURCE_ERROR, f"A response {reason}.", "Check compression on the server and its proxies.")
