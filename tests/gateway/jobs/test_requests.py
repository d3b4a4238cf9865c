import os
import signal

import pytest

from gateway.rest.waiting import seconds_to_wait
from tests.gateway.jobs.running import bearer, second_pages_held, token_of
from tests.support.graphql_server import Reply
from tests.support.parts import counts, part
from tests.support.waiting import until


def problem(response):
    return response.status_code, response.json()["code"]


def test_a_quick_run_answers_with_its_report_and_a_failed_one_with_its_problem(works):
    name, server = works.approved("quick"), works.server
    report = server.run(name).json()
    assert counts(report) == {"created": 3}
    assert counts(works.home.ingest(name)) == {"unchanged": 3}, "the answer comes after the lock is free"
    works.source.hook = lambda *_: Reply({"errors": [{"message": "qzjx"}]})
    status, code = problem(server.run(name))
    good, bad = server.jobs(connection=name)
    assert (good["state"], good["report"], good["run_id"]) == ("succeeded", report, report["run_id"])
    assert (bad["state"], bad["error"]["code"], status >= 400) == ("failed", code, True)
    assert server.logs("run_finished")[-1]["job_id"] == good["job_id"]
    assert "3 created" in works.home.run("jobs", "list", name).stdout
    assert code in works.home.run("jobs", "show", bad["job_id"]).stdout


def test_a_long_run_answers_202_and_shows_its_progress_to_those_who_may_count(works):
    name, server = works.approved("long"), works.server
    viewer = token_of(works.home, "long-viewer", "--role=viewer")
    with second_pages_held(works.source):
        response = server.run(name, prefer="wait=1")
        job_id = response.json()["job_id"]
        assert (response.status_code, response.headers["location"]) == (202, f"/v1/jobs/{job_id}")
        progress = until(lambda: (now := server.job(job_id)["progress"]) and now["records"] and now)
        assert (progress["phase"], progress["records"]) == ("reading", 2)
        assert works.home.ok("jobs", "show", job_id)["progress"] == progress
        assert server.job(job_id, viewer)["progress"] is None
        assert problem(server.run(name)) == (409, "run_in_progress")
    assert counts(server.ended(job_id)["report"]) == {"created": 3}
    seen = server.job(job_id, viewer)
    assert (seen["state"], seen["report"]) == ("succeeded", None)
    assert works.home.run("jobs", "cancel", job_id).exit_status == 1


def test_a_run_gives_way_to_the_server(works):
    name, server = works.approved("yielding"), works.server
    with second_pages_held(works.source) as waiting:
        job_id = server.submit(name)
        until(lambda: waiting)
        niceness = {pid: os.getpriority(os.PRIO_PROCESS, pid) for pid in server.processes()}
    server.ended(job_id)
    own = niceness.pop(server.process.pid)
    assert set(niceness.values()) == {min(own + 5, 19)}


def test_a_retry_with_the_same_key_gets_the_same_job(works):
    name, server, key = works.approved("retried"), works.server, "qzjx-key"
    with second_pages_held(works.source):
        job_id = server.submit(name, key=key)
        assert server.submit(name, key=key) == job_id
    assert server.run(name, key=key).json()["run_id"] == server.ended(job_id)["run_id"]
    assert problem(server.run(name, {"dry_run": True}, key=key)) == (422, "idempotency_conflict")
    assert works.runs(name) == ["committed"]

    other = token_of(works.home, "retrier", "--role=operator")
    assert counts(server.run(name, key=key, token=other).json()) == {"unchanged": 3}
    works.home.sql("UPDATE jobs SET created_at = '2020-01-01 00:00:00.000000' WHERE connection = 'retried'")
    assert server.run(name, {"dry_run": True}, key=key).json()["status"] == "dry_run"


def test_a_cancelled_job_stores_nothing_and_a_revoked_token_starts_none(works):
    first, second, third = (works.approved(name) for name in ("first", "second", "third"))
    server, token = works.server, token_of(works.home, "leaver", "--role=operator")
    with second_pages_held(works.source) as waiting:
        running = server.submit(first)
        until(lambda: waiting)
        queued, orphaned = server.submit(second), server.submit(third, token=token)
        works.home.ok("token", "revoke", "leaver")
        assert server.http.post(f"/v1/jobs/{queued}/cancellation").json()["state"] == "cancelled"
        assert works.home.ok("jobs", "cancel", running)["state"] == "cancelled"
        assert server.ended(orphaned)["error"]["code"] == "unauthenticated"
        assert len(waiting) == 1
    assert (works.runs(first) in (["failed"], ["interrupted"]), works.runs(second), works.runs(third)) == (True, [], [])
    assert len(works.home.ok("audit", "list", "--event=job_cancelled", f"--connection={first}")["entries"]) == 1
    assert counts(server.run(first).json()) == {"created": 3}


