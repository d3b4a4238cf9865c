"""GitHub's schema over a made-up organisation."""

from tests.corpus.published import GITHUB, schema_at
from tests.support.graphql_server import GraphQLServer, connection

ORGANISATION = "marker-org"
# Each user has a creation date of their own, by which a test tells the opaque nodes apart.
USERS = {f"marker-login-{number}": f"20{10 + number}-01-01T00:00:00Z" for number in range(7)}
BOT = "marker-bot"
ISSUE_COUNTS = {"valves": 11, "pumps": 4, "gaskets": 3, "drawings": 1, "archive": 0}
LOGINS = list(USERS)
TEAMS = {
    "Platform": {
        "parent": None,
        "members": dict.fromkeys(LOGINS[:5], "MEMBER") | {LOGINS[0]: "MAINTAINER"},
        "repositories": {"valves": "ADMIN", "pumps": "WRITE", "gaskets": "READ", "archive": "READ"},
    },
    "Release": {
        "parent": "Platform",
        "members": {LOGINS[1]: "MAINTAINER", LOGINS[5]: "MEMBER"},
        "repositories": {"valves": "TRIAGE"},
    },
    "Design": {"parent": None, "members": {}, "repositories": {}},
    "Support": {"parent": None, "members": {LOGINS[2]: "MEMBER"}, "repositories": {"pumps": "TRIAGE"}},
}
# The last user is in no team, and a deleted account is null.
_AUTHORS = [LOGINS[0], BOT, None, LOGINS[6], LOGINS[1]]
_CREATED = "2024-05-01T00:00:00Z"


def issues_of(repository):
    """Each issue's number and author."""
    return {number: _AUTHORS[(number + len(repository)) % 5] for number in range(1, ISSUE_COUNTS[repository] + 1)}


def github_server(corpus, schema=GITHUB):
    actors = {login: _node("User", login, login=login, createdAt=created) for login, created in USERS.items()}
    actors[BOT] = _node("Bot", BOT, login=BOT)
    repositories = {name: _repository(name, actors) for name in ISSUE_COUNTS}
    teams = {name: _node("Team", name, name=name, privacy="VISIBLE") for name in TEAMS}
    for name, team in TEAMS.items():
        teams[name] |= {
            "parentTeam": teams.get(team["parent"]),
            "members": _edges(actors, "role", team["members"]),
            "repositories": _edges(repositories, "permission", team["repositories"]),
        }
    organisation = _node("Organization", ORGANISATION, login=ORGANISATION, name="Example Works")
    for name, table in (("repositories", repositories), ("teams", teams)):
        organisation[name] = connection(list(table.values()))
    for each in (*repositories.values(), *teams.values()):
        each |= {"owner": organisation, "organization": organisation}
    by_id = {each["id"]: each for each in (organisation, *repositories.values(), *teams.values())}
    root = {
        "organization": lambda _info, login: organisation if login == ORGANISATION else None,
        "node": lambda _info, id: by_id.get(id),
        "licenses": [_node("License", "mit", name="MIT License")],
    }
    return GraphQLServer(schema_at(corpus / schema), root)


def _node(kind, label, **fields):
    return {"__typename": kind, "id": f"marker-id-{kind}-{label}", "createdAt": _CREATED, **fields}


def _repository(name, actors):
    issues = [
        _node("Issue", f"{name}-{number}", number=number, state="OPEN", closedAt=None, author=actors.get(author))
        for number, author in issues_of(name).items()
    ]
    fields = {"visibility": "PRIVATE", "isArchived": name == "archive", "issues": connection(issues)}
    return _node("Repository", name, name=name, **fields)


def _edges(table, field, values):
    items = [table[name] for name in values]
    by_id = {table[name]["id"]: value for name, value in values.items()}

    def resolve(info, **arguments):
        page = connection(items)(info, **arguments)
        return page | {"edges": [edge | {field: by_id[edge["node"]["id"]]} for edge in page["edges"]]}

    return resolve
