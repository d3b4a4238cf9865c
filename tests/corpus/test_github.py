import json
from collections import Counter
from contextlib import contextmanager
from pathlib import Path

import pytest

from tests.corpus.github import BOT, ISSUE_COUNTS, ORGANISATION, TEAMS, USERS, github_server, issues_of
from tests.corpus.published import GITHUB, GITHUB_OLD, schema_at
from tests.support.generated import counted_links, counted_types
from tests.support.graphql_plans import plain, policy_of

pytestmark = pytest.mark.corpus

EXAMPLE = json.loads((Path(__file__).parents[2] / "docs/examples/github-policy.json").read_bytes())


def declare(home, server, policy, **keys):
    variables = home.secret("variables.json", {"login": ORGANISATION})
    home.declare("github", server, policy, variables_ref=variables, **keys)
    home.approve("github")


def labelled(graph):
    """Logins are tokens, so a user is known by the day on which the account was made."""
    nodes, edges = graph
    logins = {created: login for login, created in USERS.items()}
    names = {node["id"]: node["properties"].get("name") for node in nodes}
    repositories = {edge["source"]: names[edge["target"]] for edge in edges if edge["type"] == "IN_REPOSITORY"}

    def label(node):
        properties = node["properties"]
        if node["type"] == "Issue":
            return repositories[node["id"]], properties["number"]
        fixed = {"Organization": ORGANISATION, "Bot": BOT}
        return fixed.get(node["type"]) or names[node["id"]] or logins[properties["createdAt"]]

    return counted_links(graph, label)


def expected_links():
    for repository in ISSUE_COUNTS:
        yield repository, "OWNED_BY", ORGANISATION
        for number, author in issues_of(repository).items():
            yield (repository, number), "IN_REPOSITORY", repository
            if author:
                yield (repository, number), "AUTHORED_BY", author
    for name, team in TEAMS.items():
        yield name, "BELONGS_TO", ORGANISATION
        yield from ((login, "MEMBER_OF", name, role) for login, role in team["members"].items())
        yield from ((name, "HAS_ACCESS_TO", each, permission) for each, permission in team["repositories"].items())
        if team["parent"]:
            yield name, "PART_OF", team["parent"]


@pytest.mark.parametrize("page_size", [100, 3])
def test_the_example_policy_gives_one_joined_graph(home, corpus, page_size):
    with github_server(corpus) as server:
        declare(home, server, EXAMPLE, ingest_page_size=page_size)
        report = home.ingest("github")
        again = home.ingest("github")

    graph = home.graph(quarantined=False)
    assert report["status"] == "committed"
    assert counted_types(graph) == {
        "Organization": 1,
        "Repository": len(ISSUE_COUNTS),
        "Team": len(TEAMS),
        "Issue": sum(ISSUE_COUNTS.values()),
        "User": len(USERS),
        "Bot": 1,
    }
    assert labelled(graph) == Counter(expected_links())
    assert (again["created"], again["updated"], again["deleted"]) == (0, 0, 0)
    assert b"valves" in home.stored_bytes()
    assert b"marker-" not in home.stored_bytes() + "".join(home.printed).encode()


@contextmanager
def upgraded(home, corpus, policy):
    """Approves and ingests on the old schema, then serves the new one."""
    with github_server(corpus, GITHUB_OLD) as server:
        declare(home, server, policy)
        assert home.ingest("github")["created"]
        server.serve(schema_at(corpus / GITHUB))
        yield


def test_a_change_in_a_reached_type_is_refused_and_shown(home, corpus):
    with upgraded(home, corpus, EXAMPLE | {"discovery": {"drift_scope": "types"}}):
        before = home.graph()

        assert home.refusal("ingest", "github") == "schema_drift"

        changes = {(change["action"], change["name"]) for change in home.ok("review", "github")["changes"]}
        assert {("added", "Issue.subIssues"), ("added", "User.userViewType")} <= changes
        assert {name.split(".")[0] for _, name in changes} == {"Issue", "Organization", "User"}
        assert home.graph() == before
        home.approve("github")
        assert home.ingest("github")["status"] == "committed"


LICENCES = policy_of(plain("{ licenses { id name } }", "licenses", property_allowlist=["name"]))


@pytest.mark.parametrize("policy", [LICENCES, EXAMPLE], ids=["unreached types", "unselected fields"])
def test_a_change_elsewhere_is_not_drift(home, corpus, policy):
    with upgraded(home, corpus, policy):
        report = home.ingest("github")

        assert (report["status"], report["created"], report["updated"]) == ("committed", 0, 0)
        assert home.run("doctor", "github", "--json").json["schema_drift"] == "none"
