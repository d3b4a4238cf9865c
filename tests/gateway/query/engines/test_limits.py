"""A query that would run for hours, or fill the machine, is stopped, and the next one is answered."""

from concurrent.futures import ThreadPoolExecutor
from threading import Event
from types import SimpleNamespace

import psutil
import pytest

from connectors.children import send
from gateway.query.engines import worker
from gateway.query.engines.cypher import engine
from gateway.query.engines.index import Index
from gateway.query.rows import Rows
from gateway.query.seen import Seen
from policy import canonical
from policy.errors import Code
from tests.sinks.contract.series import running_series
from tests.support.callers import caller_for, refused, settle
from tests.support.indexes import index_processes
from tests.support.queries import ask

_SIX = " ".join(f"?s{n} ?p{n} ?o{n} ." for n in range(6))
COUNTING = {"cypher": "MATCH (n) RETURN count(*) AS n", "sparql": "SELECT (COUNT(*) AS ?n) { ?s a type:Part }"}
ENDLESS = {
    "cypher": f"MATCH {', '.join(f'(n{n})' for n in range(9))} WHERE {' + '.join(f'n{n}.number' for n in range(9))} < 0"
    " RETURN count(*)",
    "sparql": f"SELECT (COUNT(*) AS ?n) {{ {_SIX} }}",
}
HUNGRY = {
    "cypher": "RETURN size(range(1, 100000000))",
    "sparql": f"SELECT * {{ {_SIX} }} ORDER BY ?o5",
}


@pytest.fixture(scope="module")
def asked(tmp_path_factory):
    with running_series(tmp_path_factory.mktemp("limits")) as series, series.home.gateway() as gateway:
        for number in range(24):
            series.put(number)
        series.ingest()
        yield series.home, gateway


def _answers(gateway, language):
    return ask(gateway, **{language: COUNTING[language]}).rows == [{"n": 24}]


@pytest.mark.parametrize("language", COUNTING)
def test_time_rows_and_memory(asked, language):
    home, gateway = asked
    settle(home, query_memory_mib=48)
    before = index_processes()
    assert _answers(gateway, language)
    (process,) = index_processes() - before

    refusal = refused(ask, gateway, timeout_seconds=0.6, **{language: ENDLESS[language]})
    assert refusal.code is Code.BUDGET_EXCEEDED and "did not end within 0.6 seconds" in refusal.message
    assert _answers(gateway, language) and process in index_processes()
    assert not psutil.wait_procs(process.children(), 10)[1]

    every = {
        "cypher": "MATCH (a), (b), (c), (d), (e), (f) RETURN a.number, f.number",
        "sparql": f"SELECT * {{ {_SIX} }}",
    }
    answer = ask(gateway, limit=3, **{language: every[language]})
    assert (len(answer.rows), answer.truncated) == (3, True)

    assert "more than 48 MiB" in refused(ask, gateway, **{language: HUNGRY[language]}).message
    assert _answers(gateway, language)


def test_a_slow_sparql_query_holds_up_no_other(asked):
    _, gateway = asked
    assert _answers(gateway, "sparql")
    psutil.wait_procs([fork for process in index_processes() for fork in process.children()], 10)
    with ThreadPoolExecutor() as threads:
        slow = threads.submit(refused, ask, gateway, sparql=ENDLESS["sparql"])
        while not (forks := [fork for process in index_processes() for fork in process.children()]):
            assert not slow.done()
        assert _answers(gateway, "sparql") and not slow.done()
        forks[0].kill()
        assert "crashed or was killed" in slow.result().message


def test_an_index_that_outlasts_its_query_is_built_to_the_end_and_holds_up_no_other_reader(asked, monkeypatch):
    _, gateway = asked
    slow, other = (caller_for(gateway, name, "viewer", groups=["maintenance", name]) for name in ("slow", "other"))
    edges, loads, go_on = Seen.edges, [], Event()

    def held_up(seen):
        loads.append(seen.rights)
        assert len(loads) > 1 or go_on.wait(30)
        return edges(seen)

    monkeypatch.setattr(Seen, "edges", held_up)
    while not loads:
        refused(ask, gateway, slow, sparql=COUNTING["sparql"], timeout_seconds=0.1)
    assert "still being built" in refused(ask, gateway, slow, sparql=COUNTING["sparql"], timeout_seconds=0.1).message
    assert ask(gateway, other, sparql=COUNTING["sparql"]).rows == [{"n": 24}]
    go_on.set()
    assert ask(gateway, slow, sparql=COUNTING["sparql"]).rows == [{"n": 24}]
    assert len(loads) == 2


def test_an_index_that_died_is_built_again(asked):
    _, gateway = asked
    before = index_processes()
    assert ask(gateway, text="valve").total == 24
    (process,) = index_processes() - before
    process.kill()
    assert ask(gateway, text="valve").total == 24


def test_an_index_that_is_too_large_is_refused(asked):
    home, gateway = asked
    settle(home, query_index_mib=1)
    for _ in range(2):
        assert "GRAPHWARDEN_QUERY_INDEX_MIB" in refused(ask, gateway, text="valve").hint
    settle(home)
    assert ask(gateway, text="valve").total == 24


def test_nesting_that_crashes_oxigraph_ends_only_that_query(asked):
    _, gateway = asked
    assert "nested too deeply" in refused(ask, gateway, sparql=f"ASK {'{' * 15_000}{'}' * 15_000}").message
    assert _answers(gateway, "sparql")


def test_rows_that_arrive_too_late_are_not_converted(asked, monkeypatch):
    _, gateway = asked
    outcome, of_values, converted = Index._outcome, Rows.of_values, []

    def just_in_time(index, asker, runner, limits):
        found = outcome(index, asker, runner, limits)
        limits._deadline = 0
        return found

    monkeypatch.setattr(Index, "_outcome", just_in_time)
    monkeypatch.setattr(Rows, "of_values", lambda rows, page: converted.extend(page) or of_values(rows, page))
    assert "did not end within" in refused(ask, gateway, cypher="MATCH (a), (b), (c) RETURN a.number").message
    assert len(converted) < 1000


def test_cypher_stops_making_rows_at_the_deadline_so_that_its_index_is_kept(monkeypatch):
    """Otherwise the process would be ended, and every reader would wait for the index to be built again."""
    graph, made, shown = engine.Graph(2**28), [], engine._shown
    monkeypatch.setattr(engine, "_shown", lambda *value: made.append(value) or shown(*value))
    monkeypatch.setattr(worker, "time", SimpleNamespace(monotonic=lambda: len(made)))
    query = ["UNWIND range(1, 5000) AS n RETURN n", "The query", {}, 5001]
    assert canonical.decode(worker._outcome(graph, query, 600)) == ["time"] and len(made) < 1000


def test_the_memory_of_a_query_is_watched_after_its_caller_has_given_up(asked, monkeypatch):
    home, gateway = asked
    settle(home, query_memory_mib=47)
    before = index_processes()
    assert _answers(gateway, "cypher")
    (process,) = index_processes() - before

    def gives_up(index, asker, runner, limits):
        send(asker, canonical.encode(3600))
        raise limits.out_of_time()

    with monkeypatch.context() as impatient:
        impatient.setattr(Index, "_outcome", gives_up)
        refused(ask, gateway, cypher="RETURN size(range(1, 30000000))")
    assert _answers(gateway, "cypher") and process not in index_processes()
