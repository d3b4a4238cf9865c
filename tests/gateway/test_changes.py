from policy.access import Access
from tests.support.parts import SDL, counts, governed, operation, part, policy, policy_of

CHAIN = [("Valve 1", "USES", "Valve 0"), ("Valve 2", "USES", "Valve 1")]


def outbox(plant, commit):
    columns = "record_id, operation, previous_type, previous_access"
    rows = plant.home.sql(f"SELECT {columns} FROM outbox WHERE commit_number = ?", commit)
    return {
        record_id and record_id.hex(): (action, kind, access and Access.parse(access).describe()["group_ids"])
        for record_id, action, kind, access in rows
    }


def test_a_first_run_stores_nodes_and_links_with_what_governs_them(plant):
    report = plant.load(governed(classification="confidential", ontology_mapping_version="7"), ingest_page_size=2)
    assert (report["status"], report["pages"], counts(report)) == ("committed", 2, {"created": 3})
    assert plant.edges() == CHAIN
    expected = {
        "type": "Part",
        "source_system": "parts",
        "tenant": "plant",
        "classification": "confidential",
        "retention": "P90D",
        "legal_hold": False,
        "mapping_version": "7",
        "cursor": {"commit": 1, "run_id": report["run_id"]},
    }
    for node in plant.nodes().values():
        assert node | expected == node
        assert len(node["provenance_digest"]) == 64


def test_an_unchanged_run_writes_no_record_and_no_outbox_row(plant):
    plant.load()
    for table in ("contributions", "bodies", "outbox"):
        for action in ("INSERT", "UPDATE", "DELETE"):
            plant.home.sql(
                f"CREATE TRIGGER no_{action}_{table} BEFORE {action} ON {table} BEGIN SELECT RAISE(ABORT, ''); END"
            )
    plant.parts.reverse()
    plant.parts[0]["updatedAt"] = "selected, but not allowlisted"
    assert counts(plant.ingest("--page-size", "2")) == {"unchanged": 3}
    plant.parts[0]["cost"] = 99
    assert plant.refused() == "store_unavailable"


def test_a_change_to_links_alone_is_a_change_and_their_order_is_not(plant):
    plant.parts[2]["uses"] = [{"id": "PRT-0000"}, {"id": "PRT-0001"}]
    plant.load()
    plant.parts[2]["uses"].reverse()
    plant.parts[1]["uses"] = [{"id": "PRT-0002"}]
    assert counts(plant.ingest()) == {"updated": 1, "unchanged": 2}
    assert plant.edges() == [("Valve 1", "USES", "Valve 2"), ("Valve 2", "USES", "Valve 0"), CHAIN[1]]


def test_the_outbox_points_at_each_change_with_the_previous_type_and_access(plant):
    plant.load()
    before = {title: node["id"] for title, node in plant.nodes().items()}
    assert outbox(plant, 1) == {None: ("upsert", None, None)}

    plant.parts[:] = [part(0), part(1, cost=99), part(3)]
    assert counts(plant.ingest()) == {"created": 1, "updated": 1, "unchanged": 1, "deleted": 1}
    assert outbox(plant, 2) == {
        before["Valve 1"]: ("upsert", "Part", ("maintenance",)),
        before["Valve 2"]: ("delete", "Part", ("maintenance",)),
        plant.nodes()["Valve 3"]["id"]: ("upsert", None, None),
    }

    plant.load(governed(access={"group_ids": ["auditors"]}))
    assert list(outbox(plant, 3).values()) == [("upsert", "Part", ("maintenance",))] * 3


def test_a_link_whose_other_end_is_absent_waits_unseen_with_no_stub(plant):
    plant.parts[:] = [part(1)]
    plant.load()
    assert (list(plant.nodes()), plant.edges()) == (["Valve 1"], [])
    plant.parts.append(part(0))
    assert counts(plant.ingest()) == {"created": 1, "unchanged": 1}
    assert plant.edges() == CHAIN[:1]
    plant.parts.pop()
    plant.ingest()
    assert (list(plant.nodes()), plant.edges()) == (["Valve 1"], [])


def test_a_foreign_key_is_stored_as_its_targets_identity(plant):
    plant.load(policy(mapping={"property_allowlist": ["title", "id", "uses.id"]}))
    nodes = plant.nodes()
    assert nodes["Valve 1"]["properties"] == {
        "title": "Valve 1",
        "id": nodes["Valve 1"]["id"],
        "uses.id": [nodes["Valve 0"]["id"]],
    }


def test_a_source_property_overwrites_no_system_field(plant):
    plant.server.serve(SDL.replace("cost: Float", "cost: Float type: String access: String"))
    plant.parts[:] = [part(0, type="Admin", access="public")]
    query = operation()["query"].replace("cost", "type access")
    plant.load(policy({"query": query}, {"property_allowlist": ["title", "type", "access"]}))
    node = plant.nodes()["Valve 0"]
    assert (node["type"], node["access"]["is_public"]) == ("Part", False)
    assert node["properties"] == {"title": "Valve 0", "type": "Admin", "access": "public"}


def test_a_dry_run_counts_what_a_run_then_does_and_stores_nothing(plant):
    plant.load()
    plant.parts[:] = [part(0), part(1, cost=99), part(3)]
    before = plant.home.tables()
    dry = plant.ingest("--dry-run")
    assert (dry["status"], plant.home.tables()) == ("dry_run", before)
    assert counts(dry) == counts(plant.ingest()) == {"created": 1, "updated": 1, "unchanged": 1, "deleted": 1}


def test_the_declaration_or_the_request_chooses_the_operations(plant):
    document = policy_of(
        titles=operation({"property_allowlist": ["title"]}), costs=operation({"property_allowlist": ["cost"]})
    )
    plant.load(document, ingest_operation="titles")
    assert plant.properties("Valve 0") == {"title": "Valve 0"}
    plant.ingest("--operation", "costs")
    assert plant.properties("Valve 0") == {"title": "Valve 0", "cost": 0.5}
