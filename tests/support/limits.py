"""Inputs past the limits of docs/limits.md, and a process with little memory and time that must refuse each."""

import gzip
import json
import resource

from tests.support.databases import SqliteFile
from tests.support.graphql_server import Reply
from tests.support.parts import policy, running_plant

MIB = 2**20
MEMORY_BYTES, CPU_SECONDS = 1536 * MIB, 10
CAPS = {resource.RLIMIT_AS: MEMORY_BYTES, resource.RLIMIT_CPU: CPU_SECONDS}
PREFIXES = "@prefix : <https://example.org/> . @prefix rdfs: <http://www.w3.org/2000/01/rdf-schema#> .\n"
RDF = '<rdf:RDF xmlns:rdf="http://www.w3.org/1999/02/22-rdf-syntax-ns#" xmlns:e="https://example.org/">{}</rdf:RDF>'


def cap():
    for kind, most in CAPS.items():
        resource.setrlimit(kind, (most, most))


def config(text):
    def arrange(plant):
        (plant.home.path / "config.json").write_text(text())
        return ("status",)

    return arrange


def yaml_config(text):
    def arrange(plant):
        path = plant.home.path / "large.yaml"
        path.write_text(text())
        return "--config", str(path), "status"

    return arrange


def doubling_aliases():
    return "a0: &a0 {b: 1}\n" + "".join(f"a{n + 1}: &a{n + 1} {{<<: [*a{n}, *a{n}]}}\n" for n in range(40))


def secret(key, text):
    def arrange(plant):
        plant.declare(**{key: plant.home.secret("large", text().encode())})
        return "propose", "parts"

    return arrange


def graphql(selection):
    def arrange(plant):
        plant.declare(policy({"query": selection()}))
        return "propose", "parts"

    return arrange


def record(fields, **bounds):
    def arrange(plant):
        plant.approve(**bounds)
        plant.stock(3, **fields())
        return "ingest", "parts"

    return arrange


def page(body, **headers):
    def arrange(plant):
        plant.approve()
        reply = Reply(body(), headers={"Content-Type": "application/json", **headers})
        plant.server.hook = lambda request, _: reply if "first" in request.variables else None
        return "ingest", "parts"

    return arrange


def file(name, text):
    def arrange(plant):
        path = plant.home.path.parent / name
        path.write_text(text())
        plant.home.declare_tables("parts", "file", {"connection_profile_ref": {"path": str(path)}})
        return "propose", "parts"

    return arrange


def approved_view(home, database, rows, columns, **bounds):
    """A view's values take no room on the disk. `n` counts its rows."""
    numbers = f"WITH RECURSIVE numbers(n) AS (SELECT 1 UNION ALL SELECT n + 1 FROM numbers WHERE n < {rows})"
    database.run(f"CREATE VIEW part AS {numbers} SELECT n AS id, {columns} FROM numbers")
    entity = {"table": "part", "identity_property": "id"}
    home.declare_graph("parts", database, {"entities": {"Part": entity}}, **bounds)
    home.approve("parts")
    return "ingest", "parts"


def sql_text(database, length):
    return f"hex(zeroblob(({length}) / 2))" if database.kind == "sqlite" else f"repeat('p', {length})"


def wide_view(home, database):
    """Each of its values would fit in a row."""
    columns = (f"{sql_text(database, f'{MIB} - n')} AS {name}" for name in names(50))
    return approved_view(home, database, 32, ", ".join(columns))


def query(*options):
    def arrange(plant):
        plant.load()
        return "query", *options

    return arrange


def nested(depth, opening="[", closing="]", inside="1"):
    return opening * depth + inside + closing * depth


