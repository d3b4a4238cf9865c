"""Whatever identifies or gives access is planted with a marker, which no stored or printed byte may hold."""

import pytest
from graphql import GraphQLError

from connectors.certificates import DevAuthority
from tests.support.graphql_server import Reply, connection
from tests.support.parts import SDL, counts, operation, part, policy
from tests.support.teams import borrows, loan, serve_teams, team, teams_policy

MARK = "qzjx"
ERROR = {"message": f"{MARK} failed", "path": [f"{MARK}Path"], "extensions": {"code": f"{MARK}_CODE", MARK: MARK}}


def marked(number):
    own, used = f"{MARK}-{number:04}", f"{MARK}-{number - 1:04}"
    return part(
        number,
        id=own,
        title=f"Valve {number}, known as {own}, replaces {used}; ask {MARK}@plant.example",
        ownerEmail=f"{MARK}{number}@plant.example",
        updatedAt=f"{MARK} is not allowlisted",
        readers=[f"{MARK}-team"],
        uses=[{"id": used}],
        extra={
            "copy": own,
            "labels": [f"old:{used}", {"deeper": f"({own})"}],
            own: "as a key",
            "page": f"https://{MARK}.example/parts/{own}",
            "firstName": MARK,
            "password": MARK,
        },
    )


def assert_no_marker(plant, *others):
    for command in (("doctor", "parts"), ("status",), ("runs",), ("deletions", "list", "parts")):
        plant.home.run(*command, "--json")
    plant.home.graph()
    places = {"stored": plant.home.stored_bytes(), "printed": "\n".join(plant.home.printed).encode()}
    markers = (MARK, "127.0.0.1", str(plant.home.path), "BEGIN CERTIFICATE", "hasNextPage }", *others)
    found = [
        (marker, name) for marker in markers for name, held in places.items() if marker.lower().encode() in held.lower()
    ]
    assert found == []


@pytest.fixture
def planted(plant):
    plant.home.environ["GRAPHWARDEN_LOG_LEVEL"] = "debug"
    plant.server.token = f"{MARK}-token"
    plant.server.url += f"/{MARK}?key={MARK}"
    plant.parts[:] = map(marked, range(4))
    plant.server.serve(SDL.replace("extra: JSON", "extra: JSON state: State") + f'"{MARK}" enum State {{ {MARK} }}')
    query = operation()["query"].replace("since: $since", f'since: "{MARK}"').replace(", $since: String", "")
    query = f"# {MARK}\n" + query.replace("query(", f"query {MARK}(").replace("extra", "extra state")
    forgiven = {"codes": ["FORBIDDEN"], "paths": ["parts.nodes.cost"]}
    mapping = {"access_path": "readers", "version_path": "updatedAt"}
    variables = plant.home.secret(f"{MARK}.json", {"site": MARK})
    document = policy({"query": query, "partial_errors": forgiven}, mapping)
    plant.approve(document, variables_ref=variables, ingest_page_size=2, max_deletions=0)
    return plant


def test_a_whole_lifecycle_keeps_and_shows_no_marker(planted):
    # A second connection keeps the write-ahead log on disk, so that it is searched too.
    with planted.home.gateway() as gateway:
        gateway.keyring()
        planted.home.run("discover", "parts")
        planted.home.run("review", "parts")
        assert counts(planted.ingest()) == {"created": 4}
        assert len(planted.edges()) == 3
        planted.parts.pop()
        assert planted.ingest()["deletions_held"] == 1
        planted.parts[0]["cost"] = GraphQLError(MARK, extensions={"code": "FORBIDDEN"})
        assert planted.ingest()["status"] == "partial"

        planted.server.serve(SDL.replace("extra: JSON", "extra: JSON state: State") + f"enum State {{ {MARK}2 }}")
        assert planted.refused() == "schema_drift"
        assert planted.review()["changes"]
        planted.home.run("reject", "parts", "--reason", f"Ask {MARK}@plant.example")
        assert_no_marker(planted)
    sent = planted.reads()[0]
    assert all(MARK in text for text in (sent.path, sent.query, sent.variables["site"], sent.headers["authorization"]))