def test_a_job_is_hidden_from_other_tenants_and_connections(works):
    name, server = works.approved("hidden", schedule="0 0 1 1 *"), works.server
    job_id = server.ended(server.submit(name))["job_id"]
    assert job_id in str(server.get("/v1/jobs", token_of(works.home, "own", "--role=operator", "--tenant=plant")))
    for number, scope in enumerate(("--tenant=mill", f"--connection={works.approved('elsewhere')}")):
        token = token_of(works.home, f"stranger-{number}", "--role=operator", scope)
        assert server.get("/v1/jobs", token) == {"jobs": []} and server.get("/v1/schedules", token) == {"schedules": []}
        assert problem(server.http.get(f"/v1/jobs/{job_id}", headers=bearer(token))) == (404, "not_found")
        assert problem(server.http.post(f"/v1/jobs/{job_id}/cancellation", headers=bearer(token))) == (404, "not_found")


def test_a_job_waits_for_a_command_that_holds_its_connection(works):
    name, server = works.approved("busy"), works.server
    with works.home.gateway() as gateway, gateway.database.connection_lock(name, name):
        job_id = server.submit(name)
        until(lambda: works.home.sql("SELECT turn FROM jobs WHERE connection = 'busy'")[0][0] > 1)
    assert counts(server.ended(job_id)["report"]) == {"created": 3}
    assert len(works.home.ok("audit", "list", "--event=run", f"--connection={name}")["entries"]) == 1
    lines = server.http.get("/metrics").text.splitlines()
    [counted] = [line for line in lines if line.startswith("graphwarden_runs_total") and f'"{name}"' in line]
    assert counted.endswith('status="committed"} 1.0')


def test_progress_goes_on_while_another_run_holds_the_write_lock(works):
    name, server = works.approved("beside"), works.server
    works.parts[:] = map(part, range(5))
    with works.home.gateway() as gateway:
        with second_pages_held(works.source) as waiting:
            job_id = server.submit(name)
            until(lambda: waiting)
            writing = gateway.database.write()
            writing.__enter__()
        try:
            until(lambda: (server.job(job_id)["progress"] or {}).get("phase") == "committing")
        finally:
            writing.__exit__(None, None, None)
    assert counts(server.ended(job_id)["report"]) == {"created": 5}


def test_held_deletions_are_approved_once_however_often_it_is_sent(works):
    name, server = works.approved("shrinking"), works.server
    works.parts[:] = map(part, range(13))
    works.home.ingest(name)
    del works.parts[1:]
    works.home.ingest(name)
    [hold] = works.home.ok("deletions", "list", name)["holds"]
    path, headers = f"/v1/connections/{name}/deletions/{hold['id']}/approval", {"prefer": "wait=120"}
    first, again = (server.http.post(path, headers=headers | {"idempotency-key": "a"}).json() for _ in range(2))
    assert first == again and first["deleted"] == 12
    assert problem(server.http.post(path, headers=headers)) == (404, "not_found")


def test_a_run_whose_process_keeps_dying_is_given_up(works):
    name, server = works.approved("dying"), works.server
    with second_pages_held(works.source) as waiting:
        job_id = server.submit(name)
        for attempt in (1, 2, 3):
            until(lambda: len(waiting) == attempt)  # noqa: B023
            for pid, parent in server.processes().items():
                is_a_run = server.process.pid not in (pid, parent)
                if is_a_run or (attempt == 2 and parent == server.process.pid):
                    os.kill(pid, signal.SIGKILL)
        job = server.ended(job_id)
    assert (job["state"], job["attempts"], job["error"]["code"]) == ("failed", 3, "interrupted")
    assert works.runs(name) == ["interrupted"] * 3


@pytest.mark.parametrize(
    ("prefer", "seconds"),
    [
        (None, 10),
        ("respond-async", 0),
        ("Respond-Async, wait=5", 5),
        ('handling=lenient, WAIT = "7"; x=y, wait=9', 7),
        ("wait=99999", 300),
        ("wait=-1, wait=soon", 10),
    ],
)
def test_a_preference_sets_the_wait(prefer, seconds):
    assert seconds_to_wait(prefer, 10) == seconds
