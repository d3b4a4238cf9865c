"""Backup and restore on both engines, the move from one to the other, and an upgrade on PostgreSQL."""

import shutil
import stat
import subprocess
from pathlib import Path

import pytest

from gateway.actions import backing_up
from gateway.actions.querying import query_graph
from gateway.actions.tokens import authenticate
from gateway.callers import OWNER
from gateway.query.request import QueryRequest
from gateway.store.database import REVISION
from policy.errors import Code, Refusal
from tests.support.home import Home
from tests.support.parts import Plant, counts, part, parts_server, titles
from tests.support.release import NEXT_REVISION, Release

URL = "GRAPHWARDEN_DATABASE_URL_REF"
ROOT_PAGE = "SELECT rootpage FROM sqlite_master WHERE name = 'writebacks'"
servers = pytest.mark.servers
POSTGRES = pytest.param("postgresql", marks=servers)


def home_on(engine, request, folder):
    return Home(folder, postgres=engine == "postgresql" and request.getfixturevalue("postgres_server"))


@pytest.fixture(params=["sqlite", POSTGRES])
def plant(request, tmp_path):
    parts = [part(number) for number in range(4)]
    with parts_server(parts) as server:
        plant = Plant(home_on(request.param, request, tmp_path), server, parts)
        plant.load()
        plant.home.ok("token", "create", "reader", "--role", "viewer")
        yield plant


def contents(home):
    """Every row, as the gateway reads it on either engine."""
    with home.gateway() as gateway, gateway.database.read() as store:
        return {table: sorted(store.rows(f"SELECT * FROM {table}"), key=repr) for table in store.tables()}


def backups(home):
    return sorted((home.path / "state/backups").glob("*"))


@pytest.mark.parametrize("engine", ["sqlite", POSTGRES])
def test_a_backup_gives_a_new_home_on_either_engine_the_same_store(plant, engine, request, tmp_path):
    old, file = plant.home, tmp_path / "it's a backup"
    old.ok("erase", "parts", stdin="PRT-0003")
    assert old.ok("backup", str(file))["bytes"] == file.stat().st_size and stat.S_IMODE(file.stat().st_mode) == 0o600
    new = home_on(engine, request, tmp_path / "new")
    assert new.refusal("restore", str(file)) == "key_changed"
    shutil.copytree(old.path, new.path, ignore=shutil.ignore_patterns("state"), dirs_exist_ok=True)

    restored = new.ok("restore", str(file))
    told = dict.fromkeys(("outbox", "counters"))
    assert contents(new) | told == contents(old) | told and new.graph() == old.graph()
    assert new.sql("SELECT commit_number, operation FROM outbox") == [(3, "reset")]
    assert (restored["undone"], restored["audit_head"]) == (None, old.ok("audit", "verify")["head"])
    plant.parts.append(part(4))
    assert counts(new.ingest("parts")) == {"created": 1, "unchanged": 3}
    new.ok("audit", "verify", "--head", restored["audit_head"])
    assert backups(new) == []


def test_a_restore_replaces_only_when_told_keeps_the_old_store_and_says_what_comes_back(plant):
    home = plant.home
    file = home.ok("backup")["file"]
    erasure = home.ok("erase", "parts", stdin="PRT-0001")["erasure_id"]
    home.ok("token", "revoke", "reader")
    home.ok("legal-hold", "place", "parts")
    home.ok("revoke", "parts")
    before, graph = contents(home), home.graph()
    undone = {"audit_entries": 4, "erasures": [erasure], "revoked_tokens": ["reader"], "rekeyed": False}
    undone |= {"revoked_approvals": ["parts"], "legal_holds": ["parts"]}

    assert home.refusal("restore", file) == "already_exists"
    assert home.ok("restore", file, "--dry-run", "--replace")["undone"] == undone
    assert contents(home) == before

    done = home.run("restore", file, "--replace")
    assert done.exit_status == 0 and erasure in done.stdout and "reader" in done.stdout
    assert "Valve 1" in titles(home) and home.sql("SELECT commit_number, operation FROM outbox") == [(3, "reset")]
    newest = home.ok("audit", "list")["entries"][0]
    assert (newest["event"], newest["detail"]) == ("restored", {"undone": undone})
    home.ok("audit", "verify")
    home.ok("restore", str(backups(home)[-1]), "--replace")
    assert home.graph() == graph


