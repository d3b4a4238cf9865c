"""Times the manifest gate, each time in a new process and with its imports counted."""

import argparse
import statistics
import subprocess
import sys
import tempfile
from pathlib import Path

from benchmarks import report
from benchmarks.options import add_repeats
from gateway.signing import write_key_pair, write_manifest

_TARGET_MS = 50
_TIMED = """
import time
{before}
start, cpu = time.perf_counter(), time.process_time()
{work}
print(time.perf_counter() - start, time.process_time() - cpu)
"""
_VERIFY = """
from connectors.manifest.gate import Installation, verify
verify(open("manifest.json", "rb").read(), open("manifest.pub", "rb").read(), Installation.running())
"""
_SIGN = """
from gateway.signing import Path, private_key, write_manifest
write_manifest(Path("again.json"), private_key(open("manifest.key", "rb").read()))
"""
# What any command has loaded by the time that it turns to the manifest.
_COMMAND = "import gateway.home, policy.keys"
_CASES = (
    ("Verify, in a command", _COMMAND, _VERIFY, _TARGET_MS),
    ("Verify, in a bare interpreter", "", _VERIFY, _TARGET_MS),
    ("Sign, in a command", "import gateway.instance", _SIGN, None),
)


def _milliseconds(program: str, folder: Path, repeats: int) -> list[float]:
    """The median wall and CPU time."""
    _warm_up, *runs = (subprocess.check_output([sys.executable, "-c", program], cwd=folder) for _ in range(1 + repeats))
    return [1000 * statistics.median(map(float, times)) for times in zip(*map(bytes.split, runs), strict=True)]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    add_repeats(parser)
    repeats = parser.parse_args().repeats
    rows = []
    with tempfile.TemporaryDirectory() as name:
        folder = Path(name)
        modules = write_manifest(folder / "manifest.json", write_key_pair(folder))
        for label, before, work, target in _CASES:
            wall, cpu = _milliseconds(_TIMED.format(before=before, work=work), folder, repeats)
            rows.append(
                (label, f"{wall:.0f} ms", f"{cpu:.0f} ms", report.verdict(wall, target, " ms") if target else "")
            )
    report.show(f"The manifest gate over {modules} modules, median of {repeats}", ("", "Wall", "CPU", "Target"), rows)


if __name__ == "__main__":
    main()
