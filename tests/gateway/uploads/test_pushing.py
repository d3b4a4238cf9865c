import pytest

from connectors.sources.tables.intake.checking import checked
from connectors.sources.tables.intake.profiles import PushedTable
from gateway.actions import uploading
from policy import typed
from policy.errors import Code
from tests.gateway.uploads.agents import COLUMNS, POLICY, TABLES, Agent, declare, parts
from tests.support.callers import refused


@pytest.fixture
def agent(home):
    declare(home)
    return Agent(home)


def titles(home):
    return sorted(node["properties"]["title"] for node in home.graph()[0] if node["type"] == "Part")


def waiting(home):
    return (
        home.sql("SELECT count(*) FROM upload_batches")[0][0] + home.sql("SELECT count(*) FROM upload_remainders")[0][0]
    )


def approve_deletions(home):
    [hold] = home.ok("deletions", "list", "pushed")["holds"]
    return home.ok("deletions", "approve", "pushed", "--hold", hold["id"])


def test_rows_are_guarded_on_arrival_and_unseen_until_the_commit(home, agent):
    assert agent.open().tables["Site"] == ["area", "id", "opened"]
    row = {"id": "PRT-qzjx", "title": "Ask ann@qzjx.example", "cost": "12.50", "owner_email": "bob@qzjx.example"}
    agent.push([row | {"uses": ["PRT-0001"]}, *parts([1])])
    agent.push([{"id": 7, "opened": "2024-02-29"}], "Site")
    assert b"Valve 1" in home.stored_bytes() and b"qzjx" not in home.stored_bytes()
    assert home.graph() == ([], [])

    report = agent.commit()
    nodes, edges = home.graph(quarantined=False)
    assert (report.created, report.redactions, len(edges), waiting(home)) == (3, {"email": 1}, 1, 0)
    assert {"12.50", "2024-02-29"} <= {value for node in nodes for value in node["properties"].values()}
    assert agent.submit().report == report and b"qzjx" not in home.stored_bytes()


def test_only_a_snapshot_or_a_reported_key_deletes(home, agent):
    agent.send(parts(range(5)))
    agent.send([{"id": 7}], table="Site")
    assert agent.send(parts([9])).deleted == 0
    assert agent.send([{"id": "PRT-0000"}], deleted=True).deleted == 1
    assert agent.send(parts([1, 2, 3]), "Part").deleted == 2
    assert (titles(home), len(home.graph()[0])) == (["Valve 1", "Valve 2", "Valve 3"], 4)
    agent.open("Part")
    assert refused(agent.commit).code is Code.EMPTY_SNAPSHOT


def test_the_later_row_holds_in_whatever_order_batches_arrive(home, agent):
    agent.open()
    agent.push(parts([1, 3], title="old") + parts([1], title="new"), number=3)
    agent.push(parts([1, 2, 4], title="first", uses=["PRT-0003"]), number=1)
    agent.push(parts([2, 3]), number=2, deleted=True)
    agent.push(parts([4], title="again"), number=4)
    agent.commit()
    assert (titles(home), home.graph()[1]) == (["again", "new", "old"], [])


def test_a_row_keeps_only_its_latest_type(home):
    tables = {"Part": {"columns": {"id": "string", "title": "string", "kind": "string"}, "key": "id"}}
    declare(home, tables, POLICY | {"entities": {"Part": {"type_property": "kind", "types": ["Pump", "Valve"]}}})
    agent = Agent(home)
    agent.send(parts([1, 2], kind="Pump") + parts([3, 4], kind="Valve"))
    agent.open()
    agent.push(parts([1, 5], kind="Valve"))
    agent.push(parts([5], kind="Pump") + parts([2], kind="Other"))
    agent.push(parts([3]), deleted=True)
    agent.commit()
    found = {node["properties"]["title"]: node["type"] for node in home.graph()[0]}
    assert found == {"Valve 1": "Valve", "Valve 4": "Valve", "Valve 5": "Pump"}
    assert home.sql("SELECT count(*) FROM contributions") == [(3,)]


def test_a_batch_counts_once_and_a_lost_one_stops_the_commit(home, agent):
    agent.open("Part")
    assert agent.push(parts([1]), number=1) == agent.push(parts([1]), number=1)
    assert refused(agent.push, parts([2]), number=1).code is Code.IDEMPOTENCY_CONFLICT
    agent.push(parts([3]), number=3)
    assert ["Batch 2" in refused(agent.submit, count).message for count in (2, 3)] == [True, True]
    assert refused(agent.submit, 1).code is Code.INCOMPLETE_READ
    agent.push(parts([2]), number=2)
    assert agent.submit().state == "committing"
    assert refused(agent.push, parts([4])).code is refused(agent.open).code is Code.RUN_IN_PROGRESS
    assert agent.commit().created == 3


