"""Cells and arrays as PostgreSQL reads them from text."""

from collections.abc import Iterable

from connectors.sinks.postgres.cells import Cells


def copy_text(columns: Iterable[Cells]) -> bytes:
    """In COPY's text format. A column at a time is several times quicker than the driver's rows."""
    return "\n".join([*map("\t".join, zip(*map(_spelt, columns), strict=True)), ""]).encode()


def array_text(texts: Iterable[str]) -> str:
    """The driver's own way takes ten times as long."""
    return "{" + ",".join('"' + text.replace("\\", "\\\\").replace('"', '\\"') + '"' for text in texts) + "}"


def _spelt(cells: Cells) -> Iterable[str]:
    try:
        whole = "".join(cells)
    except TypeError:
        if set(map(type, cells)) <= {int, float, bool}:
            return map(str, cells)
        return [
            r"\N" if cell is None else _escaped(rf"\x{cell.hex()}" if type(cell) is bytes else str(cell))
            for cell in cells
        ]
    return map(_escaped, cells) if any(special in whole for special in "\\\t\n\r") else cells


def _escaped(text: str) -> str:
    return text.replace("\\", r"\\").replace("\t", r"\t").replace("\n", r"\n").replace("\r", r"\r")
