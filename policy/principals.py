"""One spelling for the name of a user, group, role or marking, however a source or a person wrote it."""

import re
import unicodedata
from functools import lru_cache

_LETTERS_AND_DIGITS = re.compile(r"(?=\D*\d)[A-Za-z0-9]+")
_HEXADECIMAL = re.compile(r"[0-9A-Fa-f]+")
_LONG_ID = 15


@lru_cache(maxsize=4096)
def spelling(name: str) -> str:
    """`lower`, since `casefold` would make one person of Maße and Masse."""
    name = unicodedata.normalize("NFC", name).strip()
    return name if _is_generated_id(name) else name.lower()


def _is_generated_id(name: str) -> bool:
    """Two of these, such as Salesforce's, can differ only in letter case and stand for different people."""
    if not _LETTERS_AND_DIGITS.fullmatch(name):
        return False
    mixes_cases = not (name.islower() or name.isupper())
    return mixes_cases or (len(name) >= _LONG_ID and not _HEXADECIMAL.fullmatch(name))
