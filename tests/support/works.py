"""A small property graph of parts and sites, in any graph server, with a home that ingests it."""

from dataclasses import dataclass, field

from tests.support.graphs import Edges, Graph, Nodes
from tests.support.home import Home

GOVERNED = {"governance": {"access": {"group_ids": ["maintenance"]}}}


def part(number, **properties):
    return {"id": f"PRT-{number:04}", "title": f"Part {number}", "cost": number + 0.5, **properties}


def use(start, end, quantity=1):
    return part(start)["id"], part(end)["id"], {"quantity": quantity}


@dataclass
class Works:
    """Edit `parts`, `uses` and `sites`, and the next ingest finds the server holding them."""

    home: Home
    server: object
    parts: list = field(default_factory=lambda: list(map(part, range(12))))
    uses: list = field(default_factory=lambda: [use(number, (number + 1) % 11) for number in range(11)])
    sites: list = field(default_factory=lambda: [{"id": 1, "city": "Oslo"}, {"id": 2, "city": "Graz"}])

    def load(self):
        keys = [row["id"] for row in self.parts if "id" in row]
        stocked = [(keys[0], site["id"], {}) for site in self.sites] if keys else []
        nodes = [Nodes("Part", self.parts), Nodes("Site", self.sites)]
        self.server.load(Graph(nodes, [Edges("USES", "Part", "Part", self.uses), Edges("AT", "Part", "Site", stocked)]))

    def approve(self, policy=GOVERNED, **keys):
        self.load()
        self.home.declare_graph("works", self.server, policy, **{"ingest_page_size": 5} | keys)
        self.home.approve("works")

    def start(self, policy=GOVERNED, **keys):
        """Approves and ingests."""
        self.approve(policy, **keys)
        return self.home.ingest("works")

    def ingest(self, *options):
        self.load()
        return self.home.ingest("works", *options)

    def refusal(self):
        """The code of an ingest that is refused, and that left the store as it was."""
        before = self.home.tables()
        code = self.home.refusal("ingest", "works")
        assert self.home.tables() == before
        return code

    def release(self):
        """Approves the held deletions."""
        (hold,) = self.home.ok("deletions", "list", "works")["holds"]
        return self.home.ok("deletions", "approve", "works", "--hold", hold["id"])

    def titles(self):
        return {node["properties"]["title"] for node in self.home.graph()[0] if node["type"] == "Part"}

    def quantities(self):
        """Each `USES` edge, as the titles of its ends and its quantity."""
        nodes, edges = self.home.graph()
        titles = {node["id"]: node["properties"].get("title") for node in nodes}
        uses = (edge for edge in edges if edge["type"] == "USES")
        return sorted((titles[edge["source"]], titles[edge["target"]], edge["properties"]["quantity"]) for edge in uses)
