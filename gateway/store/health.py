"""The last live doctor report of each connection, for viewers."""

from typing import NamedTuple

from gateway.store.session import Session


class SavedReport(NamedTuple):
    tenant: str
    report: bytes


def save(store: Session, name: str, tenant: str, report: bytes) -> None:
    store.run("DELETE FROM health WHERE connection = :name", name=name)
    store.insert("health", {"connection": name, "tenant": tenant, "report": report})


def last(store: Session, name: str) -> SavedReport | None:
    row = store.row("SELECT tenant, report FROM health WHERE connection = :name", name=name)
    return SavedReport(*row) if row else None
