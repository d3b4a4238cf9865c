"""What reaches the store, through the command line."""

import pytest

from tests.support.home import Home

pytestmark = pytest.mark.servers


@pytest.fixture
def home(tmp_path):
    return Home(tmp_path)


@pytest.mark.parametrize("write", ["SET n.title = 'x'", "DETACH DELETE n"])
def test_a_write_in_a_policys_query_leaves_the_source_unchanged(server, home, write):
    before = server.dump()
    home.declare_graph("plant", server, {"labels": {"Part": {"query": f"MATCH (n:Part) {write} RETURN n LIMIT 9"}}})
    assert home.refusal("propose", "plant") == home.refusal("ingest", "plant") == "query_rejected"
    assert server.dump() == before


def test_a_policys_query_narrows_what_is_stored(server, home):
    before = server.dump()
    home.declare_graph(
        "plant", server, {"labels": {"Part": {"query": "MATCH (n:Part) WHERE n.id < 3 RETURN n LIMIT 9"}}}
    )
    home.approve("plant")
    assert home.ingest("plant")["created"] == 3
    assert [edge["properties"] for edge in home.graph()[1]] in (
        [{"count": 2}, {"count": 3}],
        [{"count": 3}, {"count": 2}],
    )
    assert server.dump() == before


@pytest.mark.parametrize(
    ("hiding", "remedy"),
    [
        ("REVOKE SELECT ON {} FROM reader", "GRANT SELECT ON {} TO reader"),
        (
            "ALTER TABLE {0} ENABLE ROW LEVEL SECURITY; CREATE POLICY few ON {0} USING (false)",
            "ALTER ROLE reader BYPASSRLS",
        ),
    ],
    ids=["no-select", "row-security"],
)
@pytest.mark.parametrize("label", ["Site", "USES"])
def test_what_the_role_cannot_see_is_not_taken_for_deleted(server, home, label, hiding, remedy):
    table = f'{server.graph}."{label}"'
    with server.reader() as login:
        home.declare_graph("plant", server, auth_profile_ref=home.secret("reader.json", login))
        home.approve("plant")
        assert home.ingest("plant")["created"] == 8
        stored = home.tables()
        server.sql(hiding.format(table))
        refused = home.run("ingest", "plant", "--json")
        assert (refused.code, f"`{label}`" in refused.stdout) == ("incomplete_discovery", True)
        assert home.tables() == stored
        server.sql(remedy.format(table))
        assert home.ingest("plant")["unchanged"] == 8
    said = "".join(home.printed).encode() + home.stored_bytes()
    assert not [text for text in server.private if text.encode() in said]
