"""Writes a label, a relationship type or a property name into Cypher."""


def quoted(name: str) -> str:
    return "`" + name.replace("`", "``") + "`"
