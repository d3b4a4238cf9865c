import os
import subprocess
import sys

import pytest

from connectors.secrets.local import MAX_SECRET_BYTES
from policy.errors import Code, Refusal


def test_a_variable_comes_from_the_given_environment_alone(resolver, cause, monkeypatch):
    monkeypatch.setenv("MARKER", "from the process")
    assert resolver({"MARKER": '{"site": "Köln"}'}).document("env://MARKER", "it") == {"site": "Köln"}
    assert "unset" in cause(resolver(), "env://MARKER")
    assert "empty" in cause(resolver({"MARKER": ""}), "env://MARKER")


def test_a_file_comes_back_byte_for_byte(resolver, folder):
    (folder / "keys").mkdir()
    (folder / "keys/root key").write_bytes(b"\x00\xff \n")
    assert resolver().raw("file://keys/root key", "it") == b"\x00\xff \n"
    assert resolver().raw(f"file://{folder}/keys/root key", "it") == b"\x00\xff \n"


def test_a_kubernetes_mount_works_behind_a_linked_folder(resolver, folder, tmp_path):
    mount = tmp_path / "mount"
    (mount / "..2026_01_01").mkdir(parents=True)
    (mount / "..2026_01_01/auth").write_text("token")
    (mount / "..data").symlink_to("..2026_01_01")
    (mount / "auth").symlink_to("..data/auth")
    folder.rmdir()
    folder.symlink_to(mount)
    assert resolver().raw("file://auth", "it") == b"token"


@pytest.mark.parametrize("name", ["../marker", "{outside}/marker", "link", "up/marker", "../secrets2/marker"])
def test_nothing_outside_the_folder_is_read(resolver, cause, folder, tmp_path, name):
    (tmp_path / "secrets2").mkdir()
    for path in (tmp_path / "marker", tmp_path / "secrets2/marker"):
        path.write_text("marker")
    (folder / "link").symlink_to(tmp_path / "marker")
    (folder / "up").symlink_to(tmp_path)
    assert "outside the secrets folder" in cause(resolver(), f"file://{name.format(outside=tmp_path)}")


def test_a_link_loop_does_not_open_a_way_out(resolver, cause, folder, tmp_path):
    (tmp_path / "marker").write_text("marker")
    (folder / "link").symlink_to(tmp_path / "marker")
    (folder / "loop").symlink_to("loop")
    assert cause(resolver(), "file://loop/../link")


@pytest.mark.parametrize(
    ("make", "expected"),
    [
        (os.mkfifo, "not a regular file"),
        (os.mkdir, "directory"),
        (lambda path: path.symlink_to(path), "symbolic links"),
        (lambda path: None, "No such file"),
    ],
)
def test_what_is_not_a_file_is_refused_at_once(resolver, cause, folder, make, expected):
    make(folder / "marker")
    assert expected in cause(resolver(), "file://marker")


@pytest.mark.parametrize(
    "reference", ["marker", "https://marker.test", "file://marker\0", "file://marker\ud800", "file://" + "marker" * 80]
)
def test_a_malformed_reference_is_refused(resolver, cause, reference):
    assert cause(resolver(), reference)


def test_raw_takes_32_mib_and_a_document_4(resolver, cause, folder):
    (folder / "marker").touch()
    os.truncate(folder / "marker", MAX_SECRET_BYTES)
    assert len(resolver().raw("file://marker", "it")) == 32 * 2**20
    with pytest.raises(Refusal, match="larger than 4 MiB"):
        resolver().document("file://marker", "it")
    os.truncate(folder / "marker", 2**36)
    assert "larger than 32 MiB" in cause(resolver(), "file://marker")


def test_a_document_is_strict_json(resolver):
    with pytest.raises(Refusal, match="twice") as caught:
        resolver({"DOC": '{"a": 1, "a": 2}'}).document("env://DOC", "it")
    assert caught.value.code is Code.INVALID_PROFILE


def test_an_action_keeps_its_first_resolution(resolver, folder):
    (folder / "doc").write_text('{"version": 1}')
    action = resolver()
    action.document("file://doc", "it")["version"] = "changed by a caller"
    (folder / "doc").write_text('{"version": 2}')
    assert action.document("file://doc", "it") == {"version": 1}
    assert resolver().document("file://doc", "it") == {"version": 2}


def test_hvac_is_not_imported_until_vault_is_needed():
    program = "import sys, connectors.tls; print({'hvac', 'requests'} & sys.modules.keys())"
    assert subprocess.check_output([sys.executable, "-c", program], text=True).strip() == "set()"
