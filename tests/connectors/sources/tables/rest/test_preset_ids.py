"""A product's ids of other records, where no link and no column's name points them out."""

import json

import pytest

from tests.support.products import loaded

GROUP, USER = "0cc175b9c0f1b6a831c399e269772661", "92eb5ffee6ae2fec3ad71c777531578f"


def stored(home, kind, *raws):
    nodes, _ = loaded(home)
    for raw in raws:
        assert raw not in "".join(home.printed) and raw.encode() not in home.stored_bytes()
    return [node["properties"] for node in nodes if node["type"] == kind]


def amend(home, **keys):
    home.secret("it-policy.json", json.loads((home.path / "secrets/it-policy.json").read_text()) | keys)


def servicenow(added, table, *rows):
    records = {"Item": {"table": table, "fields": list(rows[0])}}
    product = added("servicenow", records=records, cmdb_relationships=None)
    product.held[table] = [{"sys_id": f"qzjx-{at}", **row} for at, row in enumerate(rows)]


@pytest.mark.parametrize(
    ("kind", "column"), [("Incident", "processInstanceKey"), ("ProcessInstance", "processDefinitionKey")]
)
def test_camunda_stores_no_key_of_a_kind_that_is_not_read(home, added, kind, column):
    added("camunda", include=[kind])
    assert column in stored(home, kind, "225179981368")[0]


def test_jira_stores_no_key_of_another_issue(home, added):
    product = added("jira", fields={"customfield_1": "string", "customfield_2": "map"})
    held = {
        "labels": ["ENG-71234", "fix_eng-71234", "jdoe.eng-71234@example.com", "UTF-8", "LENG-2"],
        "customfield_1": "ENG-71234",
        "customfield_2": {"after": ["See ENG-71235."], "ENG-71234": None, "ENG-71235": None},
    }
    product.held["issues"][:] = product.held["issues"][:1]
    product.held["issues"][0]["fields"] |= held
    (issue,) = stored(home, "Issue", "-71234", "-71235")
    assert {name: issue[name] for name in held} == {
        "labels": ["[id]", "fix_[id]", "[email]", "UTF-8", "LENG-2"],
        "customfield_1": "[id]",
        "customfield_2": {"after": ["See [id]."], "[id]": None, "[id]#2": None},
    }


def test_jira_stores_no_key_of_a_project_that_is_not_read(home, added):
    product = added("jira")
    for at, keys in enumerate((["HR"], ["OPS_2"], ["SEC", "AUDIT"])):
        product.projects.append({"id": str(at), "key": keys[0], "name": "Other", "projectKeys": keys})
    labels = ["HR-71234", "after-ops_2-71234", "SEC-71234", "AUDIT-71234", "UTF-8", "ISO-9001", "SHR-2"]
    product.held["issues"][0]["fields"]["labels"] = labels
    found = [issue["labels"] for issue in stored(home, "Issue", "-71234") if "labels" in issue]
    assert found == [["[id]", "after-[id]", "[id]", "[id]", *labels[4:]]]
    assert len(stored(home, "Project")) == 1


def test_servicenow_stores_no_sys_id_or_number_inside_a_text(home, added):
    kept = f"Build {GROUP[::-1]}01234567 of KB5034441"
    row = {"name": GROUP, "category": f"incident:{USER}, id%22{USER}", "u_title": "As in INC0010023", "u_build": kept}
    servicenow(added, "cmdb_ci_service", row)
    assert stored(home, "Item", GROUP, USER, "INC0010023") == [
        {"name": "[id]", "category": "incident:[id], id%22[id]", "u_title": "As in [id]", "u_build": kept}
    ]


def test_pseudonyms_of_texts_that_differ_only_in_an_id_stay_distinct(home, added):
    servicenow(added, "cmdb_ci", *({"name": f"vm-{it}", "correlation_id": f"x:{it}"} for it in (GROUP, USER)))
    items = stored(home, "Item", GROUP, USER)
    assert len({item["name"] for item in items}) == len({item["correlation_id"] for item in items}) == 2


def test_a_field_that_holds_an_issues_key_still_gives_its_edge(home, added):
    added("jira", fields={"customfield_1": "string"}).held["issues"][0]["fields"]["customfield_1"] = "ENG-3"
    amend(
        home, relationships=[{"from": "Issue", "relation": "IN_EPIC", "to": "Issue", "match": {"customfield_1": "key"}}]
    )
    assert [edge["type"] for edge in loaded(home)[1]] == ["IN_EPIC"]
    assert b"ENG-3" not in home.stored_bytes()


def test_records_that_are_known_by_such_a_field_stay_apart(home, added):
    servicenow(added, "u_review", {"u_ticket": "INC0010023"}, {"u_ticket": "INC0010024"})
    amend(home, entities={"Item": {"identity_property": "u_ticket"}})
    assert len(stored(home, "Item", "INC001002")) == 2
