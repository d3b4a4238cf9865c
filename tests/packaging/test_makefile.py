"""The Makefile's choice of Python, in a folder of its own and with stand-in interpreters."""

import shutil
import subprocess
from pathlib import Path

import pytest

MAKEFILE = Path(__file__).parents[2] / "Makefile"
OLD = '[ "$1" = -V ] && echo Python 3.9.2'
RECENT = '[ "$1" = -c ] || { mkdir "$3" && echo "made by ${0##*/}"; }'


@pytest.fixture
def make(tmp_path):
    for name in ("make", "mkdir", "touch", "echo"):
        (tmp_path / name).symlink_to(shutil.which(name))

    def run(pythons):
        for name, body in pythons.items():
            (tmp_path / name).write_text(f"#!/bin/sh\n{body}\n")
            (tmp_path / name).chmod(0o755)
        command = ["make", "-f", MAKEFILE, ".venv/.created"]
        return subprocess.run(command, cwd=tmp_path, env={"PATH": str(tmp_path)}, capture_output=True, text=True)

    return run


@pytest.mark.parametrize(("pythons", "found"), [({"python3": OLD}, "Python 3.9.2"), ({}, "missing")])
def test_too_old_a_python_is_named_before_anything_is_made(make, tmp_path, pythons, found):
    done = make(pythons)
    assert done.returncode != 0
    assert f"needs Python 3.11 or newer, but python3 is {found}" in done.stderr
    assert not (tmp_path / ".venv").exists()


def test_a_newer_python_beside_an_old_one_is_found(make):
    assert make({"python3": OLD, "python3.12": RECENT}).stdout == "made by python3.12\n"
