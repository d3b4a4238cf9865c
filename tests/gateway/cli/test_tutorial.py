"""The tutorial's commands, run as written, print what it shows."""

import json
import re
import signal
import subprocess
from contextlib import ExitStack, contextmanager
from pathlib import Path

from tests.gateway.cli.processes import at_terminal, shell_environ

TUTORIAL = (Path(__file__).parents[3] / "docs/tutorial.md").read_text()
URL = "https://127.0.0.1:8443/graphql"


def steps():
    """Each block of commands, with the output that the page shows for it."""
    blocks = re.findall(r"^```(sh|text)\n(.*?)^```$", TUTORIAL, re.DOTALL | re.MULTILINE)
    for (kind, script), (next_kind, shown) in zip(blocks, [*blocks[1:], ("", "")], strict=True):
        if kind == "sh":
            yield script, shown if next_kind == "text" else ""


def without_ids(text):
    return re.sub(r"\b[pr]-[0-9a-f]{12}\b", "ID", text)


@contextmanager
def second_terminal(script, folder):
    command = [*script.split(), "--port=0", "--json"]
    with subprocess.Popen(command, cwd=folder, env=shell_environ(), stdout=subprocess.PIPE) as api:
        try:
            yield json.loads(api.stdout.readline())["endpoint"]
        finally:
            api.send_signal(signal.SIGTERM)


def test_the_tutorial_works_as_written(tmp_path):
    url = None
    with ExitStack() as stack:
        for script, shown in steps():
            if "sample-api" in script:
                url = stack.enter_context(second_terminal(script, tmp_path))
                continue
            status, screen = at_terminal(script.replace(URL, url) if URL in script else script, cwd=tmp_path)
            assert status == ("Error (" in shown), screen
            for part in without_ids(shown).split("...\n"):
                assert part in without_ids(screen), screen
    assert '"cost"' in (tmp_path / "graph.jsonl").read_text()
    assert '"cost"' not in at_terminal("graphwarden export", cwd=tmp_path)[1]
