import shutil
from contextlib import closing

import pytest
from pydantic import ValidationError

from connectors.sources.tables.engine import Since
from connectors.sources.tables.sql.profiles import SqlConnection
from policy import typed
from policy.errors import Refusal
from tests.support.home import Home


def test_values_of_another_type_are_kept_and_text_among_them_is_declared(sqlite):
    sqlite.run("""CREATE TABLE t (blank INTEGER, n INTEGER, b BOOLEAN, d DATE, anything);
        INSERT INTO t VALUES ('', 'ask Jane', 't', '0000-00-00', x'00'), (1, 2, 'False', '2024-02-30', 1.5)""")
    with sqlite.opened() as opened:
        assert opened.rows("t") == [(None, "ask Jane", True, "0000-00-00", b"\0"), (1, 2, False, "2024-02-30", 1.5)]
        columns = opened.catalog.tables["t"].columns
    assert [name for name, kinds in columns.items() if "string" in kinds] == ["n", "d", "anything"]


def test_a_blob_shows_the_guard_its_keys_or_makes_its_column_one_of_bytes(sqlite, tmp_path):
    sqlite.run("CREATE TABLE t (id INTEGER PRIMARY KEY, settings JSON, packed JSONB, extra TEXT, size INTEGER)")
    blob, binary = b'{"surname": "Zqxwv", "size": 3}', b"\xcc\x0e\x77surname\x57Zqxwv"
    sqlite.insert("t", [(1, blob, binary, blob, blob)])
    with sqlite.opened() as opened:
        assert opened.rows("t") == [(1, {"surname": "Zqxwv", "size": 3}, binary, blob, blob)]
    home = Home(tmp_path)
    home.declare_graph("plant", sqlite)
    home.approve("plant")
    home.ingest("plant")
    [node] = home.graph()[0]
    assert list(node["properties"]) == ["settings"] and b"Zqxwv" not in home.stored_bytes()


def test_a_schema_may_use_the_json_functions(sqlite):
    sqlite.run("""CREATE TABLE t (body TEXT, size INTEGER AS (json_extract(body, '$.size')));
        CREATE INDEX sizes ON t (json_extract(body, '$.size')); INSERT INTO t VALUES ('{"size": 3}');
        CREATE VIEW v AS SELECT size, json_type(body) FROM t""")
    with sqlite.opened({"entities": {"v": {}}}) as opened:
        assert opened.rows("v") == [(3, "object")]


def test_a_watermark_never_leaves_out_what_it_cannot_compare(sqlite):
    sqlite.run("""CREATE TABLE t (id INTEGER, at DATETIME, n TEXT);
        INSERT INTO t VALUES (1, '2020-01-01 00:00', '9'), (2, 1700000000, '10'), (3, 'soon', '100')""")
    with sqlite.opened() as opened:
        assert opened.rows("t", "id", since=Since("at", typed.date(2024, 1, 1))) == [(2,), (3,)]
        assert {(2,), (3,)} <= set(opened.rows("t", "id", since=Since("n", 9.5)))


def test_generated_columns_count_and_the_parts_of_an_index_do_not(sqlite):
    sqlite.run("""CREATE TABLE t (id INTEGER PRIMARY KEY AUTOINCREMENT, twice INTEGER AS (id * 2), x REFERENCES gone);
        CREATE VIRTUAL TABLE words USING fts5(body); INSERT INTO t (id) VALUES (4)""")
    with sqlite.opened() as opened:
        assert (list(opened.catalog.tables), opened.rows("t")) == (["t"], [(4, 8, None)])
        assert not opened.catalog.tables["t"].foreign_keys


def test_the_file_is_left_as_it_was(sqlite):
    sqlite.run("PRAGMA journal_mode = DELETE; CREATE TABLE t (id); INSERT INTO t VALUES (1)")
    before = sqlite.path.read_bytes()
    with sqlite.opened() as opened:
        assert opened.rows("t") == [(1,)] and "WAL" in opened.catalog.notes[0]
    assert (sqlite.path.read_bytes(), list(sqlite.path.parent.iterdir())) == (before, [sqlite.path])


