"""A Ladybug database through the command line."""

import sys

import pytest

from tests.support.graphs import Edges, Graph, Nodes
from tests.support.home import Home

PARTS = Graph(
    [Nodes("Merge", [{"id": i, "set": "DELETE", "unit cost": i / 2} for i in range(5)])],
    [Edges("CREATE", "Merge", "Merge", [(0, 1, {"order": 1}), (0, 1, {"order": 2})])],
)


@pytest.fixture
def home(tmp_path, database):
    database.load(PARTS)
    return Home(tmp_path)


def require_nothing_private(home, database):
    everything = "".join(home.printed).encode() + home.stored_bytes()
    assert not [text for text in database.private if text.encode() in everything]


def test_keywords_as_names_come_in_and_the_file_is_untouched(home, database):
    before = database.path.read_bytes()
    query = "MATCH (m:Merge) WHERE m.`set` = 'DELETE' AND m.id < 3 RETURN m LIMIT 10"
    home.declare_graph("plant", database, {"labels": {"Merge": {"query": query}}})
    home.approve("plant")
    assert home.ingest("plant")["created"] == 3
    nodes, edges = home.graph()
    assert sorted(node["properties"]["unit cost"] for node in nodes) == [0, 0.5, 1]
    assert sorted(edge["properties"]["order"] for edge in edges) == [1, 2]
    assert {file: file.read_bytes() for file in database.path.parent.iterdir()} == {database.path: before}
    require_nothing_private(home, database)


@pytest.mark.parametrize(
    "query",
    [
        "LOAD FROM '{0}/rows.csv' (header=true) MATCH (n:Merge) WHERE n.id = id RETURN n LIMIT 5",
        "COPY (MATCH (n:Merge) RETURN n.id LIMIT 5) TO '{0}/rows.csv'",
        "EXPORT DATABASE '{0}/export'",
        "MATCH (n:Merge) RETURN n LIMIT 1; EXPORT DATABASE '{0}/export'",
        "EXPORT DATABASE '{0}/export'; MATCH (n:Merge) RETURN n LIMIT 1",
        "CALL read_csv_serial('{0}/rows.csv') MATCH (n:Merge) RETURN n LIMIT 1",
        "LOAD EXTENSION '{0}/rows.csv'",
    ],
    ids=["load", "copy", "export", "second statement", "first statement", "table function", "extension"],
)
def test_what_read_only_mode_would_run_is_refused(home, database, tmp_path, query):
    folder = tmp_path / "beside"
    folder.mkdir()
    (folder / "rows.csv").write_text("id\n1\n")
    home.declare_graph("plant", database, {"labels": {"Merge": {"query": query.format(folder)}}})
    assert home.refusal("propose", "plant") == home.refusal("discover", "plant") == "query_rejected"
    assert {file.name: file.read_text() for file in folder.iterdir()} == {"rows.csv": "id\n1\n"}
    assert str(folder) not in "".join(home.printed)


def test_a_live_writer_stores_and_deletes_nothing(home, database):
    home.declare_graph("plant", database)
    home.approve("plant")
    home.ingest("plant")
    before = home.tables()
    with database.writing("MATCH (n:Merge) WHERE n.id = 4 DELETE n"):
        assert home.refusal("ingest", "plant") == "incomplete_read"
    assert home.tables() == before
    assert home.ingest("plant")["deleted"] == 1
    require_nothing_private(home, database)


def test_typed_values_are_stored_whole(home, database):
    database.clear()
    database.run(
        "CREATE NODE TABLE Pump(id UUID PRIMARY KEY, due DATE, cycle INTERVAL, cost DECIMAL(9, 2), turns INT128);"
        "CREATE (:Pump {id: gen_random_uuid(), due: date('12020-01-02'), cycle: interval('14 months 1 us'),"
        " cost: CAST('1.10' AS DECIMAL(9, 2)), turns: CAST('100000000000000000000001' AS INT128)})"
    )
    home.declare_graph("plant", database, {"property_allowlist": ["due", "cycle", "cost", "turns"]})
    home.approve("plant")
    home.ingest("plant")
    ((pump,), _) = home.graph()
    assert pump["properties"] == {
        "due": "+12020-01-02",
        "cycle": "P14M0DT0.000001S",
        "cost": "1.10",
        "turns": 10**23 + 1,
    }


@pytest.mark.parametrize("db_path", ["", "private.lbug", ":memory:", "file:///private.lbug", "/private\0", 7], ids=repr)
def test_a_path_that_is_not_absolute_is_refused_unrepeated(home, database, db_path):
    home.declare_graph("plant", database, connection_profile_ref=home.secret("other.json", {"db_path": db_path}))
    assert home.refusal("discover", "plant") == "invalid_profile"
    assert "`db_path`" in home.printed[-2] and "private" not in home.printed[-2]


@pytest.mark.parametrize("key", ["auth_profile_ref", "tls_profile_ref"])
def test_a_reference_with_no_use_is_refused(home, database, key):
    home.declare_graph("plant", database, **{key: home.secret("other.json", {})})
    assert home.refusal("discover", "plant") == "invalid_config"


def test_a_missing_extra_is_named(home, database, monkeypatch):
    monkeypatch.setitem(sys.modules, "ladybug", None)
    monkeypatch.delitem(sys.modules, "connectors.sources.graphs.ladybug.engine", raising=False)
    home.declare_graph("plant", database)
    assert home.refusal("discover", "plant") == "invalid_config"
    assert "extra `ladybug`" in home.printed[-2]
