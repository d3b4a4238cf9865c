from tests.support.graph_plans import Held

GRAPH = Held(
    {
        "Part": [{"id": 1, "title": "t", "readers": ["day"]}],
        "Part+Secret": [{"id": 2, "title": "u", "readers": ["day"], "cleared": ["night"]}],
        "Site": [{"id": 3, "title": "s"}],
    },
    [("Part", "AT", "Site", {"readers": ["day"], "quantity": 1})],
)
COMMON = {"identity_property": "id", "access_property": "readers", "label_precedence": ["Part"]}


def test_the_acl_is_read_and_never_stored_even_if_allowlisted():
    for written in (COMMON, COMMON | {"property_allowlist": ["title", "readers"]}, GRAPH.drafted(COMMON)):
        assert GRAPH.rules(written)["Part"].access_paths == (("readers",),)
        assert "readers" in GRAPH.planned(written).scans["Part"].properties
        assert not {"Part.readers", "AT.readers"} & GRAPH.treatments(written).keys()


def test_a_label_that_gives_no_acl_is_not_asked_for_it_and_the_approver_is_warned():
    planned = GRAPH.planned(COMMON)
    assert (planned.scans["Site"].lacking, planned.scans["Site"].properties) == (("readers",), ("id", "title"))
    warnings = " ".join(planned.plan.warnings)
    assert "`Site` gives no `readers`" in warnings and "the one on `AT` is neither stored nor obeyed" in warnings
    narrowed = COMMON | {"labels": {"Part": {"query": "MATCH (n:Part) RETURN n.id, n.title"}}}
    assert GRAPH.planned(narrowed).scans["Part"].lacking == ("readers",)


def test_the_acl_of_a_nodes_other_label_holds_too():
    written = COMMON | {"labels": {"Part": {}, "Secret": {"access_property": "cleared"}}}
    assert GRAPH.rules(written)["Part"].access_paths == (("cleared",), ("readers",))


def test_a_misspelt_acl_is_refused_with_the_nearest_name():
    for written in ({"access_property": "Readers"}, {"labels": {"Part": {"access_property": "reader"}}}):
        assert "`readers`" in GRAPH.plan(written).obstacle.message


def test_the_approval_binds_the_acl_and_its_shape():
    written = COMMON | {"drift_scope": "selection"}
    approved = GRAPH.candidate(written).fingerprint
    assert approved.mapping_digest != GRAPH.candidate(written | {"access_property": None}).fingerprint.mapping_digest
    reshaped = GRAPH.but({"Site": [{"id": 3, "title": "s", "readers": "day"}]})
    assert reshaped.candidate(written, approved).fingerprint.schema_digest != approved.schema_digest
