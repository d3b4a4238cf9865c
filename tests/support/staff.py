"""People and their tickets, for what follows a person through other records and other sources."""

from contextlib import contextmanager

from tests.support.graphql_server import GraphQLServer, connection
from tests.support.home import Home

SDL = """
scalar JSON
type Query { users(first: Int!, after: String): Users tickets(first: Int!, after: String): Tickets }
type PageInfo { endCursor: String hasNextPage: Boolean! }
type Users { nodes: [User] pageInfo: PageInfo! }
type Tickets { nodes: [Ticket] pageInfo: PageInfo! }
type User { id: ID desk: String email: String phone: String managerEmail: String }
type Ticket {
  id: ID subject: String reporterEmail: String phone: String userId: ID queueId: ID extra: JSON readers: [String]
  watchers: [Watcher]
}
type Watcher { id: ID email: String }
"""


def _operation(root, selection, **mapping):
    page = f"{root}(first: $first, after: $after) {{ nodes {{ {selection} }} pageInfo {{ endCursor hasNextPage }} }}"
    return {
        "query": f"query($first: Int!, $after: String) {{ {page} }}",
        "root_path": root,
        "pagination": {
            "cursor_variable": "after",
            "page_size_variable": "first",
            "next_cursor_path": f"{root}.pageInfo.endCursor",
            "has_more_path": f"{root}.pageInfo.hasNextPage",
        },
        "snapshot_authoritative": True,
        "mappings": {"entities": {"records_path": "nodes", **mapping}},
    }


def policy(person="User", **governance):
    watchers = {"relation": "WATCHED_BY", "target_type": person, "target_id_path": "watchers.id"}
    users = ["id", "desk", "email", "phone", "managerEmail"]
    tickets = ["subject", "reporterEmail", "phone", "userId", "queueId", "extra"]
    return {
        "profile_format": "graphql-document-policy/v1",
        "governance": {"access": {"group_ids": ["support"]}, **governance},
        "operations": {
            "users": _operation("users", " ".join(users), entity_type=person, property_allowlist=users),
            "tickets": _operation(
                "tickets",
                f"id {' '.join(tickets)} readers watchers {{ id email }}",
                entity_type="Ticket",
                property_allowlist=tickets,
                access_path="readers",
                links=[watchers | {"property_allowlist": ["email"]}],
            ),
        },
    }


class Staff:
    """User n sits at desk `Dn`, and reported ticket `Tn`, which everyone watches. All share one phone number."""

    def __init__(self, home, server, users, tickets):
        self.home, self.server, self.users, self.tickets = home, server, users, tickets

    def hire(self, user_ids, ticket_ids=None):
        emails = [f"user{number}@staff.example" for number in range(len(user_ids))]
        self.users[:] = [
            {"id": key, "desk": f"D{number}", "email": emails[number], "phone": "+44 20 7946 0000"}
            for number, key in enumerate(user_ids)
        ]
        self.users[1]["managerEmail"] = emails[2]
        self.tickets[:] = [
            {
                "id": ticket_ids[number] if ticket_ids else f"TCK-{number:04}",
                "subject": f"T{number}",
                "reporterEmail": user["email"],
                "phone": user["phone"],
                "userId": user["id"],
                "queueId": "2",
                "extra": {"cc": [{"email": user["email"]}]},
                "readers": [user["id"]],
                "watchers": [{"id": each["id"], "email": user["email"]} for each in self.users],
            }
            for number, user in enumerate(self.users)
        ]

    def load(self, document=None, name="desk", **keys):
        self.home.declare(name, self.server, document or policy(), **keys)
        self.home.approve(name)
        return self.home.ingest(name)

    def erase(self, raw_id, *options):
        return self.home.ok("erase", "desk", *options, stdin=f"{raw_id}\n")

    def nodes(self, source="desk"):
        found = [node for node in self.home.graph()[0] if node["source_system"] == source]
        return {node["properties"].get("desk") or node["properties"]["subject"]: node for node in found}


@contextmanager
def running_staff(folder):
    users, tickets = [], []
    with GraphQLServer(SDL, {"users": connection(users), "tickets": connection(tickets)}) as server:
        staff = Staff(Home(folder), server, users, tickets)
        staff.hire([f"USR-{number:04}" for number in range(3)])
        yield staff
