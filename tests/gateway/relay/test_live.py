import os
from pathlib import Path
from types import SimpleNamespace

import pytest

from gateway.relay import courier
from gateway.relay.service import relaying
from gateway.store.scopes import every_scope
from gateway.telemetry.gauges import gauges
from tests.sinks.contract.series import CLEARANCE
from tests.support import file_mirror
from tests.support.waiting import until

_REGISTERING = f"""from connectors.sinks import registry
registry._MODULES[{file_mirror.FileTarget.backend!r}] = {file_mirror.__name__!r}"""


@pytest.fixture(autouse=True)
def _workers_know_the_mirror(tmp_path, monkeypatch):
    (tmp_path / "sitecustomize.py").write_text(_REGISTERING)
    monkeypatch.setenv("PYTHONPATH", os.pathsep.join([str(tmp_path), str(Path(__file__).parents[3])]))


def test_a_sink_that_hangs_or_is_down_holds_up_no_other_and_catches_up(mirrored):
    home, target = mirrored.home, mirrored.target
    home.declare_sink("asked", target.backend, target.documents(), CLEARANCE, delivery="on_demand")
    home.approve_sink("asked")
    mirrored.declare("slow")
    (stall := target.folder / "slow.stall").touch()

    def gauge(name, sink="mirror"):
        (family,) = (each for each in gauges(mirrored.gateway) if each.name == f"graphwarden_sink_{name}")
        return next(sample.value for sample in family.samples if sample.labels == {"sink": sink})

    def has_reached(commit, name="mirror"):
        return (standing := mirrored.standing(name)) and standing.cursor == commit and not standing.failures

    with relaying(mirrored.gateway):
        until(stall.with_suffix(".stalled").exists)
        mirrored.stock()
        until(lambda: has_reached(1))
        mirrored.series.assert_mirrored(target)
        assert (gauge("loaded"), gauge("loaded", "slow")) == (1, 0)
        stall.unlink()
        until(lambda: has_reached(1, "slow"))

        with target.outage():
            mirrored.stock(8)
            until(lambda: mirrored.standing().code == "sink_unavailable")
            assert gauge("commits_behind") == 1 and gauge("lag_seconds") > 0 and gauge("failures") > 0
        with home.gateway() as second, relaying(second):
            until(lambda: has_reached(2) and has_reached(2, "slow"))
            until(lambda: home.sql("SELECT count(*) FROM outbound_runs WHERE sink = 'mirror'") == [(2,)])
        mirrored.series.assert_mirrored(target)
    assert mirrored.standing("asked") is None


def test_a_store_that_was_away_adds_no_pause(mirrored, monkeypatch):
    """The courier's clock stands still, so that any pause would last."""
    faults = [ConnectionError()] * 3

    def read_scopes(store):
        if faults:
            raise faults.pop()
        return every_scope(store)

    mirrored.stock()
    monkeypatch.setattr(courier, "time", SimpleNamespace(monotonic=lambda: 0.0))
    with relaying(mirrored.gateway):
        until(lambda: (standing := mirrored.standing()) and standing.cursor == 1)
        monkeypatch.setattr(courier, "every_scope", read_scopes)
        until(lambda: not faults)
        mirrored.series.erase(0)
        until(lambda: mirrored.standing().cursor > 1)
    assert len(mirrored.titles()) == 5
