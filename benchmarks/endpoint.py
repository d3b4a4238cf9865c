"""The benchmark server as its clients see it: another process, with a URL and an authority to trust."""

import subprocess
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path


@dataclass(frozen=True)
class Endpoint:
    url: str
    ca_file: Path


@contextmanager
def serving(folder: Path, records: int, *options: str | Path) -> Iterator[Endpoint]:
    command = [sys.executable, "-m", "benchmarks.server", str(folder), f"--records={records}", *map(str, options)]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as server:
        try:
            assert server.stdout
            url = server.stdout.readline().strip()
            if not url:
                raise SystemExit("The benchmark server did not start.")
            yield Endpoint(url, folder / "ca.pem")
        finally:
            server.terminate()
