from tests.support.parts import part, policy


def test_a_request_may_choose_only_a_listed_reference(plant):
    plant.approve(**plant.serve_by_site(north=[part(0)], south=[part(1)]))
    plant.server.requests.clear()
    for unlisted in (plant.home.secret("west", {"site": "west"}), "file://root.key", "file://./south", "env://HOME"):
        assert plant.refused("--variables-ref", unlisted) == "invalid_request"
    assert plant.server.requests == []
    plant.ingest("--variables-ref", "file://south")
    assert list(plant.nodes()) == ["Valve 1"]


def test_naming_the_default_reference_reads_the_same_scope(plant):
    plant.load(**plant.serve_by_site(north=[part(0)]))
    assert plant.ingest("--variables-ref", "file://north")["unchanged"] == 1


def test_an_operation_is_sent_only_its_own_declared_variables(plant):
    document = {"operations": {"list_parts": {"site": "north", "spare": "x", "first": 9999}, "other": {"since": "x"}}}
    plant.load(policy(), variables_ref=plant.home.secret("variables", document))
    (request,) = plant.reads()
    assert {name: value for name, value in request.variables.items() if value} == {"site": "north", "first": 100}
