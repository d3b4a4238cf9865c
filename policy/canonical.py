"""Canonical bytes, version 1: MessagePack with sorted keys, and extensions for what it cannot hold.

Stored values, versions and digests all rest on these bytes, so golden vectors in the tests pin them.
"""

import json
import math
from collections.abc import Callable, Iterable, Iterator, Sequence
from typing import Any

import msgspec
from msgspec.msgpack import Ext

from policy import typed

_PSEUDONYM, _BIG_INTEGER, _SURROGATE_TEXT, _SURROGATE_KEYED_MAP = 1, 2, 3, 4

_pack = msgspec.msgpack.Encoder(order="deterministic").encode
_pack_any = msgspec.msgpack.Encoder(enc_hook=lambda _: None).encode


def pseudonym(token: bytes) -> Ext:
    """A token as a value. It stays apart from text, so that erasure and rekeying can find every one."""
    return Ext(_PSEUDONYM, token)


def with_pseudonyms(value: Any, replace: Callable[[bytes], object]) -> Any:
    """The value, with what `replace` gives for each token in it."""
    if isinstance(value, dict):
        return {name: with_pseudonyms(member, replace) for name, member in value.items()}
    if isinstance(value, list):
        return [with_pseudonyms(member, replace) for member in value]
    return replace(bytes(value.data)) if isinstance(value, Ext) and value.code == _PSEUDONYM else value


def pseudonyms_in(value: object) -> list[bytes]:
    found: list[bytes] = []
    with_pseudonyms(value, found.append)
    return found


def text_bytes(text: str) -> bytes:
    return text.encode("utf-8", "surrogatepass")


def each_text_bytes(texts: Sequence[str]) -> list[bytes]:
    try:
        return list(map(str.encode, texts))
    except UnicodeEncodeError:
        return list(map(text_bytes, texts))


def encode(value: object) -> bytes:
    try:
        return _pack(value)
    except (OverflowError, UnicodeEncodeError):
        return _pack(_extended(value))


def encode_each(values: Sequence[object]) -> list[bytes]:
    return _encoded(lambda: values)


def encode_rows(columns: Sequence[Sequence[object]]) -> list[bytes]:
    """Each row as one list."""
    return _encoded(lambda: zip(*columns, strict=True))


def _encoded(values: Callable[[], Iterable[object]]) -> list[bytes]:
    try:
        return list(map(_pack, values()))
    except (OverflowError, UnicodeEncodeError):
        return list(map(encode, values()))


def sizes(values: Sequence[object]) -> list[int]:
    """The encoded size of each raw value. Whatever has no encoding counts as null."""
    try:
        return list(map(len, map(_pack_any, values)))
    except (OverflowError, UnicodeEncodeError):
        return [len(_pack_any(_extended(value))) for value in values]


def _extended(value: object) -> object:
    match value:
        case int() if not -(2**63) <= value < 2**64:
            return Ext(_BIG_INTEGER, value.to_bytes(value.bit_length() // 8 + 1, signed=True))
        case str() if _has_surrogate(value):
            return Ext(_SURROGATE_TEXT, text_bytes(value))
        case dict() if any(map(_has_surrogate, value)):
            return Ext(_SURROGATE_KEYED_MAP, encode(sorted(value.items())))
        case dict():
            return {key: _extended(member) for key, member in value.items()}
        case list() | tuple():
            return [_extended(member) for member in value]
    return value


def _has_surrogate(text: str) -> bool:
    return text.encode("utf-8", "ignore") != text_bytes(text)


def _restored(code: int, data: memoryview) -> object:
    if code == _BIG_INTEGER:
        return int.from_bytes(data, signed=True)
    if code == _SURROGATE_TEXT:
        return str(data, "utf-8", "surrogatepass")
    if code == _SURROGATE_KEYED_MAP:
        return dict(decode(bytes(data)))
    return Ext(code, bytes(data))


_unpack = msgspec.msgpack.Decoder(ext_hook=_restored).decode


def decode(data: bytes) -> Any:
    return _unpack(data)


def _readable(code: int, data: memoryview) -> object:
    if code == _PSEUDONYM:
        return data.hex()
    return dict(decode_readable(bytes(data))) if code == _SURROGATE_KEYED_MAP else _restored(code, data)


decode_readable: Callable[[bytes], Any] = msgspec.msgpack.Decoder(ext_hook=_readable).decode
"""`decode`, with each pseudonym as the text that users see."""


def _shown(value: Ext) -> object:
    return bytes(value.data).hex() if value.code == _PSEUDONYM else typed.shown(value)


_to_json = msgspec.json.Encoder(enc_hook=_shown).encode


def to_json(value: object) -> bytes:
    """JSON for users. A pseudonym reads like a node's id, and a lone surrogate as its escape."""
    try:
        return _to_json(value)
    except UnicodeEncodeError:
        return json.dumps(msgspec.to_builtins(value, enc_hook=_shown), separators=(",", ":")).encode()


def stored_json(value: object) -> msgspec.Raw:
    """`to_json` of stored values. JSON has no NaN or infinity, which would otherwise read as null."""
    text = to_json(value)
    return msgspec.Raw(to_json(spelled_out(value)) if b"null" in text or b"NaN" in text or b"Inf" in text else text)


def each_stored_json(values: Sequence[object]) -> Iterator[msgspec.Raw]:
    try:
        texts = list(map(_to_json, values))
    except UnicodeEncodeError:
        return map(stored_json, values)
    return map(stored_json, values) if b"null" in b"".join(texts) else map(msgspec.Raw, texts)


def spelled_out(value: Any) -> Any:
    """With "NaN", "Infinity" and "-Infinity" for those numbers."""
    if isinstance(value, dict):
        return {name: spelled_out(member) for name, member in value.items()}
    if isinstance(value, list):
        return list(map(spelled_out, value))
    return json.dumps(value) if isinstance(value, float) and not math.isfinite(value) else value