def test_a_checkpoint_or_a_rename_leaves_the_snapshot_whole_and_a_copy_over_it_is_noticed(sqlite):
    other = sqlite.path.with_name("other.db")
    sqlite.run("CREATE TABLE t (id); INSERT INTO t VALUES (1)")
    shutil.copy(sqlite.path, other)
    with closing(sqlite.connect()) as writer:
        writer.execute("CREATE TABLE grown AS SELECT zeroblob(100000) AS filling")
        with sqlite.opened() as opened:
            assert opened.catalog.tables
            writer.executescript("DELETE FROM t; PRAGMA wal_checkpoint")
            assert opened.rows("t") == [(1,)]
    with sqlite.opened() as opened:
        assert opened.rows("t") == []
        shutil.copy(other, sqlite.path)
        with pytest.raises(Refusal, match="overwritten"):
            opened.rows("t")
    with sqlite.opened() as opened:
        assert opened.catalog.tables
        other.replace(sqlite.path)
        assert opened.rows("t") == [(1,)]


def _a_store(sqlite):
    shutil.copy(Home(sqlite.path.parent, postgres=False).store, sqlite.path)


@pytest.mark.parametrize(
    ("spoil", "cause"),
    [
        (lambda sqlite: sqlite.path.unlink(), "no such file"),
        (lambda sqlite: (sqlite.path.unlink(), sqlite.path.mkdir()), "not a regular file"),
        (lambda sqlite: sqlite.path.write_text("id,title\n" * 50), "not a database"),
        (lambda sqlite: sqlite.path.write_bytes(sqlite.path.read_bytes()[:4096]), "damaged"),
        (lambda sqlite: sqlite.run("INSERT INTO t VALUES (CAST(x'7137ff' AS TEXT))"), "not UTF-8"),
        (_a_store, "own store"),
    ],
)
def test_a_file_that_cannot_be_read_is_refused_with_the_cause_alone(sqlite, spoil, cause):
    sqlite.run("CREATE TABLE t (title TEXT)")
    spoil(sqlite)
    with pytest.raises(Refusal, match=cause) as raised, sqlite.opened() as opened:
        opened.rows("t")
    assert "q7" not in str(raised.value.args) and raised.value.__context__ is None


@pytest.mark.parametrize("uri", ["sqlite:///data/a b.db", " SQLite:////data/a%20b.db\n", "sqlite3:///data//a b.db"])
def test_the_usual_spellings_name_one_file(uri):
    assert SqlConnection(uri=uri).path == "/data/a b.db"


@pytest.mark.parametrize(
    "uri",
    ["sqlite://a.db", "sqlite:///./a.db", "sqlite:///:memory:", "sqlite:///a?mode=rw", "/a.db", "mysql://h/d"],
)
def test_other_addresses_are_refused(uri):
    with pytest.raises(ValidationError, match="must read"):
        SqlConnection(uri=uri)


@pytest.mark.parametrize(
    "schema",
    [
        "CREATE VIEW v AS SELECT printf('%.*c', size, 'x') AS body FROM t",
        """CREATE VIEW w AS SELECT "FORMAT" ('%.*c', size, 'x') AS body FROM t; CREATE VIEW v AS SELECT * FROM w""",
        "ALTER TABLE t ADD body AS (printf('%.*c', size, 'x')); ALTER TABLE t RENAME TO v",
    ],
    ids=["view", "view of a view", "generated column"],
)
def test_a_formatted_text_past_the_bound_is_refused_and_never_read_as_null(sqlite, schema):
    sqlite.run(f"CREATE TABLE t (size INTEGER); INSERT INTO t VALUES (9000); {schema}")
    policy = {"tables": {"v": {}}}
    with sqlite.opened(policy) as opened:
        assert opened.rows("v")[0][-1] == "x" * 9000
    with (
        sqlite.opened(policy, ingest_max_row_bytes=1000) as opened,
        pytest.raises(Refusal, match="ingest_max_row_bytes"),
    ):
        opened.rows("v")


def test_a_short_part_of_a_long_formatted_text_is_read(sqlite):
    sqlite.run("CREATE VIEW v AS SELECT length(printf('%9000s', 'x')) AS size, printf(NULL) AS missing")
    with sqlite.opened(ingest_max_row_bytes=1000) as opened:
        assert opened.rows("v") == [(9000, None)]
