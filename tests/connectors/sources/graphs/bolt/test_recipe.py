"""The recipe in docs/neo4j.md, run as written against a Neo4j that has nothing else, not even the stand-in for CDC."""

import re
import shlex
from pathlib import Path

import pytest

from tests.gateway.cli.processes import at_terminal
from tests.servers.neo4j import administrator, change_first_password, stock_neo4j

PAGE = (Path(__file__).parents[5] / "docs/neo4j.md").read_text()
CERTIFICATES, TARBALL, DOCKER, DECLARE, INGEST = re.findall(r"^```sh\n(.*?)^```$", PAGE, re.DOTALL | re.MULTILINE)
(SAMPLE,) = re.findall(r"^```cypher\n(.*?)^```$", PAGE, re.DOTALL | re.MULTILINE)


@pytest.mark.servers
def test_the_recipe_leads_to_a_first_ingest(tmp_path):
    def run(script):
        status, screen = at_terminal(f"set -e\nNEO4J_HOME={shlex.quote(str(stock))}\n{script}", cwd=tmp_path)
        assert status == 0, screen
        return screen

    stock = tmp_path / "neo4j"
    (stock / "conf").mkdir(parents=True)
    run(CERTIFICATES + TARBALL)
    ca_pem = (tmp_path / ".graphwarden/secrets/dev-ca.pem").read_bytes()
    with stock_neo4j(stock) as port:
        with administrator(port, ca_pem, "neo4j", "neo4j") as driver:
            change_first_password(driver, "your-password")
        with administrator(port, ca_pem, "neo4j", "your-password") as driver:
            driver.execute_query(SAMPLE)
        screen = run(DECLARE.replace("7687", str(port)) + INGEST)
    assert screen.count('"kind":"node"') == 2
    assert '"Valve"' in screen and '"quantity":2' in screen


def test_docker_is_given_the_same_settings():
    lines = dict(re.findall(r"^([a-z_.]+)=(.*)$", TARBALL, re.MULTILINE))
    variables = dict(re.findall(r"--env NEO4J_([a-z_]+)=(\S+)", DOCKER))
    lines["dbms.ssl.policy.bolt.base_directory"] = "/ssl/bolt"
    assert variables == {name.replace("_", "__").replace(".", "_"): value for name, value in lines.items()}
