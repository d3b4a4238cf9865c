"""Lets a query that names a class find the nodes of the types under it. Each source has its own ontology."""

from collections.abc import Collection
from typing import NamedTuple

from gateway.callers import Caller
from gateway.events.sources import Overview
from gateway.store.classes import stored_classes
from gateway.store.database import Database


class Subclass(NamedTuple):
    source: str
    label: str
    classes: tuple[str, ...]


Subclasses = tuple[Subclass, ...]


def subclasses_for(database: Database, caller: Caller) -> Subclasses:
    with database.read() as store:
        reached = set(Overview.of(store).sources_of(caller))
        held = [(alias, classes) for tenant, alias, classes in stored_classes(store) if (tenant, alias) in reached]
    return tuple(sorted(Subclass(alias, *each) for alias, classes in held for each in classes.items() if each[1]))


def labels_under(subclasses: Subclasses, names: Collection[str]) -> set[tuple[str, str]]:
    """Each with its source."""
    wanted = set(names)
    return {(source, label) for source, label, classes in subclasses if not wanted.isdisjoint(classes)}
