"""Opening a database, and reading it beside a real writer in another process."""

import os
import random
import shutil

import pytest

from policy.errors import Code, Refusal
from policy.graphs.scans import NodeSet, Outgoing
from tests.support.graphs import Edges, Graph, Nodes
from tests.support.ladybug_reads import LIMITS, meter, opened, refused, rows, scan_of

COUNT = 3000
SCAN = scan_of("Part", "id", "title", outgoing=(Outgoing("USES", NodeSet("Part"), ("id",)),))
WRITE = "MATCH (n:Part) WHERE n.id % 2 = 0 DETACH DELETE n"


@pytest.fixture
def path(database):
    parts = Nodes("Part", [{"id": i, "title": f"Valve number {i}"} for i in range(COUNT)])
    database.load(Graph([parts], [Edges("USES", "Part", "Part", [(i, i // 2, {}) for i in range(COUNT)])]))
    return database.path


def files(folder):
    return folder.stat().st_mtime_ns, {file: (file.stat().st_mtime_ns, file.read_bytes()) for file in folder.iterdir()}


def require_refused_untouched(path, code, saying):
    before = files(path.parent)
    with opened(path) as engine, refused(code, saying):
        engine.catalog(meter())
    assert files(path.parent) == before


def test_a_read_creates_and_changes_no_file(path):
    before = files(path.parent)
    with opened(path) as engine:
        assert len(rows(engine, SCAN)) == COUNT
        assert files(path.parent) == before
    assert files(path.parent) == before


def test_a_missing_file_is_not_created(database):
    require_refused_untouched(database.path.with_name("other"), Code.SOURCE_UNAVAILABLE, "no file")


@pytest.mark.parametrize("make", [os.mkdir, os.mkfifo], ids=["folder", "pipe"])
def test_only_a_file_is_opened(tmp_path, make):
    make(tmp_path / "graph")
    with opened(tmp_path / "graph") as engine, refused(Code.SOURCE_UNAVAILABLE, "not a file"):
        engine.catalog(meter())


@pytest.mark.parametrize("content", [b"", b"id,title\n", b"SQLite format 3\0" * 999], ids=["empty", "short", "long"])
def test_a_file_that_is_no_database_is_refused(database, content):
    database.path.write_bytes(content)
    require_refused_untouched(database.path, Code.SOURCE_UNAVAILABLE, "not a Ladybug database")


@pytest.mark.parametrize("version", [1, 999])
def test_another_storage_version_is_refused(database, version):
    stored = database.path.read_bytes()
    database.path.write_bytes(stored[:4] + version.to_bytes(8, "little") + stored[12:])
    require_refused_untouched(database.path, Code.SOURCE_UNAVAILABLE, "storage version")


def test_a_log_that_a_killed_writer_left_is_refused_until_its_owner_merges_it(database, path):
    with database.writing(WRITE) as process:
        process.kill()
    link = path.with_name("current")
    link.symlink_to(path)
    for name in (path, link):
        require_refused_untouched(name, Code.INCOMPLETE_READ, "write-ahead log")
    database.run("CHECKPOINT")
    with opened(link) as engine:
        assert len(rows(engine, SCAN)) == COUNT // 2


@pytest.mark.parametrize("statement", [WRITE, "RETURN 1"], ids=["busy", "idle"])
def test_a_live_writer_is_noticed(database, path, statement):
    with database.writing(statement):
        require_refused_untouched(path, Code.INCOMPLETE_READ, "open for writing")


@pytest.mark.parametrize("pages_read", [0, 1, 3], ids=["after discovery", "in the scan", "after the last page"])
@pytest.mark.parametrize("stays", [True, False], ids=["stays", "leaves"])
def test_a_writer_is_never_locked_out_and_ends_the_read(database, path, pages_read, stays):
    with opened(path) as engine:
        engine.catalog(meter())
        pages = engine.scan(SCAN, LIMITS, meter())
        for _ in range(pages_read):
            next(pages)
        with database.writing(WRITE) as process:
            if not stays:
                process.communicate()
            with refused(Code.INCOMPLETE_READ, "open for writing" if stays else "changed"):
                list(pages)


def test_a_write_to_a_partition_ends_the_read(database):
    database.run("CREATE NODE TABLE H(id INT64 PRIMARY KEY, k INT64) PARTITION BY HASH(k) PARTITIONS 2")
    database.run("UNWIND range(1, 4) AS i CREATE (:H {id: i, k: i})")
    with opened(database.path) as engine:
        engine.catalog(meter())
        with database.writing("MATCH (n:H) DELETE n"):
            pass
        with refused(Code.INCOMPLETE_READ, "changed"):
            rows(engine, scan_of("H_p0", "id"))


@pytest.mark.parametrize("change", ["removed", "replaced"])
def test_a_file_that_goes_ends_the_read(path, change):
    copy = shutil.copy2(path, path.with_name("copy"))
    with opened(path) as engine:
        engine.catalog(meter())
        path.unlink() if change == "removed" else copy.replace(path)
        with refused(Code.INCOMPLETE_READ, "changed"):
            rows(engine, SCAN)


@pytest.mark.parametrize("seed", range(4))
def test_a_damaged_file_is_a_refusal_and_no_crash(path, seed):
    stored = path.read_bytes()
    kept = 4096 * (1 + seed)
    path.write_bytes(stored[:kept] + random.Random(seed).randbytes(len(stored) - kept))
    with opened(path) as engine, pytest.raises(Refusal):
        rows(engine, SCAN)
