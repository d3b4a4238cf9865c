"""What the fields of a type become."""

import pytest

from connectors.sources.graphql.generation.naming import relation
from tests.support.generated import NO_OPERATIONS, generate, noted
from tests.support.graphql_plans import discovered


def mapping_of(generated, operation, alias):
    return generated.operations[operation]["mappings"][alias]


@pytest.mark.parametrize(
    ("fields", "lookup", "key"),
    [
        ("code: ID!, id: Int!", "", "id"),
        ("uuid: String!", "", "uuid"),
        ("siteId: ID!, machineId: ID!", "", "machineId"),
        ("siteId: ID!, serial: ID!", "", "serial"),
        ("code: String!", "", "code"),
        ("siteNumber: Int!, machineNumber: Int!", "", "machineNumber"),
        ("label: String!", "machine(label: String!): Machine", "label"),
        ("id: ID! @deprecated, slug: String!", "", "slug"),
    ],
)
def test_the_key_identifies_a_record_and_is_not_kept(fields, lookup, key):
    generated = generate(f"type Machine {{ {fields}, weight: Int }} type Query {{ machines: [Machine] {lookup} }}")

    mapping = mapping_of(generated, "machines", "machine")
    assert mapping["id_path"] == key
    assert key not in mapping["property_allowlist"]


@pytest.mark.parametrize("fields", ["label: String!", "code: String", "siteId: ID!", "id: [ID]"])
def test_a_root_list_with_no_key_is_left_out(fields):
    generated = generate(f"type Machine {{ {fields} }} type Query {{ machines: [Machine] }}")

    assert generated.operations == {}
    assert noted(generated, "no key") == ["Query.machines"]


def test_the_refusal_says_why_nothing_was_generated():
    plan = discovered(NO_OPERATIONS, sdl="type Rate { level: Float } type Query { rates: [Rate] }").plan

    assert "no key was found: `Query.rates`" in plan.obstacle.message


def test_a_code_inside_another_record_is_not_taken_for_a_key():
    generated = generate("""type Setting { key: String!, level: Int }
        type Machine { id: ID!, settings: [Setting] } type Query { machines: [Machine] }""")

    assert mapping_of(generated, "machines", "setting")["id_path"] == ["$parent.id", "$index"]


def test_prose_secrets_and_fields_that_cannot_be_read_are_not_requested():
    generated = generate("""type Rich { html: String } type Query { machines: [Machine] }
        type Machine { id: ID!, weight: Int, description: String, apiToken: String, body: Rich
                       mass: Int @deprecated, price(currency: String!): Float, tags(first: Int): [String] }""")

    assert generated.operations["machines"]["query"] == "query { machines { id weight } }"
    assert noted(generated, "prose") == ["Machine.apiToken", "Machine.body", "Machine.description"]
    assert noted(generated, "arguments") == ["Machine.price", "Machine.tags"]


def test_values_are_flattened_and_may_link():
    generated = generate("""type Site { id: ID! } type Size { width: Int, packed: Size }
        type Spec { size: Size, madeAt: Site } type Machine { id: ID!, spec: Spec }
        type Query { machines: [Machine], sites: [Site] }""")

    mapping = mapping_of(generated, "machines", "machine")
    assert mapping["property_allowlist"] == ["spec.size.width"]
    assert mapping["links"] == [{"relation": "SPEC_MADE_AT", "target_type": "Site", "target_id_path": "spec.madeAt.id"}]


@pytest.mark.parametrize(
    ("fields", "links", "properties"),
    [
        ("siteId: ID", [("SITE", "siteId")], []),
        ("site_ids: [String]", [("SITE", "site_ids")], []),
        ("siteId: ID, site: Site", [("SITE", "site.id")], []),
        ("siteId: Int", [], ["siteId"]),
        ("legacySiteId: ID, ownerId: ID", [], ["legacySiteId", "ownerId"]),
    ],
)
def test_a_foreign_key_is_a_link_only_if_its_target_is_clear(fields, links, properties):
    generated = generate(f"""type Site {{ id: ID! }} type Machine {{ id: ID!, {fields} }}
        type Query {{ machines: [Machine], sites: [Site] }}""")

    mapping = mapping_of(generated, "machines", "machine")
    assert [(link["relation"], link["target_id_path"]) for link in mapping.get("links", ())] == links
    assert mapping.get("property_allowlist", []) == properties


def test_a_listed_type_is_read_once_and_elsewhere_by_key():
    generated = generate("""type Site { id: ID!, area: Int, machines: [Machine] }
        type Machine { id: ID!, weight: Int, site: Site } type Query { machines: [Machine], sites: [Site] }""")

    assert [operation["query"] for operation in generated.operations.values()] == [
        "query { machines { id weight site { id } } }",
        "query { sites { id area machines { id } } }",
    ]


@pytest.mark.parametrize(
    ("name", "expected"),
    [
        ("partOf", "PART_OF"),
        ("made_by", "MADE_BY"),
        ("crewConnection", "CREW"),
        ("connection", "CONNECTION"),
        ("vendorID", "VENDOR"),
        ("primaryDNSZone", "PRIMARY_DNS_ZONE"),
        ("_links", "LINKS"),
    ],
)
def test_relations_are_named_after_their_fields(name, expected):
    assert relation((name,)) == expected
