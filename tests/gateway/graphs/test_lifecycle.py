"""From discovery to export, on every property graph."""

import json

from tests.servers.fixtures import only_on
from tests.support.graphs import Edges, Graph, Nodes
from tests.support.parts import counts
from tests.support.works import GOVERNED, part, use

MARK = "qzjxmark"


def test_a_graph_comes_in_whole_with_no_policy_and_waits_in_quarantine(works):
    assert counts(works.start(None)) == {"created": 14, "quarantined": 14}
    assert works.titles() == {row["title"] for row in works.parts}
    assert works.quantities() == sorted((f"Part {n}", f"Part {(n + 1) % 11}", 1) for n in range(11))
    assert works.home.graph(quarantined=False) == ([], [])


def test_a_draft_is_ready_to_approve_and_lets_its_readers_see_the_graph(works):
    works.approve({})
    works.home.ok("policy", "draft", "works", "--write")
    works.home.approve("works")
    assert counts(works.home.ingest("works")) == {"created": 14}
    assert list(map(len, works.home.graph(quarantined=False))) == [14, 13]


def test_discovery_is_the_same_whatever_the_order_of_the_data(works):
    works.approve()
    found = works.home.ok("discover", "works")
    works.parts.reverse()
    works.load()
    assert works.home.ok("discover", "works")["schema_digest"] == found["schema_digest"]
    assert found["types"]["Part"].items() >= {"id": "string", "title": "string", "cost": "float"}.items()
    assert found["types"]["[:USES]"] == {"quantity": "integer", "(:Part)->(:Part)": "route"}


def test_a_source_is_unchanged_after_a_whole_lifecycle_as_its_administrator(works):
    works.start(max_deletions=0)
    works.parts.pop()
    works.load()
    before = works.server.dump()
    for command in (("discover",), ("policy", "draft"), ("propose",), ("review",), ("doctor",)):
        works.home.ok(*command, "works")
    works.home.ingest("works", "--dry-run")
    assert works.home.ingest("works")["deletions_held"] == 1
    assert works.release()["deleted"] == 1
    assert works.server.dump() == before


def test_a_new_property_stops_the_run_until_it_is_approved(works):
    works.start()
    works.parts[3]["weight"] = 7
    works.load()
    assert works.refusal() == "schema_drift"
    assert "weight" in works.home.run("review", "works").stdout
    works.home.approve("works")
    works.home.ingest("works")
    assert [node["properties"]["weight"] for node in works.home.graph()[0] if "weight" in node["properties"]] == [7]


@only_on("ladybug")
def test_the_whole_sync_policy_is_inside_the_approval(works):
    works.start()
    changes = {"sync_mode": "snapshot", "reconcile_deletions": False, "allow_empty_snapshot": True}
    changes |= {"ingest_page_size": 6, "ingest_max_records": 99, "ingest_max_pages": 99, "max_deletions": 9}
    for key, value in changes.items():
        works.home.declare_graph("works", works.server, GOVERNED, **{"ingest_page_size": 5, key: value})
        assert works.refusal() == "mapping_drift", key


@only_on("neo4j", "age")
def test_a_label_with_no_key_is_shown_and_named_with_its_fix(works):
    works.server.load(Graph([Nodes("Film", [{"title": "Up", "year": 2009}], key="title")]))
    works.home.declare_graph("works", works.server, GOVERNED)
    found = works.home.ok("discover", "works")
    assert found["types"] == {"Film": {"title": "string", "year": "integer"}}
    assert works.home.refusal("propose", "works") == "invalid_profile"
    assert all(word in works.home.printed[-2] for word in ("Film", "identity_property", "title"))


@only_on("neo4j")
def test_parts_that_turn_out_to_be_people_stop_the_run_although_the_policy_does_not_name_that_label(works):
    works.start(GOVERNED | {"labels": {"Part": {}}, "drift_scope": "selection"})
    works.server.run("MATCH (n:Part {id: 'PRT-0001'}) SET n:Person")
    assert works.refusal() == "schema_drift"


@only_on("ladybug")
def test_a_new_proposal_keeps_the_approved_key_and_warns_of_another(works):
    works.server.clear()
    works.server.run("CREATE NODE TABLE Note (n SERIAL PRIMARY KEY, uuid STRING); CREATE (:Note {uuid: 'a'})")
    works.home.declare_graph("works", works.server, GOVERNED)
    works.home.approve("works")
    works.home.ingest("works")
    works.server.run("ALTER TABLE Note ADD id INT64 DEFAULT 7")
    assert works.refusal() == "schema_drift"
    assert works.home.ok("policy", "draft", "works")["labels"]["Note"]["identity_property"] == "uuid"
    works.home.approve("works")
    assert counts(works.home.ingest("works")) == {"updated": 1}

    works.home.declare_graph("works", works.server, GOVERNED | {"identity_property": "id"})
    works.home.ok("propose", "works")
    assert "graph.Note may get new identities" in " ".join(works.home.ok("review", "works")["warnings"])


