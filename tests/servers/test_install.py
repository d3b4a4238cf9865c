"""The install script, with a PATH that holds only basic tools and stand-ins."""

import shutil
import subprocess
from pathlib import Path

import pytest

from tests.servers.vault import running_vault

MICROMAMBA = r"""
echo "$@" >>"$HOME/calls"
while [ "$1" != --prefix ]; do shift; done
mkdir -p "$2/bin"
printf '#!/bin/sh\necho "vault $1"\n' >"$2/bin/vault"
chmod +x "$2/bin/vault"
"""


@pytest.fixture
def install(tmp_path):
    tools = tmp_path / "tools"
    tools.mkdir()
    for name in ("basename", "chmod", "dirname", "echo", "id", "mkdir", "mv", "rm", "touch", "xargs"):
        (tools / name).symlink_to(shutil.which(name))

    def run(processor="x86_64", **programs):
        for name, body in {"uname": f'[ "$1" = -s ] && echo Linux || echo {processor}', **programs}.items():
            (tools / name).write_text(f"#!/bin/sh\n{body}\n")
            (tools / name).chmod(0o755)
        environ = {"PATH": str(tools), "HOME": str(tmp_path), "XDG_CACHE_HOME": str(tmp_path / "my cache")}
        command = [Path(__file__).with_name("install.sh"), "vault"]
        return subprocess.run(command, env=environ, capture_output=True, text=True)

    return run


def test_a_failed_install_is_tried_again_and_a_finished_one_is_not(install, tmp_path):
    assert install(micromamba=f"{MICROMAMBA}\nexit 1").returncode == 1
    assert install(micromamba=MICROMAMBA).returncode == install(micromamba=MICROMAMBA).returncode == 0
    assert (tmp_path / "calls").read_text().count("--channel conda-forge") == 2
    launcher = tmp_path / "my cache/graphwarden/servers/bin/vault"
    assert subprocess.check_output([launcher, "a b"], text=True) == "vault a b\n"


@pytest.mark.parametrize(("processor", "needed"), [("x86_64", "micromamba is needed"), ("aarch64", "qemu-user-static")])
def test_a_missing_tool_is_named(install, processor, needed):
    result = install(processor)
    assert result.returncode == 1
    assert needed in result.stderr


def test_a_missing_server_is_a_failure(tmp_path, monkeypatch):
    monkeypatch.setenv("GRAPHWARDEN_SERVERS", str(tmp_path))
    with pytest.raises(AssertionError, match="make test-servers"), running_vault():
        pass