def test_one_agent_at_a_time_and_none_touches_another_ones_upload(home, agent):
    other = Agent(home, "other")
    other.id = first = agent.open().upload_id
    agent.push(parts([1]))
    assert refused(other.open).code is Code.RUN_IN_PROGRESS
    assert (
        refused(other.push, parts([2])).code
        is refused(other.act, uploading.abandon_upload, first).code
        is Code.NOT_FOUND
    )
    agent.open()
    assert (agent.act(uploading.get_upload, first).state, waiting(home)) == ("superseded", 0)
    home.sql("UPDATE uploads SET touched_at = datetime('now', '-11 minutes')")
    assert other.send(parts([2])).created == 1


ENDINGS = {
    "abandoned": lambda home, agent: agent.act(uploading.abandon_upload, agent.id),
    "erasure": lambda home, _: home.ok("erase", "pushed", stdin="PRT-0001"),
    "new key": lambda home, _: home.ok("keys", "rotate", "--rekey"),
    "new approval": lambda home, _: (declare(home, max_deletions=5), home.ingest("pushed")),
    "time": lambda home, _: (
        home.sql("UPDATE uploads SET expires_at = datetime('now', '-1 second')"),
        home.ingest("pushed"),
    ),
}


@pytest.mark.parametrize("ending", ENDINGS)
def test_what_ends_an_upload_takes_its_batches(home, agent, ending):
    agent.send(parts([1]))
    agent.open()
    agent.push(parts([1, 2], title="Uncommitted"))
    ENDINGS[ending](home, agent)
    assert waiting(home) == 0 and "Uncommitted" not in titles(home)
    assert refused(agent.commit).code is refused(agent.push, parts([3])).code is not Code.INTERNAL
    if ending == "erasure":
        assert b"Uncommitted" not in home.stored_bytes()
        assert agent.send(parts([1, 2])).skipped == {"erased": {"Part": 1}}


def test_an_upload_that_is_abandoned_during_its_run_stores_nothing(home, agent):
    def abandon(progress):
        if progress.phase == "committing":
            agent.act(uploading.abandon_upload, agent.id)

    agent.open()
    agent.push(parts([1]))
    assert (refused(agent.commit, abandon).code, titles(home)) == (Code.CANCELLED, [])


def test_many_deletions_wait_for_approval_through_later_uploads(home, agent):
    agent.send(parts(range(30)))
    assert agent.send(parts(range(20)), deleted=True).deletions_held == 20
    assert agent.send(parts([0, 40])).deletions_held == 19 and len(titles(home)) == 31
    assert approve_deletions(home)["deleted"] == 19
    assert titles(home) == sorted(f"Valve {number}" for number in (0, *range(20, 30), 40))
    assert home.ok("deletions", "list", "pushed")["holds"] == []


def test_many_lost_links_wait_for_approval_through_later_uploads(home, agent):
    agent.send(parts(range(30), uses=["PRT-0000"]))
    assert agent.send(parts(range(30), title="Bare"), "Part").link_removals_held == 30
    assert agent.send(parts([1], uses=["PRT-0000"])).link_removals_held == 29 and len(home.graph()[1]) == 30
    approve_deletions(home)
    assert (len(home.graph()[1]), titles(home), waiting(home)) == (1, ["Bare"] * 29 + ["Valve 1"], 0)


DROPPING = {
    "erasure": lambda home: home.ok("erase", "pushed", stdin="PRT-0029"),
    "new key": lambda home: (home.ok("keys", "rotate", "--rekey"), home.approve("pushed")),
    "new approval": lambda home: declare(home, ingest_page_size=99),
}


@pytest.mark.parametrize("drop", DROPPING.values(), ids=DROPPING)
def test_lost_links_whose_rows_are_no_longer_kept_stay_held_until_a_snapshot(home, agent, drop):
    agent.send(parts(range(30), uses=["PRT-0000"]))
    agent.send(parts(range(30)), "Part")
    drop(home)
    [hold], edges = home.ok("deletions", "list", "pushed")["holds"], home.graph()[1]
    assert home.refusal("deletions", "approve", "pushed", "--hold", hold["id"]) == "incomplete_read"
    assert "the hold stays. Have the agent open an upload" in "".join(home.printed)
    assert (home.ok("deletions", "list", "pushed")["holds"], home.graph()[1]) == ([hold], edges)
    assert agent.send(parts(range(30)), "Part").link_removals_held == len(edges) >= 29
    approve_deletions(home)
    assert home.graph()[1] == []


def test_an_upload_says_so_if_it_ends_the_hold_of_such_links(home, agent):
    agent.send(parts(range(30), uses=["PRT-0000"]))
    agent.send(parts(range(30)), "Part")
    assert not any("no longer wait" in hint for hint in agent.send(parts([40])).hints)
    DROPPING["erasure"](home)
    assert any("no longer wait" in hint and "`snapshot`" in hint for hint in agent.send(parts([41])).hints)
    assert len(home.graph()[1]) == 29


