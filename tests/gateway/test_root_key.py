import sqlite3
from pathlib import Path

import pytest

from gateway.actions import rotating
from tests.support.home import Home, approval_of
from tests.support.parts import Plant


def tokens(plant):
    return {
        token
        for node in plant.home.graph()[0]
        for token in (node["id"], node["version"], node["properties"]["ownerEmail"])
    }


def test_a_wrong_root_key_is_refused_and_never_makes_a_second_graph(plant):
    proposal = plant.approve()
    plant.ingest()
    key = (plant.home.path / "secrets" / "root.key").read_bytes()
    plant.home.secret("root.key", b"f" * 64)
    before = plant.home.tables(journals=True)
    for command in (("ingest", "parts"), ("propose", "parts"), ("revoke", "parts"), approval_of(proposal), ("init",)):
        assert plant.home.refusal(*command) == "key_changed"
    (plant.home.path / "secrets" / "root.key").unlink()
    assert plant.home.refusal("init") == "key_changed"
    assert plant.home.tables(journals=True) == before

    plant.home.secret("root.key", key.strip() + b"\r\n")
    assert plant.ingest()["unchanged"] == 3
    assert key.strip() not in plant.home.stored_bytes()


def test_the_same_root_key_gives_the_same_tokens_on_a_new_store_and_another_gives_none_of_them(plant, tmp_path):
    plant.load()
    key = (plant.home.path / "secrets" / "root.key").read_text()
    same = Plant(Home(tmp_path / "same", GRAPHWARDEN_ROOT_KEY_REF="env://KEY", KEY=key), plant.server, plant.parts)
    other = Plant(Home(tmp_path / "other", by_init=True), plant.server, plant.parts)
    same.load()
    other.load()
    assert tokens(same) == tokens(plant)
    assert tokens(other).isdisjoint(tokens(plant))


def test_rotation_changes_the_key_and_nothing_else_wherever_the_key_is_kept(plant):
    plant.load()
    home, before, key = plant.home, plant.home.graph(), plant.home.path / "secrets" / "root.key"
    old, [(wrapped,)] = key.read_bytes(), home.sql("SELECT wrapped FROM data_keys")
    assert Path(home.ok("keys", "rotate")["old_key_file"]).read_bytes() == old != key.read_bytes()
    assert wrapped not in home.stored_bytes()
    assert plant.ingest()["unchanged"] == 3

    home.environ |= {"SHORT": "short", "FIRST": "a" * 64}
    assert home.refusal("keys", "rotate", "--new-key", "env://SHORT") == "invalid_config"
    assert home.refusal("keys", "rotate", "--new-key", "file://root.key") == "invalid_request"
    assert home.refusal("keys", "rotate", "--new-key", "a" * 64) == "invalid_request"
    home.ok("keys", "rotate", "--new-key", "env://FIRST")
    assert plant.refused() == "key_changed"

    home.environ |= {"GRAPHWARDEN_ROOT_KEY_REF": "env://KEY", "KEY": "b" * 64}
    assert home.refusal("keys", "rotate") == "invalid_request"
    home.ok("keys", "rotate", "--old-key", "env://FIRST")
    assert plant.ingest()["unchanged"] == 3
    assert home.graph() == before
    assert home.ok("audit", "verify")["entries"] == 8
    assert "a" * 64 not in "".join(home.printed)


@pytest.mark.parametrize("is_replaced", [False, True], ids=["before the key file changes", "after"])
def test_a_rotation_that_is_cut_short_leaves_a_home_that_works(plant, monkeypatch, is_replaced):
    def write_and_stop(path, content, *, replace=False):
        if is_replaced or not replace:
            path.write_bytes(content)
        if replace:
            raise KeyboardInterrupt

    plant.load()
    with monkeypatch.context() as patch:
        patch.setattr(rotating, "write_private", write_and_stop)
        assert plant.home.refusal("keys", "rotate") == "interrupted"
    assert plant.ingest()["unchanged"] == 3
    plant.home.ok("keys", "rotate")
    retired = [file.name for file in (plant.home.path / "secrets").glob("root.key.until-*")]
    assert len(retired) == 2
    for name in retired:
        plant.home.environ["GRAPHWARDEN_ROOT_KEY_REF"] = f"file://{name}"
        assert plant.home.refusal("audit", "verify") == "key_changed"


def test_a_rekeying_that_fails_says_that_the_old_key_still_works(plant, monkeypatch):
    def full(*_):
        raise sqlite3.OperationalError

    plant.load()
    with monkeypatch.context() as patch:
        patch.setattr(rotating, "rekey", full)
        result = plant.home.run("keys", "rotate", "--rekey", "--json")
    assert result.code == "store_unavailable"
    assert "old key still opens" in result.stdout + result.stderr
    assert plant.ingest()["unchanged"] == 3
