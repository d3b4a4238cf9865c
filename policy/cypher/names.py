"""Writes a label, a relationship type or a property name into Cypher."""

import re
from typing import Final

from policy.errors import Code, Refusal

# Neo4j expands \u even between backticks, where \u0060 ends the name. The other servers do not.
UNWRITABLE: Final = re.compile(r"\\u|[\x00\ud800-\udfff]")


def quoted(name: str) -> str:
    if not name or UNWRITABLE.search(name):
        raise Refusal(
            Code.QUERY_REJECTED,
            f"The name {name[:80]!a} cannot be written safely in Cypher.",
            "Rename it, or leave it out of the policy. A name may not be empty, or hold NUL or a backslash before u.",
        )
    return "`" + name.replace("`", "``") + "`"


def unquoted(written: str) -> str:
    return written[1:-1].replace("``", "`") if written.startswith("`") else written