@pytest.mark.parametrize("bound", [{"ingest_max_records": 3}, {"ingest_max_pages": 1}, {"ingest_max_total_bytes": 250}])
def test_bounds_cover_the_whole_upload(home, bound):
    declare(home, ingest_page_size=2, **bound)
    agent = Agent(home)
    agent.open()
    assert "ingest_page_size" in refused(agent.push, parts(range(3))).message
    agent.push(parts([1, 2]))
    assert next(iter(bound)) in refused(agent.push, parts([3, 4])).message
    assert (refused(agent.commit).code, waiting(home)) == (Code.BUDGET_EXCEEDED, 0)


def test_nothing_is_taken_outside_the_approval(home, agent):
    agent.open()
    for table, row in (("qzjx", {"id": "1"}), ("Part", {"id": "1", "qzjx": 1}), ("Part", {"id": "1", "cost": "qzjx"})):
        refusal = refused(agent.push, [row], table)
        assert refusal.code is Code.SCHEMA_DRIFT and "qzjx" not in str(refusal.args)
    grown = TABLES | {"Part": TABLES["Part"] | {"columns": COLUMNS | {"weight": "float"}}}
    home.declare_tables("pushed", "intake", {"connection_profile_ref": {"tables": grown}}, POLICY)
    assert refused(agent.push, parts([1])).code is refused(agent.open).code is Code.SCHEMA_DRIFT
    assert waiting(home) == 0


def test_an_ordinary_run_applies_a_new_approval_and_deletes_nothing(home, agent):
    agent.send(parts([1], cost="1.5"))
    declare(home, policy=POLICY | {"entities": {"Part": {"property_allowlist": ["title"]}}})
    assert "agent" in home.ingest("pushed")["hints"][0]
    assert [node["properties"] for node in home.graph()[0]] == [{"title": "Valve 1"}]
    assert home.refusal("ingest", "pushed", "--clear") == "invalid_request"


@pytest.mark.parametrize(
    ("kind", "given", "read", "wrong"),
    [
        ("string", "07", "07", [7, ["a"]]),
        ("integer", 7.0, 7, ["7", True, 1.5, 1e300]),
        ("float", 7, 7.0, ["7", False, 2**53 + 1]),
        ("decimal", "-012.50", typed.decimal("-12.50"), [12.5, "1e3", "1,5", "NaN"]),
        ("boolean", False, False, [0, "true"]),
        ("date", "2024-02-29", typed.date(2024, 2, 29), ["2023-02-29", "2024-02-29T00:00:00", "29.02.2024"]),
        ("datetime", "2024-02-29 08:30:00.5+01", typed.datetime((2024, 2, 29), (8, 30, 0, 5 * 10**8), 3600), [0]),
        ("time", "08:30", typed.time(8, 30, 0), ["25:00"]),
        ("object", {"a": 1}, {"a": 1}, ["{}"]),
        ("integer[]", [1, None], [1, None], [1, ["1"]]),
    ],
)
def test_each_value_is_held_to_its_type(kind, given, read, wrong):
    table = PushedTable(columns={"id": "integer", "v": kind}, key="id")
    found = checked("T", table, [{"id": 1, "v": given}, {"id": 2}])["v"]
    assert found == [read, None] and type(found[0]) is type(read)
    for value in wrong:
        assert "In row 2, `v` must be" in refused(checked, "T", table, [{"id": 1}, {"id": 2, "v": value}]).message
    assert "Row 1 has no `id`" in refused(checked, "T", table, [{"v": given}]).message


def test_an_empty_upload_is_no_snapshot(home, agent):
    assert agent.send(parts([1]), "Part").sync == "snapshot"
    agent.open()
    assert (agent.commit().sync, titles(home)) == ("changes", ["Valve 1"])


def test_the_step_after_the_approval_is_the_agents_token(home):
    declare(home)
    proposal = home.ok("propose", "pushed")
    digests = f"--schema-digest={proposal['schema_digest']}", f"--mapping-digest={proposal['mapping_digest']}"
    for command in (["propose", "pushed"], ["approve", "pushed", *digests]):
        step = home.run(*command).stdout.rpartition(": graphwarden ")[2].split()
        assert step[:2] == ["token", "create"]
    assert home.ok(*step)["token"]


def test_an_undeclared_column_is_named_by_its_place():
    table = PushedTable(columns={"id": "integer"}, key="id")
    message = refused(checked, "T", table, [{"id": 1}, {"id": 2, "qzjx": 3}]).message
    assert message.startswith("In row 2, member 2 is no column") and "qzjx" not in message
