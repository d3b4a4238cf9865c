"""A gateway's home, driven through the command line as a user would."""

import json
import os
import sqlite3
import subprocess
import sys
from contextlib import closing
from dataclasses import dataclass

from click.testing import CliRunner

from gateway.cli.main import cli


@dataclass(frozen=True)
class Result:
    exit_status: int
    stdout: str
    stderr: str

    @property
    def json(self):
        return json.loads(self.stdout)

    @property
    def code(self):
        """The refusal's code, from a command run with --json."""
        assert self.json["error"]["hint"] and self.json["error"]["message"]
        return self.json["error"]["code"]


class Home:
    def __init__(self, folder, **environ):
        self.path = folder / "home"
        self.store = self.path / "state" / "graphwarden.sqlite"
        self.environ = {"GRAPHWARDEN_HOME": str(self.path), **environ}
        self.declarations = {}
        self.printed = []
        """Everything that a command wrote, to search for markers."""
        self.ok("init")

    def run(self, *arguments):
        done = CliRunner().invoke(cli, arguments, env=self.environ, catch_exceptions=False)
        self.printed += [done.stdout, done.stderr]
        return Result(done.exit_code, done.stdout, done.stderr)

    def start(self, *arguments, **options):
        """The command as a process of its own."""
        pipes = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE, "text": True}
        command = [sys.executable, "-m", "gateway", *arguments]
        return subprocess.Popen(command, env=os.environ | self.environ, **pipes | options)

    def ok(self, *arguments):
        result = self.run(*arguments, "--json")
        assert result.exit_status == 0, result
        return result.json

    def refusal(self, *arguments):
        result = self.run(*arguments, "--json")
        assert result.exit_status in (1, 2), result
        return result.code

    def secret(self, name, document):
        raw = document if isinstance(document, bytes) else json.dumps(document).encode()
        (self.path / "secrets" / name).write_bytes(raw)
        return f"file://{name}"

    def declare(self, name, server, policy=None, **keys):
        """Declares a connection to a GraphQLServer, or declares it anew."""
        endpoint = {"profile_format": "graphql-connection/v1", "endpoint": server.url}
        declaration = {
            "name": name,
            "source_alias": name,
            "backend": "graphql",
            "allow_introspection": True,
            "connection_profile_ref": self.secret(f"{name}-connection.json", endpoint),
            "tls_profile_ref": self.secret(f"{name}-tls.json", {"ca_bundle_pem": server.ca_pem.decode()}),
        }
        if server.token:
            auth = {"profile_format": "graphql-auth/v1", "headers": {"Authorization": f"Bearer {server.token}"}}
            declaration["auth_profile_ref"] = self.secret(f"{name}-auth.json", auth)
        if policy:
            declaration["mapping_policy_ref"] = self.secret(f"{name}-policy.json", policy)
        self.declarations[name] = declaration | keys
        self.configure({"EXTERNAL_GRAPH_CONNECTORS": list(self.declarations.values())})

    def configure(self, config):
        (self.path / "config.json").write_text(json.dumps(config))

    def approve(self, name):
        """Proposes and approves."""
        proposal = self.ok("propose", name)
        digests = ("--schema-digest", proposal["schema_digest"], "--mapping-digest", proposal["mapping_digest"])
        return self.ok("approve", name, "--proposal", proposal["proposal_id"], *digests)

    def ingest(self, name, *options):
        result = self.run("ingest", name, "--json", *options)
        assert "error" not in result.json, result
        assert result.exit_status == (result.json["status"] == "partial")
        return result.json

    def graph(self, *, quarantined=True):
        result = self.run("export", *(["--include-quarantined"] if quarantined else []))
        assert result.exit_status == 0, result
        lines = [json.loads(line) for line in result.stdout.split("\n") if line]
        return tuple([line for line in lines if line["kind"] == kind] for kind in ("node", "edge"))

    def sql(self, statement, *parameters):
        with closing(sqlite3.connect(self.store)) as connection, connection:
            return connection.execute(statement, parameters).fetchall()

    def stored_bytes(self):
        return b"".join(path.read_bytes() for path in (self.path / "state").rglob("*") if path.is_file())
