"""Each preset, from `connection add` to the graph."""

import json
import re
from collections import Counter

import pytest

from policy.rest.presets import PRESETS
from tests.support.graphql_server import Reply
from tests.support.products import LATE, loaded

GRAPHS = {
    "servicenow": {"ConfigurationItem": 3, "Incident": 2, "CMDB_CI": 1, "RELATED_TO": 1},
    "leanix": {"Application": 3, "ITComponent": 3, "BusinessCapability": 3, "TO_IT_COMPONENT": 2},
    "gitlab": {"Project": 2, "Issue": 3, "MergeRequest": 1, "PART_OF": 4, "FORKED_FROM": 1},
    "jira": {"Project": 1, "Issue": 3, "PART_OF": 3, "CHILD_OF": 1, "LINKS_TO": 1},
    "egeria": {"Asset": 2, "GlossaryTerm": 1, "SEMANTIC_ASSIGNMENT": 1},
    "camunda": {"ProcessDefinition": 1, "ProcessInstance": 3, "Incident": 1}
    | {"INSTANCE_OF": 3, "CALLED_BY": 1, "AFFECTS": 1},
    "aris": {"Model": 3, "Function": 1, "Event": 1, "Application": 1, "SUPPORTS": 1},
}
READABLE = {
    "servicenow": {"cmdb_ci_appl", "software"},
    "leanix": {"Ledger 2", "active"},
    "gitlab": {"valves", "Fix the valve"},
    "jira": {"Engineering", "Bug", "Open"},
    "egeria": {"Ledger 0", "Term"},
    "camunda": {"ACTIVE", "JOB_NO_RETRIES"},
    "aris": {"Billing", "Order to cash"},
}


@pytest.mark.parametrize("name", PRESETS)
def test_it_gives_the_graph_and_none_of_the_products_ids_and_so_does_its_draft(home, added, name):
    product = added(name)
    nodes, edges = loaded(home)
    assert Counter(each["type"] for each in (*nodes, *edges)) == GRAPHS[name]
    assert all(node["properties"] for node in nodes)
    assert READABLE[name] <= {value for node in nodes for value in node["properties"].values() if type(value) is str}
    # A token or a digest may hold five given digits by chance.
    seen = re.sub(rb"[0-9a-f]{32,}", b" ", "".join(home.printed).encode() + home.stored_bytes())
    for raw in (b"qzjx", b"225179981368", b"90001", b"ENG-"):
        assert raw not in seen
    assert getattr(product, "sessions", 0) == 0
    home.ok("policy", "draft", "it", "--write")
    assert [[(it["type"], it["properties"]) for it in part] for part in loaded(home)] == [
        [(it["type"], it["properties"]) for it in part] for part in (nodes, edges)
    ]


@pytest.mark.parametrize(
    ("name", "table", "change"),
    [
        ("servicenow", "incident", lambda row: row.update(state="6", sys_updated_on="2025-03-01 10:00:00")),
        ("servicenow", "incident", lambda row: row.update(state="6", sys_updated_on="2025-03-09 01:00:00")),
        ("gitlab", "issues", lambda row: row.update(state="closed")),
        ("jira", "issues", lambda row: row["fields"].update(status={"name": "Done"}, updated=f"{LATE}.000+1300")),
    ],
)
def test_an_incremental_read_gets_a_change_and_deletes_nothing_that_it_did_not_ask_for(
    home, added, name, table, change
):
    rows = added(name, incremental=True).held[table]
    old = rows[1].get("fields", rows[1])
    old.update({key: value.replace("2025", "2024") for key, value in old.items() if "updated" in key})
    loaded(home)
    change(rows[0])
    old.update(state="unseen", status={"name": "unseen"})
    run = home.ingest("it")
    assert (run["updated"], run["deleted"]) == (1, 0)
    assert "unseen" not in json.dumps(home.graph())


def failing(server, edit):
    product = server.respond

    def respond(asked):
        reply = product(asked)
        return edit(asked, reply) or reply

    server.respond = respond


def _cancelled(asked, reply):
    if asked.query["sysparm_offset"] != "0":
        reply.body |= {"error": {"message": "Transaction cancelled: qzjx"}, "status": "failure"}


def _no_token(asked, reply):
    if "nextPageToken" in asked.query:
        reply.pop("nextPageToken", None)


def _truncated(asked, reply):
    if "nextPageToken" in asked.query:
        reply |= {"isLast": True, "warnings": [{"type": "CLAUSE_RESULT_TRUNCATED", "message": "qzjx"}]}


def _on_later_pages(text, answer):
    return lambda asked, _: answer if text.encode() in asked.body + asked.target.encode() else None


@pytest.mark.parametrize(
    ("name", "edit", "code"),
    [
        ("servicenow", _cancelled, "source_error"),
        ("jira", _no_token, "incomplete_read"),
        ("jira", _truncated, "source_error"),
        ("leanix", _on_later_pages("cursor-", {"data": None, "errors": [{"message": "qzjx"}]}), "source_error"),
        ("egeria", _on_later_pages('"startFrom": 2', {"relatedHTTPCode": 403, "message": "qzjx"}), "source_error"),
        ("camunda", _on_later_pages("after", Reply({"detail": "qzjx"}, 400)), "source_error"),
        ("aris", _on_later_pages("pagetoken", {"status": "ERROR", "message": "qzjx"}), "source_error"),
    ],
)
def test_a_failure_inside_a_read_changes_nothing_and_is_not_repeated(home, server, added, name, edit, code):
    added(name)
    graph = loaded(home)
    failing(server, edit)
    assert home.refusal("ingest", "it") == code
    assert home.graph(quarantined=False) == graph and "qzjx" not in "".join(home.printed)


