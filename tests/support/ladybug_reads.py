"""Reads a Ladybug database through its engine."""

from contextlib import closing, contextmanager

import pytest

from connectors.sources.graphs.engine import Limits
from connectors.sources.graphs.ladybug.engine import LadybugEngine
from connectors.sources.graphs.ladybug.profiles import LadybugConnection
from policy.budgets import Meter, effective_bounds
from policy.declaration import ExternalGraphConnectorConfig
from policy.errors import Refusal
from policy.graphs.scans import NodeSet, Scan

LIMITS = Limits(1000, 10**6, 10**6)


def meter(**bounds):
    declaration = ExternalGraphConnectorConfig(
        name="plant", source_alias="plant", backend="ladybug", connection_profile_ref="env://PLANT", **bounds
    )
    return Meter(effective_bounds(declaration))


def opened(path, buffer_pool_mib=256, **bounds):
    connection = LadybugConnection(db_path=str(path), buffer_pool_mib=buffer_pool_mib)
    return closing(LadybugEngine(connection, meter(**bounds).bounds))


def scan_of(label, *properties, outgoing=(), selection=None):
    return Scan(NodeSet(label, selection=selection), properties[:1], properties, outgoing=outgoing)


def rows(engine, scan, limits=LIMITS):
    return [row for page in engine.scan(scan, limits, meter()) for row in zip(*page.properties, strict=True)]


@contextmanager
def refused(code, saying):
    with pytest.raises(Refusal, match=saying) as caught:
        yield
    refusal = caught.value
    assert refusal.code is code
    assert "/" not in refusal.message + refusal.hint and "private" not in refusal.message
    assert refusal.__cause__ is None and not isinstance(refusal.__context__, OSError | RuntimeError)
