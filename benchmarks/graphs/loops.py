"""The floor: each driver's own way to read the nodes and edges, in pages of rows. Prints how many there were."""

import json
import ssl
import sys
import tempfile
from collections.abc import Callable, Iterable, Iterator, Sequence
from itertools import islice
from pathlib import Path
from typing import Any

import msgspec

from benchmarks.workload import VALUE_FIELDS

NODE_COLUMNS = ("id", *VALUE_FIELDS)
EDGE_COLUMNS = ("source", "relation", "target", "weight")
_PAGE = 5000
_NODES = f"MATCH (n:Item) RETURN {', '.join(f'n.{name}' for name in NODE_COLUMNS)}"
_EDGES = "MATCH (a:Item)-[r]->(b:Item) RETURN a.id, {}(r), b.id, r.weight"

Pages = Iterator[Sequence[Sequence[Any]]]
Documents = dict[str, dict[str, Any]]


def _paged(rows: Iterable[Any]) -> Pages:
    left = iter(rows)
    return iter(lambda: list(islice(left, _PAGE)), [])


def _neo4j(documents: Documents, kind: str) -> Pages:
    import neo4j

    place, login = documents["connection_profile_ref"], documents["auth_profile_ref"]
    context = ssl.create_default_context(cadata=documents["tls_profile_ref"]["ca_bundle_pem"])
    uri, auth = place["uri"].replace("+s", ""), (login["user"], login["password"])
    with (
        neo4j.GraphDatabase.driver(uri, auth=auth, ssl_context=context) as driver,
        driver.session(database=place["database"], fetch_size=_PAGE) as session,
    ):
        yield from _paged(session.run(_NODES if kind == "node" else _EDGES.format("type")))


def _age(documents: Documents, kind: str) -> Pages:
    import psycopg

    place = documents["connection_profile_ref"]
    query, columns = (_NODES, NODE_COLUMNS) if kind == "node" else (_EDGES.format("type"), EDGE_COLUMNS)
    typed = ", ".join(f"{name} agtype" for name in columns)
    with tempfile.NamedTemporaryFile("w", buffering=1) as ca:
        ca.write(documents["tls_profile_ref"]["ca_bundle_pem"])
        tls = {"sslmode": "verify-full", "sslrootcert": ca.name}
        with psycopg.connect(place["uri"], **documents["auth_profile_ref"], **tls) as connection:
            connection.execute("LOAD 'age'; SET search_path = ag_catalog")
            statement = f"SELECT * FROM cypher('{place['db_name']}', $${query}$$) AS ({typed})"
            for page in _paged(connection.cursor().stream(statement, size=_PAGE)):
                yield msgspec.json.decode(f"[[{'],['.join(map(','.join, page))}]]")


def _ladybug(documents: Documents, kind: str) -> Pages:
    import ladybug

    with ladybug.Database(documents["connection_profile_ref"]["db_path"], read_only=True) as database:
        result = ladybug.Connection(database).execute(_NODES if kind == "node" else _EDGES.format("label"))
        yield from iter(lambda: result.get_n(_PAGE), [])
        result.close()


def _epistemic(documents: Documents, kind: str) -> Pages:
    from epistemic_graph import SyncEpistemicGraphClient

    place = documents["connection_profile_ref"]
    client = SyncEpistemicGraphClient.connect(
        tcp_addr=place["endpoint"].removeprefix("tls://"),
        tls=ssl.create_default_context(cadata=documents["tls_profile_ref"]["ca_bundle_pem"]),
        graph_name=place["graph_name"],
        verified_context=place["verified_context"],
        **documents["auth_profile_ref"],
    )
    after = None
    while kind == "node" and (page := client.nodes.list_by_label("Item", _PAGE, after=after)):
        yield [list(map(values.get, NODE_COLUMNS)) for _, values in page]
        after = page[-1][0]
    while kind == "edge" and (page := client.edges.list_page(_PAGE, after=after)):
        edges = ((start, end, msgspec.msgpack.decode(bytes(blob))) for start, end, _, blob in page)
        yield [(start, values["relationship"], end, values["weight"]) for start, end, values in edges]
        after = tuple(page[-1][:3])
    client.close()


LOOPS: dict[str, Callable[[Documents, str], Pages]] = {
    "neo4j": _neo4j,
    "age": _age,
    "ladybug": _ladybug,
    "epistemic": _epistemic,
}


def pages(source: str, documents_file: str, kind: str) -> Pages:
    return LOOPS[source](json.loads(Path(documents_file).read_text()), kind)


if __name__ == "__main__":
    print(json.dumps({kind: sum(map(len, pages(*sys.argv[1:], kind))) for kind in ("node", "edge")}))
