import pytest

FUSEKI = pytest.param("fuseki", marks=[pytest.mark.servers, pytest.mark.xdist_group("search")])
CLEARANCE = {"tenant": "plant", "sources": ["parts"], "group_ids": ["maintenance"]}
TITLES = "SELECT ?title { ?part a type:Part; prop:title ?title } ORDER BY ?title"
_PATTERNS = " ".join(f"?s{number} ?p{number} ?o{number} ." for number in range(12))
ENDLESS = f"SELECT (COUNT(*) AS ?n) {{ {_PATTERNS} }}"
on_fuseki = pytest.mark.parametrize("store", [FUSEKI], indirect=True)
on_the_stand_in = pytest.mark.parametrize("store", ["stardog"], indirect=True)


def everything_in(store):
    return sorted(store.select("SELECT ?s ?p ?o ?g { { ?s ?p ?o } UNION { GRAPH ?g { ?s ?p ?o } } }"), key=repr)
