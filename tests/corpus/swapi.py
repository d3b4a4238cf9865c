"""The SWAPI schema over the SWAPI data."""

from base64 import b64encode

from tests.corpus.published import SWAPI, data_at, schema_at
from tests.support.graphql_server import GraphQLServer, connection

TYPES = {
    "films": "Film",
    "people": "Person",
    "planets": "Planet",
    "species": "Species",
    "starships": "Starship",
    "vehicles": "Vehicle",
}
# A list in the data, the table that it points into, its connection and the connection that leads back.
_CONNECTIONS = (
    ("films", "characters", "people", "characterConnection", "filmConnection"),
    ("films", "planets", "planets", "planetConnection", "filmConnection"),
    ("films", "species", "species", "speciesConnection", "filmConnection"),
    ("films", "starships", "starships", "starshipConnection", "filmConnection"),
    ("films", "vehicles", "vehicles", "vehicleConnection", "filmConnection"),
    ("starships", "pilots", "people", "pilotConnection", "starshipConnection"),
    ("vehicles", "pilots", "people", "pilotConnection", "vehicleConnection"),
)
_NAMED_LISTS = (*TYPES, "characters", "pilots", "residents")
_RENAMED = {"episodeID": "episode_id", "MGLT": "MGLT", "climates": "climate", "terrains": "terrain"}
_RENAMED |= {"producers": "producer", "manufacturers": "manufacturer"}


def tables(corpus):
    """By table, then primary key."""

    def rows(table):
        return {row["pk"]: row["fields"] for row in data_at(corpus / f"swapi-data/{table}.json")}

    found, transport = {table: rows(table) for table in TYPES}, rows("transport")
    for table in ("starships", "vehicles"):
        found[table] = {pk: transport[pk] | row for pk, row in found[table].items()}
    return found


def global_id(table, pk):
    return b64encode(f"{table}:{pk}".encode()).decode()


def swapi_server(corpus):
    schema, rows = schema_at(corpus / SWAPI), tables(corpus)
    objects = {table: {pk: _object(schema, table, pk, row) for pk, row in rows[table].items()} for table in TYPES}
    _join(rows, objects)
    by_id = {each["id"]: each for table in objects.values() for each in table.values()}
    root = {f"all{table.title()}": _connection(list(objects[table].values())) for table in TYPES}
    root |= {name.lower(): lambda _info, id: by_id.get(id) for name in (*TYPES.values(), "Node")}
    return GraphQLServer(schema, root)


def _object(schema, table, pk, row):
    found = {"__typename": TYPES[table], "id": global_id(table, pk), "lists": {}}
    for name, field in schema.type_map[TYPES[table]].fields.items():
        column = _RENAMED.get(name) or "".join(f"_{c.lower()}" if c.isupper() else c for c in name)
        if name.endswith("Connection"):
            found[name] = _connection(found["lists"].setdefault(name, []))
        elif column in row and name != "homeworld":
            found[name] = _as(str(field.type), row[column])
    return found


def _as(type_name, value):
    if type_name == "[String]":
        return [each.strip() for each in value.split(",")]
    if type_name == "String":
        return value
    try:
        return {"Int": int, "Float": float}[type_name](str(value).replace(",", ""))
    except ValueError:
        return None


def _join(rows, objects):
    for table, column, other, forth, back in _CONNECTIONS:
        for pk, row in rows[table].items():
            for other_pk in row[column]:
                objects[table][pk]["lists"][forth].append(objects[other][other_pk])
                objects[other][other_pk]["lists"][back].append(objects[table][pk])
    for pk, row in rows["species"].items():
        species = objects["species"][pk]
        species["homeworld"] = objects["planets"].get(row["homeworld"])
        for person in map(objects["people"].get, row["people"]):
            species["lists"]["personConnection"].append(person)
            person["species"] = species
    for pk, row in rows["people"].items():
        person = objects["people"][pk]
        person["homeworld"] = objects["planets"][row["homeworld"]]
        person["homeworld"]["lists"]["residentConnection"].append(person)


def _connection(items):
    def resolve(info, **arguments):
        page = connection(items)(info, **arguments)
        return page | dict.fromkeys(_NAMED_LISTS, page["nodes"])

    return resolve
