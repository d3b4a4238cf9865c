import pytest

from tests.support.parts import counts, policy_of
from tests.support.teams import borrows, loan, serve_teams, team, teams_policy

SDL = """
type Query { pages: [Page] areas: [Area] applications: [Application] dependencies: [Dependency] }
type Page { id: ID title: String text: String sections: [Section] }
type Section { title: String level: Int content: String }
type Area { id: ID title: String children: [Area] }
type Application { id: ID title: String }
type Dependency { from: ID to: ID weight: Int }
"""
TITLED = {"property_allowlist": ["title"]}
PAGES = {
    "query": "{ pages { id title text sections { title level content } } }",
    "root_path": "pages",
    "content_path": "text",
    "sections_path": "sections",
    "doc_type": "runbook",
}
AREAS = {
    "query": "{ areas { id title children { id title children { id title children { id title } } } } }",
    "root_path": "areas",
    "snapshot_authoritative": True,
    "mappings": {"hierarchy": {"children_path": "children", **TITLED}},
}


def area(title, *children):
    return {"id": title.lower(), "title": title, "children": children}


def page(number):
    sections = [{"title": "Start", "level": 1, "content": "Ask ops@plant.example"}, {"title": "Stop", "level": 2}]
    return {"id": number, "title": f"Runbook {number}", "text": "Open 10.1.2.3 first", "sections": sections}


def test_a_document_comes_in_with_its_sections_scanned(plant):
    plant.server.serve(SDL, {"pages": [page(1)]})
    assert plant.load(policy_of(pages=PAGES))["redactions"] == {"email": 1, "ip": 1}
    assert plant.nodes()["Runbook 1"]["type"] == "Document"
    assert plant.properties("Runbook 1") == {
        "title": "Runbook 1",
        "content": "Open [ip] first",
        "doc_type": "runbook",
        "sections": [{"title": "Start", "level": 1, "content": "Ask [email]"}, {"title": "Stop", "level": 2}],
    }


@pytest.mark.parametrize("limit", [{"max_documents": 1}, {"max_sections": 1}, {"max_content_chars": 10}])
def test_documents_have_their_budgets(plant, limit):
    plant.server.serve(SDL, {"pages": [page(1), page(2)]})
    plant.approve(policy_of(pages=PAGES) | {"limits": limit})
    assert plant.refused() == "budget_exceeded"


def test_a_hierarchy_links_each_child_to_its_parent_and_follows_a_move(plant):
    plant.server.serve(SDL, {"areas": [area("Site", area("Hall", area("Bay")), area("Yard"))]})
    assert counts(plant.load(policy_of(areas=AREAS))) == {"created": 4}
    assert plant.edges() == [("Bay", "PART_OF", "Hall"), ("Hall", "PART_OF", "Site"), ("Yard", "PART_OF", "Site")]
    plant.server.serve(SDL, {"areas": [area("Site", area("Yard", area("Bay")))]})
    assert counts(plant.ingest()) == {"updated": 1, "unchanged": 2, "deleted": 1}
    assert plant.edges() == [("Bay", "PART_OF", "Yard"), ("Yard", "PART_OF", "Site")]


def test_a_record_that_sinks_below_the_levels_that_are_selected_is_not_deleted(plant):
    plant.server.serve(SDL, {"areas": [area("Site", area("Bin"))]})
    plant.load(policy_of(areas=AREAS))
    plant.server.serve(SDL, {"areas": [area("Site", area("Hall", area("Bay", area("Rack", area("Bin")))))]})
    assert counts(plant.ingest()) == {"created": 3, "unchanged": 1}


def test_a_hierarchy_has_its_depth_budget(plant):
    plant.server.serve(SDL, {"areas": [area("Site", area("Hall"))]})
    plant.load(policy_of(areas=AREAS) | {"limits": {"max_hierarchy_depth": 2}})
    plant.server.serve(SDL, {"areas": [area("Site", area("Hall", area("Bay")))]})
    assert plant.refused() == "budget_exceeded"


def test_a_dependency_is_an_edge_and_no_node(plant):
    applications = [{"id": number, "title": title} for number, title in enumerate(("Billing", "Ledger", "Mail"))]
    dependencies = [{"from": 0, "to": 1, "weight": 5}, {"from": 0, "to": 2}, {"from": 1, "to": 99}]
    plant.server.serve(SDL, {"applications": applications, "dependencies": dependencies})
    ends = {"source_id_path": "from", "target_id_path": "to", "property_allowlist": ["weight"]}
    document = policy_of(
        apps={
            "query": "{ applications { id title } }",
            "root_path": "applications",
            "mappings": {"applications": TITLED},
        },
        needs={
            "query": "{ dependencies { from to weight } }",
            "root_path": "dependencies",
            "snapshot_authoritative": True,
            "mappings": {"dependencies": ends},
        },
    )
    plant.load(document)
    assert len(plant.nodes()) == 3
    assert plant.edges() == [("Billing", "DEPENDS_ON", "Ledger", {"weight": 5}), ("Billing", "DEPENDS_ON", "Mail")]
    del dependencies[0]
    plant.ingest()
    assert plant.edges() == [("Billing", "DEPENDS_ON", "Mail")]


@pytest.mark.parametrize(("keys", "edges"), [({}, 1), ({"discriminator_path": "ticket"}, 2)])
def test_a_discriminator_keeps_parallel_edges_apart(plant, keys, edges):
    serve_teams(plant, team(1, loan(1, ticket="a", role="main"), loan(1, ticket="b", role="main")))
    plant.load(teams_policy({"links": [borrows(property_allowlist=["role"], **keys)]}))
    assert plant.edges() == [("Team 1", "BORROWS", "Tool 1", {"role": "main"})] * edges


def test_a_key_may_be_scoped_by_its_parent(plant):
    serve_teams(plant, team(1, loan(1)), team(2, loan(1)))
    plant.load(teams_policy(tools={"id_path": ["$parent.id", "id"]}))
    assert sorted(node["type"] for node in plant.home.graph()[0]) == ["Team", "Team", "Tool", "Tool"]
