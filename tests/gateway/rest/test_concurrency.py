from concurrent.futures import ThreadPoolExecutor

import httpx
import pytest

from gateway.rest.workers import THREADS_PER_LANE
from tests.gateway.rest.served import refusal, serving, stalled, until
from tests.support.home import Home
from tests.support.parts import part, parts_server, policy

MANY = [f"many-{number}" for number in range(THREADS_PER_LANE + 1)]


@pytest.fixture(scope="module")
def source():
    with parts_server([part(number) for number in range(5)]) as server:
        yield server


@pytest.fixture(scope="module")
def api(source, tmp_path_factory):
    home = Home(tmp_path_factory.mktemp("rest"))
    for name in ("twice", "left", *MANY):
        home.declare(name, source, policy())
    with serving(home) as served:
        yield served


def test_a_second_run_of_a_connection_is_refused_while_the_first_goes_on(api, source):
    api.admin.approve("twice")
    with ThreadPoolExecutor() as pool, stalled(source) as waiting:
        first = pool.submit(api.admin.ok, "POST", "/v1/connections/twice/runs")
        until(lambda: waiting)
        assert api.admin.refusal("POST", "/v1/connections/twice/runs") == (409, "run_in_progress")
        assert api.home.refusal("ingest", "twice") == "run_in_progress"
        assert [run["status"] for run in api.admin.ok("GET", "/v1/runs?connection=twice")["runs"]] == ["running"]
    assert first.result()["created"] == 5


def test_a_run_outlives_its_client(api, source):
    api.admin.approve("left")
    with stalled(source) as waiting:
        with pytest.raises(httpx.ReadTimeout):
            api.admin.post("/v1/connections/left/runs", timeout=httpx.Timeout(60, read=0.5))
        until(lambda: waiting)
    until(lambda: api.admin.ok("GET", "/v1/runs?connection=left")["runs"][0]["status"] == "committed")


def test_reads_and_decisions_get_through_while_runs_and_reviews_fill_their_lanes(api, source):
    proposals = [f"/v1/proposals/{api.admin.approve(name)['proposal_id']}" for name in MANY]
    with ThreadPoolExecutor(2 * len(MANY)) as pool, stalled(source) as waiting:
        revoked = pool.submit(api.admin.post, f"/v1/connections/{MANY[0]}/runs")
        until(lambda: waiting)
        runs = [pool.submit(api.admin.ok, "POST", f"/v1/connections/{name}/runs") for name in MANY[1:]]
        reviews = [pool.submit(api.admin.ok, "GET", f"{path}/review") for path in proposals]
        until(lambda: len(waiting) == 2 * THREADS_PER_LANE)

        for path in ("/readyz", "/v1/connections", "/v1/connections/twice/doctor", "/v1/connections/twice/deletions"):
            api.admin.ok("GET", path)
        assert sum(run["status"] == "running" for run in api.admin.ok("GET", "/v1/runs")["runs"]) == THREADS_PER_LANE
        assert api.admin.ok("POST", f"{proposals[0]}/revocation")["status"] == "revoked"
        assert not any(future.done() for future in (revoked, *runs, *reviews))
    assert refusal(revoked.result()) == (409, "not_approved")
    assert [run.result()["created"] for run in runs] == [5] * THREADS_PER_LANE
    assert all(review.result()["mappings"][0]["sample"]["seen"] == 5 for review in reviews)
