"""A copy of our packages, to edit as a new release or a mishap would, and to run as a process."""

import os
import shutil
import subprocess
import sys
from pathlib import Path

from connectors.manifest.installation import PACKAGES, Installation
from gateway.store.database import REVISION
from tests.support.graphs import Edges, Graph, Nodes
from tests.support.home import Home, Result

NEXT_REVISION = f"{int(REVISION) + 1:04}"
_CHECKOUT = Path(__file__).parents[2]
# Another process may be compiling a module, and rename this file while it is being copied.
_HALF_WRITTEN = shutil.ignore_patterns("*.pyc.*")
_MIGRATION = """
import sqlalchemy as sa
from alembic import op

revision, down_revision = {revision!r}, {earlier!r}


def upgrade():
    op.add_column("runs", sa.Column("note", sa.Text()))
    op.create_table("notes", sa.Column("text", sa.Text()))
    {last_step}
"""
_AIRPORTS = Graph(
    [Nodes("Airport", [{"id": number, "runways": number + 1} for number in range(3)], constrained=True)],
    [Edges("ROUTE", "Airport", "Airport", [(0, 1, {"miles": 5}), (1, 2, {"miles": 7})])],
)


class Release:
    def __init__(self, folder):
        self.path = folder / "release"
        for package in PACKAGES:
            shutil.copytree(_CHECKOUT / package, self.path / package, ignore=_HALF_WRITTEN)

    def installation(self):
        return Installation({package: str(self.path / package) for package in PACKAGES})

    def file(self, module):
        return self.path / f"{module.replace('.', '/')}.py"

    def edit(self, module="policy.guard.guard", line="# Edited."):
        with self.file(module).open("a") as file:
            print(line, file=file)

    def add_migration(self, last_step=""):
        migration = _MIGRATION.format(revision=NEXT_REVISION, earlier=REVISION, last_step=last_step)
        self.file(f"gateway.store.migrations.versions.{NEXT_REVISION}_notes").write_text(migration)
        self.edit("gateway.store.database", f"REVISION = {NEXT_REVISION!r}")

    def adopt(self, home):
        """The same home, with each command a process that runs this copy."""
        return _Adopted(home, self.path)


class _Adopted(Home):
    def __init__(self, home, code):
        vars(self).update(vars(home))
        self.environ = {**home.environ, "PYTHONPATH": str(code), "PYTHONSAFEPATH": "1"}

    def run(self, *arguments, stdin=None):
        return self.python("-m", "gateway", *arguments, stdin=stdin)

    def python(self, *arguments, stdin=None):
        options = {"env": os.environ | self.environ, "capture_output": True, "text": True, "timeout": 120}
        done = subprocess.run([sys.executable, *arguments], input=stdin, **options)
        return Result(done.returncode, done.stdout, done.stderr)


def declare_airports(home, ladybug):
    """The connection `airports`, to a small property graph."""
    ladybug.load(_AIRPORTS)
    references = {key: home.secret(f"airports-{key}", document) for key, document in ladybug.documents().items()}
    home.declarations["airports"] = {"name": "airports", "source_alias": "airports", "backend": "ladybug", **references}
    home.configure({"EXTERNAL_GRAPH_CONNECTORS": list(home.declarations.values())})
