"""How each interface is asked for the features that it has. Each works on the connection that bears its name."""

import json
import re
import time
from collections.abc import Callable, Mapping
from functools import partial
from typing import Any, Protocol

import httpx

from benchmarks import measure, pages
from benchmarks.home import Home
from benchmarks.measure import Finished

_ERASED = pages.record_id(1)
_POLL_SECONDS = 0.05
Features = Mapping[str, Callable[[], Finished]]


class Face(Protocol):
    name: str

    def features(self) -> Features:
        """By name. Each answers as the API does, except for the console's pages and the command line's reviews."""

    def approve(self) -> None:
        """Approves the proposal that waits."""

    def clear_mirror(self) -> None:
        """Proposes and approves the mirror's clearance."""


class Cli:
    name = "cli"

    def __init__(self, home: Home) -> None:
        self._home = home

    def features(self) -> Features:
        commands = {
            "propose": "propose cli --json",
            "review": "review cli",
            "ingest": "ingest cli --json",
            "status": "status",
            "doctor": "doctor cli --json",
            "export": "export",
            "query": "query --type=Item --json",
            "report": "report",
            "mirror load": "etl run --sink=cli-mirror --json",
        }
        features = {feature: partial(self._home.run, *command.split()) for feature, command in commands.items()}
        return features | {"erase": partial(self._home.run, "erase", "cli", "--json", stdin=_ERASED)}

    def approve(self) -> None:
        self._home.approve("cli")

    def clear_mirror(self) -> None:
        self._home.approve_sink("cli-mirror")


class Rest:
    name = "rest"

    def __init__(self, client: httpx.Client, pid: int) -> None:
        self._client, self._pid = client, pid

    def features(self) -> Features:
        own = f"/v1/connections/{self.name}"
        return self._timed(
            {
                "propose": partial(self._send, "POST", f"{own}/proposals"),
                "review": lambda: self._send("GET", f"/v1/proposals/{self._waiting()['proposal_id']}/review"),
                "ingest": partial(self._send, "POST", f"{own}/runs"),
                "status": partial(self._send, "GET", "/v1/connections"),
                "doctor": partial(self._send, "GET", f"{own}/doctor?live=true"),
                "export": partial(self._send, "GET", f"/v1/graph/export?source={self.name}"),
                "query": partial(self._send, "POST", "/v1/query", json={"types": ["Item"], "source": self.name}),
                "report": partial(self._send, "GET", "/v1/report"),
                "mirror load": partial(self._send, "POST", "/v1/etl/runs", json={"sink": f"{self.name}-mirror"}),
                "erase": partial(self._send, "POST", f"{own}/erasures", json={"id": _ERASED}),
            }
        )

    def approve(self) -> None:
        proposal = self._read(f"/v1/proposals/{self._waiting()['proposal_id']}")
        digests = {key: proposal[key] for key in ("schema_digest", "mapping_digest")}
        self._send("POST", f"/v1/proposals/{proposal['proposal_id']}/approval", json=digests)

    def clear_mirror(self) -> None:
        proposal = json.loads(self._send("POST", f"/v1/sinks/{self.name}-mirror/clearances"))
        self._send("POST", f"/v1/clearances/{proposal['proposal_id']}/approval", json={"digest": proposal["digest"]})

    def _timed(self, requests: Mapping[str, Callable[[], str]]) -> Features:
        return {feature: partial(measure.served, self._pid, request) for feature, request in requests.items()}

    def _waiting(self) -> dict[str, Any]:
        return self._read(f"/v1/connections/{self.name}/proposal")

    def _read(self, path: str) -> dict[str, Any]:
        return json.loads(self._send("GET", path))

    def _send(self, method: str, path: str, **content: Any) -> str:
        response = self._client.request(method, path, **content)
        if response.status_code != httpx.codes.OK:
            raise SystemExit(f"{response.text[:2000]}\n{method} {path} gave status {response.status_code}.")
        return response.text


class Mcp(Rest):
    name = "mcp"

    def features(self) -> Features:
        self._request("tools/list", {})  # The server loads the SDK at its first request.
        return self._timed(
            {
                "propose": partial(self._call, "propose_connection_mapping", name="mcp"),
                "review": lambda: self._call("review_connection_mapping", proposal_id=self._waiting()["proposal_id"]),
                "ingest": partial(self._call, "ingest_connection", name="mcp", wait_seconds=300),
                "status": partial(self._call, "list_connections"),
                "doctor": partial(self._call, "external_graph_doctor", name="mcp", live=True),
                "query": partial(self._call, "query_graph", types=["Item"], source="mcp"),
                "mirror load": partial(self._call, "graph_etl", action="run", sink="mcp-mirror", wait_seconds=300),
            }
        )

    def _call(self, tool: str, **arguments: object) -> str:
        result = self._request("tools/call", {"name": tool, "arguments": arguments})
        text = result["content"][0]["text"]
        measure.require(f"the refusal of {tool}", text if result.get("isError") else None, None)
        return text

    def _request(self, method: str, params: Mapping[str, object]) -> dict[str, Any]:
        message = {"jsonrpc": "2.0", "id": 1, "method": method, "params": params}
        answer = self._send("POST", "/mcp", json=message, headers={"accept": "application/json, text/event-stream"})
        return json.loads(answer.rpartition("\ndata: ")[2])["result"]


class Console(Rest):
    name = "console"

    def features(self) -> Features:
        self._csrf = self._csrf_of("/console/sign-in")
        self._submit("/console/sign-in", token=self._client.headers["authorization"].removeprefix("Bearer "))
        self._csrf = self._csrf_of("/console/runs")
        return self._timed(
            {
                "propose": partial(self._submit, "/console/connections/console/propose"),
                "review": lambda: self._send("GET", f"/console/proposals/{self._waiting()['proposal_id']}/review"),
                "ingest": self._run,
                "status": partial(self._send, "GET", "/console/connections"),
                "doctor": partial(self._submit, "/console/connections/console/check"),
                "query": partial(self._submit, "/console/explorer/search"),
            }
        )

    def _run(self) -> str:
        """The job's report, once the page that the button leads to would show it."""
        started = self._client.post("/console/connections/console/run", data={"csrf": self._csrf})
        job = f"/v1/jobs/{started.headers['location'].rpartition('/')[2]}"
        while (found := self._read(job))["state"] in ("queued", "running"):
            time.sleep(_POLL_SECONDS)
        return json.dumps(found["report"])

    def _submit(self, path: str, **fields: str) -> str:
        return self._send("POST", path, data={"csrf": self._csrf, **fields}, follow_redirects=True)

    def _csrf_of(self, path: str) -> str:
        return re.findall(r'name="csrf" value="([^"]+)"', self._send("GET", path))[0]
