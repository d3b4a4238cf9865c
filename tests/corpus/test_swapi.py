import json
from collections import Counter

import pytest

from tests.corpus.swapi import TYPES, global_id, swapi_server, tables
from tests.support.generated import counted_links, counted_types

pytestmark = pytest.mark.corpus

# Where the data files hold a link, and the relations that it becomes, forth and back.
LINKS = (
    ("films", "characters", "people", "CHARACTER", "FILM"),
    ("films", "planets", "planets", "PLANET", "FILM"),
    ("films", "species", "species", "SPECIES", "FILM"),
    ("films", "starships", "starships", "STARSHIP", "FILM"),
    ("films", "vehicles", "vehicles", "VEHICLE", "FILM"),
    ("starships", "pilots", "people", "PILOT", "STARSHIP"),
    ("vehicles", "pilots", "people", "PILOT", "VEHICLE"),
    ("species", "people", "people", "PERSON", "SPECIES"),
    ("species", "homeworld", "planets", "HOMEWORLD", None),
    ("people", "homeworld", "planets", "HOMEWORLD", "RESIDENT"),
)


@pytest.fixture(scope="module")
def server(corpus):
    with swapi_server(corpus) as running:
        yield running


def expected_links(rows):
    """Records are told apart by type and time of creation, since names and ids are not stored."""
    links = Counter()
    for table, column, other, forth, back in LINKS:
        for row in rows[table].values():
            for pk in filter(None, row[column] if isinstance(row[column], list) else [row[column]]):
                start, end = (TYPES[table], row["created"]), (TYPES[other], rows[other][pk]["created"])
                links.update([(start, forth, end), *([(end, back, start)] if back else [])])
    return links


@pytest.mark.parametrize("page_size", [100, 4])
def test_comes_in_whole_with_no_policy(home, server, corpus, page_size):
    rows = tables(corpus)
    home.declare("swapi", server, ingest_page_size=page_size)
    home.approve("swapi")
    server.requests.clear()

    report = home.ingest("swapi")

    graph = home.graph()
    assert (report["status"], report["created"]) == ("committed", sum(map(len, rows.values())))
    assert counted_types(graph) == {TYPES[table]: len(rows[table]) for table in TYPES}
    assert counted_links(graph, lambda node: (node["type"], node["properties"]["created"])) == expected_links(rows)
    assert any("id" in request.variables for request in server.requests) == (page_size == 4)
    assert home.ingest("swapi")["unchanged"] == report["created"]


def test_stores_what_names_no_person(home, server, corpus):
    rows = tables(corpus)
    home.declare("swapi", server)
    home.approve("swapi")
    home.ingest("swapi")

    nodes, _ = home.graph()
    films = {node["properties"]["releaseDate"]: node["properties"] for node in nodes if node["type"] == "Film"}
    planets = {node["properties"]["name"] for node in nodes if node["type"] == "Planet"}
    assert {day: film["title"] for day, film in films.items()} == {
        row["release_date"]: row["title"] for row in rows["films"].values()
    }
    assert planets == {row["name"] for row in rows["planets"].values()}
    assert not any("openingCrawl" in request.query for request in server.requests)


def test_stores_no_name_of_a_person_and_no_id(home, server, corpus):
    rows = tables(corpus)
    home.declare("swapi", server)
    home.approve("swapi")
    home.ingest("swapi")

    names = {row["name"] for row in rows["people"].values()}
    names |= {name for row in rows["films"].values() for name in (row["director"], *row["producer"].split(", "))}
    ids = {global_id(table, pk) for table in TYPES for pk in rows[table]}
    # One species is named after a character. A name inside the text of another type's field is not detected.
    kept = (home.stored_bytes() + "".join(home.printed).encode()).replace(b"Yoda's species", b"")
    assert b"Tatooine" in kept
    assert [text for text in names | ids if text.encode() in kept or json.dumps(text)[1:-1].encode() in kept] == []
