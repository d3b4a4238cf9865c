"""The file is shared with its users, and has typed tables."""

import os
import signal
import sys

import pytest

from policy.errors import Code
from policy.outward.elements import Changes
from tests.sinks.contract.operations import assert_holds
from tests.sinks.contract.samples import edge, node
from tests.sinks.opened import mirror_on
from tests.support.callers import refused
from tests.support.home import Home


@pytest.fixture
def opened(target, tmp_path):
    return lambda: mirror_on(tmp_path, "ladybug", target.documents())


def test_a_column_follows_its_values_and_keeps_what_a_user_adds(target, opened):
    a, b = node("a", price=7, box=[1, 2], size=1, Size="S", domain="d"), node("b", price=2**53 + 1, size=2)
    c = node("c", price=7.5, box=[0.5], size="big")
    links = [edge(a, b, weight=1), edge(c, a, weight=0.5)]
    with opened() as mirror:
        mirror.load("parts", iter([[a, b]]), iter([links[:1]]))
        target.run("""
            ALTER TABLE Part ADD seen DATE; MATCH (n:Part) SET n.seen = date('2024-02-29');
            CREATE REL TABLE LIKES (FROM Part TO Part); MATCH (n:Part {size_2: 1}) CREATE (n)-[:LIKES]->(n)
        """)
        mirror.apply(Changes("parts", [], [a, c], [(c.id, c.type)], links[1:]))
        assert_holds(mirror, [a, b, c, *links])
    columns = "n.price, n.price_int64, n.box, n.Size, n.size_2, n.size_string, n.domain_, n.seen IS NULL"
    assert target.read(f"MATCH (n:Part) RETURN {columns} ORDER BY n.size_2") == [
        [7.0, None, [1.0, 2.0], "S", 1, None, "d", False],
        [None, 2**53 + 1, None, None, 2, None, None, False],
        [7.5, None, [0.5], None, None, "big", None, True],
    ]
    assert target.read("MATCH ()-[r:USES]->() RETURN sum(r.weight)") == [[1.5]]
    assert target.read("MATCH ()-[r:LIKES]->() RETURN count(r)") == [[1]]


def test_the_default_pool_grows_for_wide_records_and_one_that_is_set_does_not(target, opened, tmp_path):
    a, b = (node(name, **{f"p{number}": number for number in range(1500)}) for name in "ab")
    with opened() as mirror:
        mirror.load("parts", iter([[node("c", "Site")], [a]]), iter([]))
        mirror.apply(Changes("parts", [node("c").id], [b]))
        assert_holds(mirror, [a, b])
    small = {"db_path": str(tmp_path / "small.lbug"), "buffer_pool_mib": 256}
    with mirror_on(tmp_path, "ladybug", {"connection_profile_ref": small}) as mirror:
        refusal = refused(mirror.load, "parts", iter([[a]]), iter([]))
    assert (refusal.code, "Raise `buffer_pool_mib`" in refusal.hint) == (Code.SINK_ERROR, True)


@pytest.mark.skipif(sys.platform != "linux", reason="only Linux can tell that a reader is there")
def test_it_does_not_write_under_a_reader_but_compares_beside_one(target, opened):
    a = node("a")
    with opened() as mirror:
        mirror.load("parts", iter([[a]]), iter([]))
        before = target.path.read_bytes()
        with target.connected(read_only=True):
            mirror.check()
            assert_holds(mirror, [a])
            refusal = refused(mirror.clear, "parts")
    assert (refusal.code, "Another process" in refusal.message) == (Code.SINK_UNAVAILABLE, True)
    assert target.path.read_bytes() == before


def test_a_writer_killed_in_a_load_leaves_a_file_that_opens_and_loads(target, opened):
    nodes = [node(number, title=str(number)) for number in range(50)]

    def edges_of(mirror):
        yield [edge(*nodes[:2])]
        mirror._session.call("add_nodes", [])  # The process has then taken those.
        os.kill(mirror._session._process.pid, signal.SIGKILL)
        yield [edge(*nodes[1:3])]

    with opened() as mirror:
        assert refused(mirror.load, "parts", iter([nodes]), edges_of(mirror)).code is Code.SINK_ERROR
    assert len(list(target.path.parent.iterdir())) > 1, "it left no log"
    assert len(target.census().nodes) == 50
    with opened() as mirror:
        mirror.clear("parts")
        mirror.load("parts", iter([nodes[:2]]), iter([]))
        assert_holds(mirror, nodes[:2])
    assert list(target.path.parent.iterdir()) == [target.path]
    assert target.path.stat().st_mode & 0o777 == 0o600


@pytest.mark.parametrize(("name", "says"), [("notes.txt", "not a Ladybug database"), ("gone/a.lbug", "does not exist")])
def test_a_wrong_path_is_refused_without_being_shown_or_changed(tmp_path, name, says):
    (tmp_path / "notes.txt").write_text("notes")
    with mirror_on(tmp_path, "ladybug", {"connection_profile_ref": {"db_path": str(tmp_path / name)}}) as mirror:
        refusal = refused(mirror.clear, "parts")
    assert refusal.code is Code.SINK_UNAVAILABLE and says in refusal.message
    assert tmp_path.name not in refusal.message + refusal.hint
    assert (tmp_path / "notes.txt").read_text() == "notes"


@pytest.mark.parametrize("link", [os.link, os.symlink])
def test_a_source_s_file_is_no_mirror_under_any_name(target, tmp_path, link):
    target.path.write_bytes(b"")
    link(target.path, other := tmp_path / "other.lbug")
    home = Home(tmp_path)
    home.declare_graph("plant", target)
    home.declare_sink("mirror", "ladybug", {"connection_profile_ref": {"db_path": str(other)}}, {"sources": ["plant"]})
    assert home.run("sink", "propose", "mirror", "--json").code == Code.SOURCE_IS_READ_ONLY