@pytest.mark.parametrize("name", ["jira", "egeria", "aris", "servicenow"])
def test_a_wrong_password_is_named_even_where_the_answer_is_an_empty_list(home, added, name):
    added(name)
    home.secret("it-auth.json", {"user": "gateway", "password": "expired"})
    assert "did not accept the gateway's credentials" in home.run("discover", "it").stderr


@pytest.mark.parametrize(("name", "field"), [("servicenow", "category"), ("jira", "labels"), ("leanix", "lifecycle")])
def test_a_run_does_not_ask_for_a_field_that_is_not_allowed(home, server, added, name, field):
    def asks_for_it():
        return [field in f"{asked.target}{asked.body}" for asked in server.requests]

    added(name)
    draft = home.ok("policy", "draft", "it")
    assert any(asks_for_it())
    home.secret("it-policy.json", draft | {"entities": {it: {"property_allowlist": []} for it in draft["entities"]}})
    home.approve("it")
    server.requests.clear()
    home.ingest("it")
    assert not any(asks_for_it())


def test_servicenow_stores_no_sys_id_that_a_plain_field_holds(home, added):
    group, user = "0cc175b9c0f1b6a831c399e269772661", "92eb5ffee6ae2fec3ad71c777531578f"
    held = {"number": "INC0010023", "assignment_group": group, "watch_list": f"{user},{group}", "u_desk": user}
    incident = {"table": "incident", "fields": list(held)}
    added("servicenow", records={"Incident": incident}, cmdb_relationships=None).held["incident"][:] = [
        {"sys_id": "qzjx", **held}
    ]
    refusal = home.run("discover", "it").stderr
    assert "`u_desk` holds the source's ids" in refusal and "`identifiers`" in refusal
    options = {"records": {"Incident": incident | {"identifiers": ["u_desk"]}}}
    home.secret("it-policy.json", {"preset": "servicenow", "options": options})
    home.approve("it")
    home.ingest("it")
    assert home.graph()[0][0]["properties"].keys() == held.keys()
    assert not any(raw.encode() in home.stored_bytes() for raw in (group, user, "INC0010023"))


def test_servicenow_reads_a_table_whose_request_is_too_long_for_a_link(home, added):
    fields = dict.fromkeys((f"u_measured_quantity_{at}" for at in range(100)), "1")
    product = added(
        "servicenow", records={"Meter": {"table": "u_meter", "fields": list(fields)}}, cmdb_relationships=None
    )
    product.held["u_meter"] = [{"sys_id": f"qzjx-{at}", **fields} for at in range(3)]
    assert [node["properties"] for node in loaded(home)[0]] == [fields] * 3


def test_egeria_is_asked_for_no_larger_page_than_it_allows(home, added):
    added("egeria", page_size=5000)
    assert len(loaded(home)[0]) == 3


def older_egeria(added):
    product = added("egeria")
    product.lists_filtered_pages, product.hidden = False, set()
    (ends,) = product.held["SemanticAssignment"]
    product.held["SemanticAssignment"] = [ends | {"relationshipGUID": f"qzjx{at:02}"} for at in range(50)]
    return product


def test_an_older_egeria_is_read_past_pages_that_have_no_list(home, added):
    product = older_egeria(added)
    assert len(loaded(home)[1]) == 50
    product.hidden = {"qzjx46", "qzjx47", "qzjx-Asset2", "qzjx-Asset3"}
    run = home.ingest("it")
    assert (run["deleted"], run["deletions_held"], len(home.graph()[1])) == (0, 4, 50)
    assert any("their end is not certain" in hint for hint in run["hints"])
    for hold in home.ok("deletions", "list", "it")["holds"]:
        home.ok("deletions", "approve", "it", "--hold", hold["id"])
    assert list(map(len, home.graph())) == [4, 48]


def test_egeria_deletes_by_itself_where_no_page_lacked_its_list(home, added):
    product = older_egeria(added)
    loaded(home)
    product.hidden = {"qzjx07"}
    run = home.ingest("it")
    assert (run["deletions_held"], run["hints"], len(home.graph()[1])) == (0, [], 49)


def test_jira_gets_a_change_that_its_search_shows_minutes_after_a_later_one(home, added):
    late, *_, seen = (issue["fields"] for issue in added("jira", incremental=True).held["issues"])
    seen["updated"] = "2025-03-09T10:10:00.000+0000"
    loaded(home)
    late.update(status={"name": "Done"}, updated="2025-03-09T10:00:00.000+0000")
    assert home.ingest("it")["updated"] == 1


def test_archiving_a_gitlab_project_deletes_none_of_its_work(home, added):
    project = added("gitlab").held["projects"][0]
    loaded(home)
    project["archived"] = True
    run = home.ingest("it")
    assert (run["updated"], run["deleted"]) == (1, 0)


@pytest.mark.parametrize(
    ("entity", "is_readable"),
    [({}, False), ({"property_allowlist": ["name"]}, False), ({"treatments": {"name": "scan"}}, True)],
)
def test_the_name_of_a_configuration_item_stays_hidden_until_a_written_entity_says_otherwise(
    home, added, entity, is_readable
):
    added("servicenow")
    policy = json.loads((home.path / "secrets/it-policy.json").read_text())
    home.secret("it-policy.json", policy | {"entities": {"Item": entity | {"table": "ConfigurationItem"}}})
    assert {"Ledger" in node["properties"]["name"] for node in loaded(home)[0]} == {is_readable}


def test_a_new_preset_says_what_to_fill_in(home):
    assert "its API token as `password`" in home.run("connection", "add", "it", "--preset", "jira").stdout
    assert "`projects` must not be empty" in home.run("discover", "it").stderr