def test_a_bad_backup_or_a_failure_loses_nothing(plant, tmp_path, monkeypatch):
    home, file = plant.home, tmp_path / "backup"
    home.ok("backup", str(file))
    whole, before = file.read_bytes(), contents(home)
    assert home.refusal("backup", str(file)) == "already_exists" and file.read_bytes() == whole
    assert home.refusal("backup", str(tmp_path / "no/folder")) == "write_failed"
    for bad in (b"", b"text", whole[: len(whole) // 2], whole[:-1], whole.replace(b"Valve 2", b"Valve 9"), whole * 2):
        file.write_bytes(bad)
        assert home.refusal("restore", str(file), "--replace") == "invalid_request"
    assert home.refusal("restore", str(tmp_path), "--replace") == "not_found"
    assert backups(home) == []

    file.write_bytes(whole)
    with home.gateway() as other, other.database.lock("connection.parts"):
        assert home.refusal("restore", str(file), "--replace") == "run_in_progress"
    monkeypatch.setattr(backing_up, "copy_tables", no_room)
    assert home.refusal("restore", str(file), "--replace") == "store_unavailable"
    assert contents(home) == before


def no_room(*_):
    raise Refusal(Code.STORE_UNAVAILABLE, "No room.")


@pytest.mark.parametrize("plant", ["sqlite"], indirect=True)
def test_a_damaged_store_is_set_aside(plant):
    home, graph = plant.home, plant.home.graph()
    file = home.ok("backup")["file"]
    home.store.write_bytes(b"not a database" * 100)
    assert home.refusal("restore", file) == "already_exists"
    assert Path(home.ok("restore", file, "--replace")["replaced"]).read_bytes() == b"not a database" * 100
    assert home.graph() == graph


def damage_one_table(home):
    home.sql("PRAGMA wal_checkpoint(TRUNCATE)")
    ((size,),), ((page,),) = home.sql("PRAGMA page_size"), home.sql(ROOT_PAGE)
    # In this process, closing the file would drop SQLite's locks on it.
    where = [f"of={home.store}", f"bs={size}", f"seek={page - 1}"]
    subprocess.run(["dd", "if=/dev/zero", *where, "count=1", "conv=notrunc", "status=none"], check=True)


@pytest.mark.parametrize("plant", ["sqlite"], indirect=True)
def test_a_running_gateway_turns_to_the_store_that_replaced_a_damaged_one(plant):
    home, token = plant.home, plant.home.ok("token", "create", "second", "--role", "viewer")["token"]
    with home.gateway() as running:

        def totals():
            return {query_graph(running, OWNER, QueryRequest(route=each)).total for each in ("store", "working_set")}

        assert totals() == {4} and authenticate(running, token)
        file = home.ok("backup")["file"]
        damage_one_table(home)
        assert "damaged" in home.ok("restore", file, "--replace")["replaced"]
        home.ok("token", "revoke", "second")
        home.ok("erase", "parts", stdin="PRT-0003")
        assert totals() == {3}
        with pytest.raises(Refusal, match="token"):
            authenticate(running, token)
        with running.database.write() as store:
            store.note("written", 7)
    assert home.sql("SELECT value FROM counters WHERE name = 'written'") == [(7,)]


@pytest.mark.parametrize("plant", ["sqlite"], indirect=True)
def test_no_write_succeeds_on_a_file_that_is_no_longer_the_store(plant, tmp_path):
    with plant.home.gateway() as running:
        with pytest.raises(Refusal, match="replaced"), running.database.write() as store:
            store.note("written", 7)
            plant.home.store.rename(tmp_path / "elsewhere")
        with pytest.raises(Refusal) as caught, running.database.read():
            pass
    assert caught.value.code is Code.STORE_UNAVAILABLE and not plant.home.store.exists()


@pytest.mark.parametrize("plant", ["sqlite"], indirect=True)
def test_a_damaged_store_stays_in_place_during_a_run(plant):
    home, file = plant.home, plant.home.ok("backup")["file"]
    with home.gateway() as running, running.database.lock("connection.parts"):
        damage_one_table(home)
        assert home.refusal("restore", file, "--replace") == "run_in_progress"
    assert home.sql("SELECT count(*) FROM contributions") == [(4,)]


@servers
@pytest.mark.parametrize("plant", ["sqlite"], indirect=True)
def test_a_move_keeps_every_row_and_leaves_no_second_store_in_use(plant, postgres_server, monkeypatch, tmp_path):
    home = plant.home
    home.ok("erase", "parts", stdin="PRT-0003")
    before, head = contents(home), home.ok("audit", "verify")["head"]
    assert home.refusal("move") == "invalid_config"
    with home.gateway() as still_running:
        still_running.keyring()
        occupied = Home(tmp_path / "other", postgres=postgres_server)
        occupied.ok("token", "create", "theirs", "--role", "viewer")
        home.environ = home.environ | {URL: "env://STORE_URL", "STORE_URL": occupied.url}
        assert home.refusal("move") == "already_exists"

        home.environ["STORE_URL"] = postgres_server.new_database(migrated=False)
        with monkeypatch.context() as patch:
            patch.setattr(backing_up, "copy_tables", no_room)
            assert home.refusal("move") == "store_unavailable"
        assert "graphwarden move" in home.run("ingest", "parts").stderr
        still_running.keyring()

        assert home.ok("move")["audit_head"] == head
        with pytest.raises(Refusal, match="has moved"):
            still_running.keyring()
    assert contents(home) == before and b"Valve" not in home.store.read_bytes()
    assert counts(plant.ingest()) == {"unchanged": 3}
    home.ok("audit", "verify", "--head", head)
    assert home.refusal("move") == "not_initialised"
    del home.environ[URL]
    assert home.refusal("status") == "not_initialised"


@servers
@pytest.mark.parametrize("plant", ["postgresql"], indirect=True)
def test_an_upgrade_on_postgresql_and_backups_of_the_tables_that_it_adds(plant, tmp_path):
    old, release, graph = plant.home, Release(tmp_path), plant.home.graph()
    release.add_migration()
    home = release.adopt(old)
    earlier = home.ok("upgrade")["backup"]
    assert f"format-{REVISION}" in earlier and home.sql("SELECT * FROM alembic_version") == [(NEXT_REVISION,)]
    home.sql("INSERT INTO notes VALUES ('kept')")
    later = home.ok("backup")["file"]
    assert home.ok("restore", later, "--replace")["rows"]["notes"] == 1

    assert [old.refusal("status"), old.refusal("restore", earlier, "--replace")] == ["store_too_new"] * 2
    old.environ["STORE_URL"] = old.postgres.new_database(migrated=False)
    assert old.refusal("restore", later) == "store_too_new"
    old.ok("restore", earlier)
    assert old.graph() == graph