def filled(item, size=64 * MIB):
    """As long a list as fits, with room for a few keys around it."""
    return "[" + f"{item}," * ((size - 200) // (len(item) + 1) - 1) + f"{item}]"


def extra(text):
    head = '{"data":{"parts":{"pageInfo":{"hasNextPage":false,"endCursor":null},"nodes":[{"id":"P-1","extra":'
    return (head + text + "}]}}}").encode()


def doubling_fragments():
    doubled = (f"fragment F{n} on Part {{ a: uses {{ ...F{n + 1} }} b: uses {{ ...F{n + 1} }} }}" for n in range(20))
    return f"{{ parts(first: 1) {{ nodes {{ ...F0 }} }} }} {' '.join(doubled)} fragment F20 on Part {{ id }}"


def swelling_entities():
    entities = "".join(f'<!ENTITY e{n + 1} "{f"&e{n};" * 10}">' for n in range(10))
    body = RDF.format("<rdf:Description><e:p>&e10;</e:p></rdf:Description>")
    return f'<?xml version="1.0"?><!DOCTYPE rdf:RDF [<!ENTITY e0 "part">{entities}]>{body}'


def superclasses():
    return PREFIXES + ":Part rdfs:subClassOf :C0 ." + "".join(f":C{n} rdfs:subClassOf :C{n + 1} ." for n in range(5000))


def names(count):
    return [f"c{number}" for number in range(count)]


CONFIG, PROFILE, REJECTED, BUDGET = "invalid_config", "invalid_profile", "query_rejected", "budget_exceeded"
# Each case has its arrangement, its code, and words by which the refusal names the limit.
QUICK = {
    "config size": (config(lambda: " " * 5 * MIB + "{}"), CONFIG, "4 MiB"),
    "yaml aliases": (yaml_config(doubling_aliases), CONFIG, "250,000"),
    "graphql expansion": (graphql(doubling_fragments), REJECTED, "10,000"),
    "ontology entities": (secret("ontology_ref", swelling_entities), PROFILE, "entities"),
    "cypher nesting": (query("--cypher", "RETURN " + nested(5000)), REJECTED, "12"),
    "sqlite row bytes": (
        lambda plant: wide_view(plant.home, SqliteFile(plant.home.path.parent)),
        BUDGET,
        "ingest_max_row_bytes",
    ),
}
LONG = {
    "config faults": (
        config(lambda: f'{{"EXTERNAL_GRAPH_CONNECTORS":{filled("{}", 4 * MIB)}}}'),
        CONFIG,
        "[0].name` is required",
    ),
    "yaml values": (yaml_config(lambda: f"a: {filled('1', 4 * MIB)}"), CONFIG, "250,000"),
    "config nesting": (config(lambda: nested(MIB)), CONFIG, "nest"),
    "document size": (secret("mapping_policy_ref", lambda: " " * 5 * MIB + "{}"), PROFILE, "4 MiB"),
    "document nesting": (secret("mapping_policy_ref", lambda: nested(MIB)), PROFILE, "nest"),
    "document faults": (
        secret("mapping_policy_ref", lambda: f'{{"governance":{{"access":{{"group_ids":{filled("1", 4 * MIB)}}}}}}}'),
        PROFILE,
        "group_ids[0]",
    ),
    "secret size": (secret("ontology_ref", lambda: " " * 33 * MIB), "secret_unavailable", "32 MiB"),
    "ontology iri": (secret("ontology_ref", lambda: f"{PREFIXES}:{'a' * MIB} a rdfs:Class ."), PROFILE, "2,048"),
    "ontology superclasses": (secret("ontology_ref", superclasses), PROFILE, "1,000"),
    "ontology xml nesting": (
        secret("ontology_ref", lambda: RDF.format(nested(100_000, "<e:C><e:p>", "</e:p></e:C>", ""))),
        PROFILE,
        "256",
    ),
    "ontology term nesting": (
        secret("ontology_ref", lambda: f"{PREFIXES}:a :b {nested(100_000, '<<( :a :b ', ' )>>', ':c')} ."),
        PROFILE,
        "256",
    ),
    "graphql characters": (graphql(lambda: "{ parts }" + " " * MIB), REJECTED, "200,000"),
    "graphql tokens": (graphql(lambda: "{ " + "a " * 90_000 + "}"), REJECTED, "20,000"),
    "graphql nesting": (graphql(lambda: nested(5000, "{a", "}", "")), REJECTED, "48"),
    "response size": (page(lambda: b" " * 65 * MIB), BUDGET, "67,108,864"),
    "response after gzip": (
        page(lambda: gzip.compress(b" " * 64 * MIB) * 64, **{"Content-Encoding": "gzip"}),
        BUDGET,
        "67,108,864",
    ),
    "response objects": (page(lambda: extra(filled("{}"))), BUDGET, "3,000,000"),
    "response objects that fit": (
        page(lambda: extra(filled('{"title":"water pump"}'))),
        BUDGET,
        "ingest_max_row_bytes",
    ),
    "response errors": (page(lambda: f'{{"errors":{filled("1")}}}'.encode()), BUDGET, "1,000,000 errors"),
    "record nesting": (page(lambda: extra(nested(100_000))), BUDGET, "nest"),
    "integer digits": (page(lambda: extra("7" * 500_000)), "source_error", "JSON"),
    "value nesting": (record(lambda: {"extra": json.loads(nested(17))}), BUDGET, "ingest_max_nesting_depth"),
    "row bytes": (record(lambda: {"title": "pump " * MIB}), BUDGET, "ingest_max_row_bytes"),
    "list items": (record(lambda: {"extra": [1] * 10_001}), BUDGET, "ingest_max_collection_items"),
    "links": (record(lambda: {"uses": [{"id": id} for id in names(10_001)]}), BUDGET, "ingest_max_collection_items"),
    "records": (record(dict, ingest_max_records=2), BUDGET, "ingest_max_records"),
    "pages": (record(dict, ingest_page_size=1, ingest_max_pages=2), BUDGET, "ingest_max_pages"),
    "total bytes": (
        record(lambda: {"title": "pump " * 100_000}, ingest_max_total_bytes=MIB),
        BUDGET,
        "ingest_max_total_bytes",
    ),
    "csv columns": (file("parts.csv", lambda: (",".join(names(100_000)) + "\n") * 2), "source_error", "16,384"),
    "json columns": (file("parts.jsonl", lambda: json.dumps(dict.fromkeys(names(50_000), 1))), "source_error", "2,000"),
    "query rows": (query("--limit=100001"), "invalid_request", "100"),
    "query hops": (query("impact", "--id=" + "0" * 32, "--hops=1001"), "invalid_request", "hops"),
    "cypher characters": (query("--cypher", "RETURN " + "1+" * 55_000 + "1"), "invalid_request", "32000"),
    "cypher steps": (
        query("--cypher", "MATCH (n) WHERE " + "n.a = 1 OR " * 300 + "true RETURN n"),
        REJECTED,
        "too complex",
    ),
}


def require_refusal(folder, arrange, code, words):
    with running_plant(folder) as plant:
        require_capped_refusal(plant.home, arrange(plant), code, words)


def require_capped_refusal(home, command, code, words):
    before = home.tables()
    with home.start(*command, "--json", preexec_fn=cap) as process:
        try:
            output, log = process.communicate(timeout=120)
        finally:
            process.kill()
    assert process.returncode in (1, 2), log
    error = json.loads(output)["error"]
    assert error["code"] == code and words in f"{error['message']} {error['hint']}", error
    assert home.tables() == before