def test_a_run_that_fails_keeps_and_shows_no_marker(planted):
    failures = [
        Reply({"errors": [ERROR]}),
        Reply({"errors": [ERROR]}, 400),
        Reply({"message": MARK}, 401, {"www-authenticate": MARK}),
        Reply(f"<h1>{MARK}</h1>".encode(), 404),
        Reply(f'{{"data": {MARK}'.encode()),
        Reply(MARK.encode(), headers={"content-encoding": "gzip"}),
        Reply(status=302, headers={"location": f"/{MARK}"}),
        Reply({"data": {"parts": {"nodes": MARK, "pageInfo": {"hasNextPage": MARK, "endCursor": MARK}}}}),
    ]
    for failure in failures:
        planted.on_read(2, lambda _, failure=failure: failure)
        assert planted.refused() != "internal"
    planted.on_read(1, lambda _: failures[0])
    assert planted.review()["warnings"]
    planted.server.hook = lambda *_: failures[0]
    assert planted.refused() != "internal"
    planted.home.secret("parts-tls.json", {"ca_bundle_pem": DevAuthority.create().ca_pem.decode()})
    assert planted.refused() == "tls_failed"
    assert_no_marker(planted)


def test_a_fault_in_the_gateway_shows_no_marker(planted, monkeypatch):
    monkeypatch.setattr("connectors.sources.graphql.source.read", lambda *_: {}[MARK])
    assert planted.refused() == "internal"
    assert_no_marker(planted)


def test_a_sources_cursors_and_watermarks_are_not_kept_readable(plant):
    def with_marked_cursors(info, after=None, **page):
        found = connection(plant.parts)(info, after=after and after.removeprefix(MARK), **page)
        found["pageInfo"]["endCursor"] = MARK + found["pageInfo"]["endCursor"]
        return found

    plant.server.serve(SDL, {"parts": with_marked_cursors})
    plant.stock(3, updatedAt="987654321987")
    plant.load(policy({"watermark": {"variable": "since", "path": "updatedAt"}}), ingest_page_size=2)
    plant.ingest()
    assert plant.reads()[-1].variables["since"] == "987654321987"
    assert_no_marker(plant, "987654321987")


def test_a_link_keeps_no_key_of_either_end_and_no_discriminator(plant):
    remark = "TOOL-0001 is lent to TEAM-0001"
    serve_teams(plant, team(1, loan(1, ticket=MARK, remark=remark)))
    plant.load(teams_policy({"links": [borrows(discriminator_path="ticket", property_allowlist=["remark"])]}))
    assert_no_marker(plant, "TOOL-0001", "TEAM-0001")


@pytest.mark.parametrize("id_path", ["id", ["$parent.id", "id"]], ids=["within it", "keyed by it"])
def test_a_nested_record_keeps_no_key_of_its_parent(plant, id_path):
    serve_teams(plant, team(1, {"node": {"id": "TOOL-0001", "title": "TOOL-0001 of TEAM-0001"}}))
    plant.load(teams_policy(tools={"id_path": id_path}))
    assert_no_marker(plant, "TOOL-0001", "TEAM-0001")


@pytest.mark.parametrize(
    ("key", "text", "stored"),
    [
        ("p-17", "p-17", "its identity"),
        ("10432", "10432", "its identity"),
        ("valve-blue", "valve-blue", "its identity"),
        ("7", "parts/7", "parts/[id]"),
        ("3f2b8c1e-9d4a-4c6b-8e2f-1a7d5c9b0e43", "Copy of 3F2B8C1E-9D4A-4C6B-8E2F-1A7D5C9B0E43", "Copy of [id]"),
        ("7", "7", "7"),
        ("2", "Pipe 1/2", "Pipe 1/2"),
        ("valve", "A valve seat", "A valve seat"),
    ],
)
def test_a_records_own_key_is_hidden_unless_it_could_be_a_coincidence(plant, key, text, stored):
    plant.parts[:] = [part(0, id=key, title=text)]
    plant.load()
    (node,), _ = plant.home.graph()
    assert node["properties"]["title"] == (node["id"] if stored == "its identity" else stored)
