"""A read that is made for every request is repeated only after the store has changed, by whatever hand."""

from contextlib import closing
from datetime import UTC, datetime, timedelta
from unittest.mock import patch

import pytest

from gateway.actions.tokens import authenticate
from gateway.store import tokens
from gateway.store.sqlite.database import SqliteDatabase
from policy.errors import Code, Refusal
from tests.support.home import Home


@pytest.fixture
def database(tmp_path):
    with closing(SqliteDatabase(tmp_path / "store.sqlite")) as opened:
        opened.migrate()
        yield opened


def test_it_is_read_again_after_each_commit_of_this_connection_or_another(database):
    reads = []

    def commit_number(store):
        reads.append(store.counter("commit"))
        return reads[-1]

    with closing(SqliteDatabase(database.path)) as other:
        for number, writer in enumerate((database, other, database), 1):
            with writer.write() as store:
                store.advance("commit")
            assert [database.recalled(commit_number) for _ in range(3)] == [number] * 3
    assert reads == [1, 2, 3]


def test_what_was_not_found_takes_no_memory(database):
    assert database.recalled(tokens.find, b"guessed") is None
    with database.read() as store:
        assert store.memory() == {}


def test_a_store_that_was_migrated_meanwhile_is_refused(database):
    database.recalled(tokens.every)
    with closing(SqliteDatabase(database.path)) as other, other.write() as store:
        store.run("UPDATE alembic_version SET version_num = '9999'")
    with pytest.raises(Refusal) as refused:
        database.recalled(tokens.every)
    assert refused.value.code is Code.STORE_TOO_NEW


def test_a_token_expires_with_no_change_to_the_store(tmp_path):
    home = Home(tmp_path)
    secret = home.ok("token", "create", "brief", "--role=viewer", "--expires-in=1h")["token"]
    with home.gateway() as gateway:
        assert authenticate(gateway, secret).name == "brief"
        with patch.object(tokens, "datetime") as clock, pytest.raises(Refusal) as refused:
            clock.now.return_value = datetime.now(UTC) + timedelta(hours=2)
            authenticate(gateway, secret)
    assert refused.value.code is Code.UNAUTHENTICATED
