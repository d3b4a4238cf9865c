import stat

from alembic.autogenerate import compare_metadata
from alembic.migration import MigrationContext
from sqlalchemy import create_engine

from gateway.store import tables
from tests.support.home import Home


def layout(connection):
    """What Alembic's comparison leaves out: the order of columns and keys, and which tables have a rowid."""
    listed = connection.exec_driver_sql("SELECT name, wr FROM pragma_table_list WHERE schema = 'main'").all()
    return {
        name: (without_rowid, connection.exec_driver_sql(f"PRAGMA table_info({name})").all())
        for name, without_rowid in listed
        if name != "alembic_version"
    }


def test_the_migrations_build_exactly_the_declared_tables(tmp_path):
    home = Home(tmp_path)
    migrated, declared = create_engine(f"sqlite:///{home.store}"), create_engine("sqlite://")
    with migrated.connect() as connection, declared.connect() as fresh:
        tables.metadata.create_all(fresh)
        context = MigrationContext.configure(connection)
        assert context.get_current_revision() == tables.REVISION
        assert compare_metadata(context, tables.metadata) == []
        assert layout(connection) == layout(fresh)
    migrated.dispose()


def test_a_newer_store_is_refused_and_left_as_it_is(plant):
    plant.approve()
    plant.home.sql("UPDATE alembic_version SET version_num = '9999'")
    before = plant.home.store.read_bytes()
    for command in (("ingest", "parts"), ("status",), ("doctor", "parts"), ("init",)):
        assert plant.home.refusal(*command) == "store_too_new"
    assert plant.home.store.read_bytes() == before


def test_a_file_that_is_no_store_is_refused_and_left_as_it_is(tmp_path):
    home = Home(tmp_path)
    home.store.write_bytes(b"not a database" * 100)
    assert home.refusal("status") == "store_unavailable"
    assert home.store.read_bytes() == b"not a database" * 100


def test_the_store_is_private_durable_and_overwrites_what_it_deletes(tmp_path):
    home = Home(tmp_path)
    assert [stat.S_IMODE(path.stat().st_mode) for path in (home.store.parent, home.store)] == [0o700, 0o600]
    with home.gateway() as gateway, gateway.database.read() as connection:
        names = ("journal_mode", "synchronous", "secure_delete")
        assert [connection.exec_driver_sql(f"PRAGMA {name}").scalar() for name in names] == ["wal", 2, 1]
