import re
from pathlib import Path

from connectors.manifest.installation import PACKAGES

POSSESSIVE_GROUP = re.compile(r"(?<!\\)\)(?:[*+?]|\{+\d[\w,{}]*\})\+")


def test_no_group_is_repeated_possessively():
    """Before 3.11.5, and so in Debian 12, `(?:ab?c)*+` matches all of `aca`. `(?>(?:ab?c)*)` is right everywhere."""
    assert POSSESSIVE_GROUP.search("(?:ab?c)*+") and POSSESSIVE_GROUP.search("(?:a){{0,{_MOST}}}+")
    files = [file for package in PACKAGES for file in (Path(__file__).parents[2] / package).rglob("*.py")]
    assert files and [file.name for file in files if POSSESSIVE_GROUP.search(file.read_text())] == []
