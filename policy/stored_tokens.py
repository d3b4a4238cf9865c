"""Where the tokens are in a stored contribution, for erasure to remove them and for rekeying to replace them."""

import re
from collections.abc import Callable

# The 16 bytes after the start of a pseudonym or of a packed link.
_TOKEN = re.compile(rb"(?=(?:\xd8\x01|\xc4.|\xc5..|\xc6....)(.{16}))", re.DOTALL)
_PRINCIPAL = re.compile(r'(?<=")[0-9a-f]{32}(?=")')


def tokens_in(body: bytes, acl: str) -> list[bytes]:
    """A row's identities, pseudonyms and principals, without decoding it, so also bytes that only look like one."""
    return [*_TOKEN.findall(body), *map(bytes.fromhex, _PRINCIPAL.findall(acl))] if acl else _TOKEN.findall(body)


def with_principals(access_text: str, replace: Callable[[bytes], str]) -> str:
    return _PRINCIPAL.sub(lambda found: replace(bytes.fromhex(found[0])), access_text)
