import graphql
import pytest
import urllib3

from benchmarks import floor, pages, workload
from benchmarks.endpoint import serving
from policy.documents import validate
from policy.graphql.document import GraphQLPolicy

RECORDS = 2500


@pytest.fixture(scope="module")
def endpoint(tmp_path_factory):
    folder = tmp_path_factory.mktemp("bench")
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("XDG_CACHE_HOME", str(folder))
        with serving(folder / "server", RECORDS) as endpoint:
            yield endpoint


@pytest.fixture(scope="module")
def records(endpoint):
    return [record for page in floor.pages(endpoint.url, str(endpoint.ca_file)) for record in page]


def ask(endpoint, query, **variables):
    with urllib3.PoolManager(ca_certs=str(endpoint.ca_file)) as pool:
        return pool.request("POST", endpoint.url, json={"query": query, "variables": variables}).json()


def test_every_record_comes_once_and_links_to_others(records):
    ids = {record["id"] for record in records}
    assert len(records) == len(ids) == RECORDS
    links = [(record["id"], record[field]["id"]) for record in records for field in workload.LINKS.values()]
    assert all(target in ids and target != source for source, target in links)


def test_one_description_in_twenty_holds_an_address(records):
    assert {len(record["description"].split()) for record in records} == {18}
    assert sum("@" in record["description"] for record in records) == RECORDS / 20


def test_a_prepared_page_is_what_the_introspected_schema_would_answer(endpoint):
    schema = graphql.build_client_schema(ask(endpoint, graphql.get_introspection_query())["data"])
    page = ask(endpoint, workload.QUERY, first=workload.PAGE_SIZE)
    executed = graphql.graphql_sync(schema, workload.QUERY, page["data"], variable_values={"first": workload.PAGE_SIZE})
    assert executed.formatted == page


def test_another_page_size_is_an_error(endpoint):
    assert list(ask(endpoint, workload.QUERY, first=100)) == ["errors"]


def test_the_catalog_is_the_same_in_every_cache(tmp_path, monkeypatch):
    def prepared(cache):
        monkeypatch.setenv("XDG_CACHE_HOME", str(tmp_path / cache))
        return (pages.prepare(50) / "0").read_bytes()

    assert prepared("one") == prepared("two")


def test_the_policy_allowlists_every_value(records):
    mapping = validate(GraphQLPolicy, workload.POLICY, "policy").operations["list_all"].mappings["entities"]
    assert {"id", *mapping.property_allowlist, *workload.LINKS.values()} == set(records[0])
    assert not mapping.treatments
