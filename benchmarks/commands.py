"""Times the commands that people wait for. GitHub's schema comes from the folder GRAPHWARDEN_CORPUS."""

import argparse
import os
import tempfile
from dataclasses import dataclass
from pathlib import Path

from benchmarks import pages, report
from benchmarks.endpoint import Endpoint, serving
from benchmarks.home import CONNECTION, Home
from benchmarks.measure import Cost
from benchmarks.options import add_repeats
from benchmarks.workload import PAGE_SIZE, paged_policy

_QUERY = """
query($first: Int!, $after: String) {
  organization(login: "example") {
    repositories(first: $first, after: $after) {
      nodes { id name isArchived stargazerCount updatedAt parent { id } }
      pageInfo { endCursor hasNextPage }
    }
  }
}
"""
_POLICY = paged_policy(
    _QUERY,
    "organization.repositories",
    {
        "entity_type": "Repository",
        "property_allowlist": ["name", "isArchived", "stargazerCount", "updatedAt"],
        "links": [{"relation": "FORK_OF", "target_type": "Repository", "target_id_path": "parent.id"}],
    },
)


@dataclass(frozen=True)
class Command:
    label: str
    home: Home
    arguments: tuple[str, ...]
    target_seconds: float

    def run(self) -> Cost:
        """The doctor's exit status is 0 only if it is ready, so a run that returns has done its work."""
        return self.home.run(*self.arguments).cost

    def row(self, cost: Cost) -> tuple[str, ...]:
        return self.label, *report.cells(cost), report.verdict(cost.seconds, self.target_seconds, " s")


def _commands(root: Path, endpoint: Endpoint, sdl: str) -> list[Command]:
    live, supplied = Home.create(root / "introspection"), Home.create(root / "sdl")
    live.declare(endpoint, _POLICY)
    supplied.declare(endpoint, _POLICY | {"discovery": {"sdl_ref": supplied.keep("schema.graphql", sdl)}})
    commands = [Command("--help", live, ("--help",), 0.3), Command("status", live, ("status",), 1)]
    for method, home in (("introspection", live), ("sdl_ref", supplied)):
        # This also has the server prepare its introspection answer.
        home.approve()
        commands += [Command(f"{verb}, by {method}", home, (verb, CONNECTION), 1.5) for verb in ("doctor", "propose")]
    return commands


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    add_repeats(parser)
    repeats = parser.parse_args().repeats
    schema = Path(os.environ.get("GRAPHWARDEN_CORPUS", ""), "graphql-github", "schema.graphql")
    if not schema.is_file():
        parser.error("set GRAPHWARDEN_CORPUS to a folder that holds graphql-github/schema.graphql")
    with (
        tempfile.TemporaryDirectory(dir=pages.cache()) as root,
        serving(Path(root, "server"), PAGE_SIZE, "--sdl", schema) as endpoint,
    ):
        commands = _commands(Path(root), endpoint, schema.read_text(encoding="utf-8"))
        _warm_up, *rounds = ([command.run() for command in commands] for _ in range(1 + repeats))
    report.show(
        f"Commands, with one written operation on GitHub's schema, median of {repeats}",
        ("graphwarden", *report.COST_HEADINGS, "Target"),
        [command.row(Cost.median(costs)) for command, *costs in zip(commands, *rounds, strict=True)],
    )


if __name__ == "__main__":
    main()
