from collections import Counter

import pytest

from tests.corpus.countries import STATES, countries_server, tables
from tests.support.generated import counted_links, counted_types

pytestmark = pytest.mark.corpus


def test_comes_in_whole_with_no_policy(home, corpus):
    continents, countries, languages, _ = tables(corpus)
    expected = Counter()
    for code, row in countries.items():
        country, continent = ("Country", row["name"]), ("Continent", continents[row["continent"]])
        expected.update([(country, "CONTINENT", continent), (continent, "COUNTRIES", country)])
        expected.update((country, "LANGUAGES", ("Language", languages[each]["name"])) for each in row["languages"])
        for _, name in STATES.get(code, ()):
            expected.update([(country, "STATES", ("State", name)), (("State", name), "COUNTRY", country)])

    with countries_server(corpus) as server:
        home.declare("countries", server)
        home.approve("countries")
        report = home.ingest("countries")

    graph = home.graph()
    assert report["status"] == "committed"
    assert counted_types(graph) == {
        "Continent": len(continents),
        "Country": len(countries),
        "Language": len(languages),
        "State": sum(map(len, STATES.values())),
    }
    assert counted_links(graph, lambda node: (node["type"], node["properties"]["name"])) == expected
    assert not any("code" in node["properties"] for node in graph[0] if node["type"] != "State")
