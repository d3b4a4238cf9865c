import pytest

from policy.errors import Code, Refusal
from tests.support.graph_plans import policy_of


def test_names_may_be_any_text_and_a_key_one_name_or_several():
    policy = policy_of(
        {"identity_property": "n° `1`", "labels": {"Pièce détachée": {"identity_property": ["a b", "c", "a b"]}}}
    )
    assert policy.identity_property == ("n° `1`",)
    assert policy.label("Pièce détachée").identity_property == ("a b", "c")


def test_edge_settings_are_for_all_types_or_by_type():
    assert policy_of({"edge_property_allowlist": ["since"]}).edge_allowlist("KNOWS") == ("since",)
    policy = policy_of({"edge_property_allowlist": {"A": ["x"]}, "edge_treatments": {"y": "drop", "A": {"x": "keep"}}})
    assert (policy.edge_allowlist("A"), policy.edge_allowlist("B")) == (("x",), None)
    assert (policy.common_edge_treatments, policy.edge_treatments_by_type) == ({"y": "drop"}, {"A": {"x": "keep"}})


FAULTS = [
    ({"profile_format": "graphql-document-policy/v1"}, "`profile_format` must be 'property-graph-policy/v1'"),
    ({"identity_properties": "id"}, "nearest known key: `identity_property`"),
    ({"labels": {"Person": {"allowlist": []}}}, "`labels.Person.allowlist` (nearest known key: `property_allowlist`)"),
    ({"labels": ["Person"]}, "`labels` must be an object"),
    ({"labels": {}}, "`labels` names no label"),
    ({"labels": {"Person": None}}, "`labels.Person` must be an object"),
    ({"identity_property": []}, "`identity_property` must name from 1 to 16 properties"),
    ({"identity_property": ""}, "`identity_property[0]` must have at least 1 character"),
    ({"property_allowlist": "name"}, "`property_allowlist` must be a list"),
    ({"edge_property_allowlist": "since"}, "`edge_property_allowlist` must be a list"),
    ({"edge_property_allowlist": {"KNOWS": "since"}}, "`edge_property_allowlist.KNOWS` must be a list"),
    ({"edge_treatments": {"KNOWS": {"since": "hash"}}}, "`edge_treatments.KNOWS.since` must be 'scan'"),
    ({"drift_scope": "labels"}, "must be 'types' or 'selection'"),
    ({"property_allowlist": ["a"], "treatments": {"b": "keep"}}, "a treatment for `b`"),
    ({"labels": {"P": {"property_allowlist": [], "treatments": {"b": "keep"}}}}, "a treatment for `b`"),
    ({"edge_property_allowlist": ["a"], "edge_treatments": {"b": "keep"}}, "a treatment for `b`"),
    ({"edge_property_allowlist": {"K": ["a"]}, "edge_treatments": {"K": {"b": "keep"}}}, "a treatment for `b`"),
]


@pytest.mark.parametrize(("written", "message"), FAULTS)
def test_a_fault_is_named(written, message):
    with pytest.raises(Refusal) as refused:
        policy_of(written)
    assert refused.value.code is Code.INVALID_PROFILE
    assert message in refused.value.message


def test_a_query_is_never_shown():
    assert "MATCH" not in repr(policy_of({"labels": {"P": {"query": "MATCH (n:P) RETURN n"}}}))
