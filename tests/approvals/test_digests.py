from typing import get_args

import pytest
from msgspec.structs import fields

from approvals.drift import changed_terms
from approvals.fingerprint import Fingerprinter
from policy.budgets import Bounds, effective_bounds
from policy.declaration import ExternalGraphConnectorConfig
from policy.governance import AccessPolicy, Governance
from policy.keys import Keyring
from policy.mapping import Plan
from policy.schema import Shape, SourceSchema

DECLARATION = {"name": "parts", "source_alias": "parts", "backend": "graphql", "connection_profile_ref": "env://A"}
ELEMENTS = {("Part",): Shape("object"), ("Part", "id"): Shape("ID"), ("State",): Shape("enum", ("NEW", "OLD"))}
OTHER_GOVERNANCE = {
    "tenant": "mill",
    "classification": "restricted",
    "retention": "P1D",
    "legal_hold": True,
    "schema_version": "2",
    "ontology_mapping_version": "2",
    "identity_namespace": "staff",
    "name_model": f"sha256:{'0' * 64}",
}


def fingerprint(declared=None, governance=None, elements=ELEMENTS, root_key=b"k" * 32):
    declaration = ExternalGraphConnectorConfig(**DECLARATION | (declared or {}))
    tokens = Fingerprinter(Keyring.first(root_key))
    terms = tokens.terms(declaration, {}, effective_bounds(declaration), Governance(**governance or {}))
    return tokens.candidate(terms, Plan(SourceSchema(elements, "introspection", True), (), ()), None).fingerprint


def assert_only_the_mapping_digest_differs(one, other, name):
    assert changed_terms(one.terms, other.terms) == [name]
    assert one.mapping_digest != other.mapping_digest and one.schema_digest == other.schema_digest


@pytest.mark.parametrize("bound", [field.name for field in fields(Bounds)])
def test_every_bound_is_in_the_mapping_digest(bound):
    stated = ExternalGraphConnectorConfig.model_fields[bound]
    kinds = {bool: not stated.default, float: 0.5}
    other = "snapshot" if "snapshot" in get_args(stated.annotation) else kinds.get(stated.annotation, 2)
    assert_only_the_mapping_digest_differs(fingerprint(), fingerprint({bound: other}), bound)


@pytest.mark.parametrize("name", sorted(Governance.model_fields.keys() - {"access"}))
def test_all_governance_is_in_the_mapping_digest(name):
    assert_only_the_mapping_digest_differs(fingerprint(), fingerprint(governance={name: OTHER_GOVERNANCE[name]}), name)


@pytest.mark.parametrize("name", AccessPolicy.model_fields)
def test_all_access_is_in_the_mapping_digest(name):
    one, other = (
        fingerprint(governance={"classification": "public", "access": access})
        for access in ({}, {name: name == "is_public" or ["sales"]})
    )
    assert_only_the_mapping_digest_differs(one, other, name)


def test_the_order_of_groups_and_of_schema_elements_changes_nothing():
    one = fingerprint(governance={"access": {"group_ids": ["a", "b"]}})
    other = fingerprint(governance={"access": {"group_ids": ["b", "a"]}}, elements=dict(reversed(ELEMENTS.items())))
    assert one == other


def test_an_enum_value_is_in_the_schema_digest():
    changed = fingerprint(elements=ELEMENTS | {("State",): Shape("enum", ("NEW",))})
    assert changed.schema_digest != fingerprint().schema_digest


def test_both_digests_and_every_token_are_keyed():
    one, other = fingerprint(), fingerprint(root_key=b"x" * 32)
    assert not {*one.digests, *one.elements} & {*other.digests, *other.elements}
