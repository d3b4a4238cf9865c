import sys

import pytest

from benchmarks import measure

HOLD = "import time; held = b'x' * 2**27; time.sleep(1)"


@pytest.mark.skipif(sys.platform != "linux", reason="the tree is sampled through /proc")
def test_peak_memory_adds_up_the_process_tree():
    workers = f"[subprocess.Popen([sys.executable, '-c', {HOLD!r}]) for _ in range(3)]"
    cost = measure.run(sys.executable, "-c", f"import subprocess, sys; [worker.wait() for worker in {workers}]").cost
    assert cost.peak_mib > 3 * 128
    assert cost.seconds > 1


def test_a_failed_command_ends_the_benchmark_with_its_log():
    with pytest.raises(SystemExit, match=r"(?s)42.*status 1"):
        measure.run(sys.executable, "-c", "raise SystemExit(str(6 * 7))")


@pytest.mark.parametrize("name", ["GRAPHWARDEN_DATABASE_URL_REF", "PYTHONDONTWRITEBYTECODE"])
def test_settings_that_would_change_a_run_are_withheld(monkeypatch, name):
    monkeypatch.setenv(name, "1")
    assert measure.run(sys.executable, "-c", f"import os; print({name!r} in os.environ)").output == "False\n"
