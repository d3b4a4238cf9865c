import pytest

from policy.errors import Code
from policy.mapping import Treatment, ValueKind
from tests.support.graphql_plans import obstacle_of, paged, plain, plan_of, refusal_on_opening, rule_of


def properties(operation, **options):
    return {rule.name: rule for rule in rule_of(operation, **options).properties}


def test_an_alias_hides_nothing():
    operation = paged("id note: ownerEmail", entity_type="Item", property_allowlist=["note"])
    found = properties(operation)["note"]
    assert (found.path, found.source.names, found.source.owners) == (("note",), ("ownerEmail",), ("Item", "Part"))
    assert "title" in found.source.siblings


def test_each_value_has_its_kind():
    names = ["id", "cost", "status", "updatedAt", "url", "meta", "tags", "__typename"]
    found = properties(paged(" ".join(names), property_allowlist=names))
    assert [rule.source.kind for rule in found.values()] == [
        "id",
        "float",
        "enum",
        "date",
        "text",
        "other",
        "text",
        "enum",
    ]
    assert found["url"].source.type_name == "URI"


def test_a_field_of_an_interface_is_owned_by_every_type_that_can_have_it():
    operation = paged("id author { login ... on User { name } }", property_allowlist=["author.login", "author.name"])
    found = properties(operation)
    assert {"Actor", "Bot", "User"} <= set(found["author.login"].source.owners)
    assert "User" in found["author.name"].source.owners
    assert "Bot" not in found["author.name"].source.owners


def test_an_object_with_no_id_is_part_of_its_holder_and_one_with_an_id_is_not():
    person = plain(
        "{ node(id: 1) { ... on User { id profile { name } } } }", "node", property_allowlist=["profile.name"]
    )
    assert properties(person)["profile.name"].source.owners == ("Profile", "User")
    link = {"relation": "MADE_BY", "target_type": "Person", "target_id_path": "maker.id"}
    part = paged("id maker { id name }", property_allowlist=["maker.name"], links=[link])
    assert properties(part)["maker.name"].source.owners == ("Maker", "Person")


def test_an_allowlisted_object_becomes_members_without_its_cursors():
    fields = "id members(first: 2) { edges { cursor node { who: email name } } pageInfo { endCursor } }"
    operation = paged(fields, property_allowlist=["members"], treatments={"members.edges.node.name": "drop"})
    (edges,) = properties(operation)["members"].members
    (node,) = edges.members
    assert [(each.name, each.path, each.source.names, each.declared) for each in node.members] == [
        ("name", ("name",), ("members", "edges", "node", "name"), Treatment.DROP),
        ("who", ("who",), ("members", "edges", "node", "email"), None),
    ]


def test_an_object_s_treatment_reaches_its_members():
    operation = paged("id maker { name }", property_allowlist=["maker"], treatments={"maker": "pseudonymize"})
    assert properties(operation)["maker"].members[0].declared is Treatment.PSEUDONYMIZE


def test_a_path_may_go_on_inside_a_json_scalar_only():
    found = properties(paged("id m: meta", property_allowlist=["m.owner.email"]))["m.owner.email"].source
    assert (found.names, found.kind, found.owners) == (("meta", "owner", "email"), ValueKind.OTHER, ("Part",))
    assert "selects no `x`" in obstacle_of(paged(property_allowlist=["title.x"])).message


def test_properties_path_is_no_part_of_the_name():
    operation = paged("id maker { name }", properties_path="maker", property_allowlist=["name"])
    found = properties(operation)["name"]
    assert (found.path, found.source.names) == (("maker", "name"), ("maker", "name"))


@pytest.mark.parametrize(
    ("operation", "words"),
    [
        (paged(property_allowlist=["titel"]), "selects no `titel` in `parts.nodes` (nearest: `title`)"),
        (paged("id t: title", property_allowlist=["title"]), "(it is selected as `t`)"),
        (paged(records_path="node"), "`records_path` has `node`"),
        (paged(version_path="updatedAt"), "`version_path`"),
        (paged(access_path="readers"), "`access_path`"),
        (paged(property_allowlist=["$parent.id"]), "no parent"),
        (paged("id meta", property_allowlist=["meta"], treatments={"meta.x": "drop"}), "`treatments` has `meta.x`"),
        (
            plain(
                "{ search { ... on Node { id } ... on Part { x: title } ... on User { x: email } } }",
                "search",
                property_allowlist=["x"],
            ),
            "stands for different fields (`email`, `title`)",
        ),
        (
            paged("id title children { id title: ownerEmail }", children_path="children", property_allowlist=["title"]),
            "stands for different fields",
        ),
    ],
)
def test_every_path_is_checked_against_the_selection(operation, words):
    obstacle = obstacle_of(operation)
    assert obstacle.code is Code.INVALID_PROFILE
    assert obstacle.message.startswith("Operation `main`: mapping `entities`: ")
    assert words in obstacle.message


def test_a_treatment_needs_an_allowlisted_field():
    refusal = refusal_on_opening(paged(treatments={"title": "keep"}))
    assert "not in its `property_allowlist`" in refusal.message


DOCUMENT = (
    "{ part(id: 1) { id title text updatedAt document { frontmatter sections { title level content editor } } } }"
)


def test_an_operation_with_no_mappings_is_a_document():
    operation = {"query": DOCUMENT, "root_path": "part", "content_path": "text", "updated_path": "updatedAt"}
    limits = {"max_documents": 3, "max_sections": 4, "max_content_chars": 5}
    rule = rule_of(operation | {"doc_type": "manual"}, "document", policy={"limits": limits})
    assert (rule.identity.kind, rule.identity.key_paths, rule.records_path) == ("Document", (("id",),), ())
    assert (rule.constants, rule.max_documents) == ((("doc_type", "manual"),), 3)
    assert [(each.name, each.path, each.max_items, each.max_characters) for each in rule.properties] == [
        ("title", ("title",), None, None),
        ("content", ("text",), None, 5),
        ("updated", ("updatedAt",), None, None),
        ("frontmatter", ("document", "frontmatter"), None, None),
        ("sections", ("document", "sections"), 4, None),
    ]
    members = [(each.name, each.max_characters) for each in rule.properties[-1].members]
    assert members == [("title", None), ("level", None), ("content", 5)]


def test_document_defaults_apply_only_where_they_are_selected():
    rule = rule_of({"query": "{ part(id: 1) { id } }", "root_path": "part"}, "document")
    assert (rule.properties, rule.constants) == ((), (("doc_type", "document"),))


def test_a_mapping_can_be_a_document_with_its_own_section_fields():
    operation = paged(
        "id title document { sections { heading } }",
        title_path="title",
        sections_path="document.sections",
        section_title_field="heading",
        treatments={"title": "keep"},
    )
    found = properties(operation)
    assert found["title"].declared is Treatment.KEEP
    assert [(each.name, each.path) for each in found["sections"].members] == [("title", ("heading",))]


def test_document_keys_beside_mappings_are_noted_as_idle():
    notes = plan_of(paged() | {"title_path": "title"}).notes
    assert notes == ("Operation `main` has `mappings`, so its own `title_path` can have no effect.",)