@only_on("ladybug")
def test_a_row_number_is_the_last_choice_of_key_and_is_flagged(works):
    works.server.clear()
    for table, columns, values in (("Part", ", sku STRING", "{sku: 'A'}"), ("Note", "", "")):
        works.server.run(f"CREATE NODE TABLE {table} (id SERIAL PRIMARY KEY{columns}); CREATE (:{table} {values})")
    works.home.declare_graph("works", works.server, GOVERNED)
    works.home.ok("propose", "works")
    review = works.home.ok("review", "works")
    assert {each["type"]: each["key"] for each in review["mappings"]} == {"Note": ["id"], "Part": ["sku"]}
    assert [warning.split(",")[0] for warning in review["warnings"]] == ["The key of `Note` is a row number"]


@only_on("ladybug")
def test_an_edges_text_that_is_the_short_key_of_an_end_becomes_its_identity(works):
    accounts = Nodes("Account", [{"id": "40817"}, {"id": "u1"}])
    paid = Edges("PAID", "Account", "Account", [("40817", "u1", {"from": "40817", "to": "u1", "via": "wire"})])
    works.server.load(Graph([accounts], [paid]))
    works.home.declare_graph("works", works.server, GOVERNED)
    works.home.approve("works")
    works.home.ingest("works")
    (edge,) = works.home.graph()[1]
    assert edge["properties"] == {"from": edge["source"], "to": edge["target"], "via": "wire"}


@only_on("ladybug")
def test_a_value_past_a_bound_is_named(works):
    works.parts[0]["series"] = [1, 2, 3]
    works.approve(ingest_max_collection_items=2)
    assert works.refusal() == "budget_exceeded"
    assert "`series` of `graph.Part`" in works.home.printed[-2]


def test_a_whole_lifecycle_keeps_and_shows_no_marker(works):
    home, server = works.home, works.server
    home.environ["GRAPHWARDEN_LOG_LEVEL"] = "debug"
    people = [
        {"id": f"{MARK}-{n}", "name": f"{MARK} Senior", "email": f"{MARK}@example.org", "password": MARK}
        for n in range(3)
    ]
    parts = [part(n, id=f"{MARK}-9{n}", maker=f"{MARK}-9{n}", label=f"Ask {MARK}@example.org") for n in range(3)]
    owns = [(people[n]["id"], parts[n]["id"], {"ip": "203.0.113.9", "ref": parts[n]["id"]}) for n in range(3)]
    server.load(Graph([Nodes("Person", people), Nodes("Part", parts)], [Edges("OWNS", "Person", "Part", owns)]))
    home.declare_graph("works", server, GOVERNED | {"identity_property": "id"})
    # A second connection keeps the write-ahead log on disk, so that it is searched too.
    with home.gateway() as gateway:
        gateway.keyring()
        home.approve("works")
        assert counts(home.ingest("works")) == {"created": 6}
        for command in (("discover", "works"), ("review", "works"), ("doctor", "works"), ("status",), ("runs",)):
            home.ok(*command)
        assert len(home.graph()[1]) == 3
        seen = home.stored_bytes().lower() + "\n".join(home.printed).lower().encode()
    assert [text for text in (MARK, "203.0.113.9", *server.private) if text.lower().encode() in seen] == []


def test_parallel_edges_survive_and_each_can_go_alone(works):
    works.uses = [use(0, 1, 1), use(0, 1, 1), use(0, 1, 2), use(2, 2, 3)]
    works.start()
    assert works.quantities() == [*(("Part 0", "Part 1", each) for each in (1, 1, 2)), ("Part 2", "Part 2", 3)]
    works.uses.reverse()
    assert counts(works.ingest()) == {"unchanged": 14}
    works.uses.pop()
    assert counts(works.ingest()) == {"updated": 1, "unchanged": 13}
    assert [each[2] for each in works.quantities()] == [1, 2, 3]


def test_two_connections_to_one_graph_cannot_be_linked(works):
    works.start()
    works.home.declare_graph("other", works.server, GOVERNED)
    works.home.approve("other")
    works.home.ingest("other")
    assert len({node["id"] for node in works.home.graph()[0]}) == 28
    assert "PRT-" not in json.dumps(works.home.graph())
