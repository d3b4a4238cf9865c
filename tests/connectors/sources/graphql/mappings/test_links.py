import pytest

from policy.mapping import Identity, Treatment
from tests.support.graphql_plans import obstacle_of, paged, plain, plan_of, rule_of

MEMBERS = "members(first: 5) { edges { role since node { id } } }"


def linked(fields, path, **keys):
    return paged(f"id {fields}", links=[{"relation": "R", "target_type": "Part", "target_id_path": path, **keys}])


@pytest.mark.parametrize(
    ("fields", "path", "items", "keys"),
    [
        ("uses { id }", "uses.id", "uses", [("id",)]),
        ("usesIds", "usesIds", "usesIds", [()]),
        ("maker { id }", "maker.id", "", [("maker", "id")]),
        (MEMBERS, "members.edges.node.id", "members.edges", [("node", "id")]),
        ("uses { uses { id } }", "uses.uses.id", "uses.uses", [("id",)]),
        ("uses { code maker { id } }", ["uses.maker.id", "uses.code"], "uses", [("maker", "id"), ("code",)]),
        ("meta", "meta.refs.id", "meta.refs.id", [()]),
    ],
)
def test_a_link_s_items_are_the_last_list_of_its_target_path(fields, path, items, keys):
    (link,) = rule_of(linked(fields, path)).links
    assert (".".join(link.items_path), list(link.target.key_paths)) == (items, keys)


@pytest.mark.parametrize("prefix", ["", "members.edges."])
def test_link_properties_are_named_from_the_item_however_they_are_written(prefix):
    keys = {"property_allowlist": [f"{prefix}role"], "discriminator_path": f"{prefix}since", "direction": "in"}
    (link,) = rule_of(linked(MEMBERS, "members.edges.node.id", treatments={"role": "keep"}, **keys)).links
    (role,) = link.properties
    assert (role.name, role.path, role.declared) == ("role", ("role",), Treatment.KEEP)
    assert (role.source.names, role.source.owners) == (("members", "edges", "role"), ("MemberEdge",))
    assert (link.discriminator_path, link.inbound) == (("since",), True)


def test_a_link_to_an_interface_takes_its_kind_from_typename():
    fields = "author { kind: __typename ... on Node { id } }"
    operation = linked(fields, "author.id", target_type=None, target_type_path="author.kind")
    assert rule_of(operation).links[0].target == Identity(
        (("author", "id"),), None, ("author", "kind"), ("Bot", "User")
    )
    assert any(note.startswith("No mapping yields `Bot`, `User`") for note in plan_of(operation).notes)


def test_a_link_whose_key_cannot_match_is_noted():
    notes = plan_of(linked("maker { id name }", ["maker.id", "maker.name"])).notes
    assert any("another number of parts" in note for note in notes)


@pytest.mark.parametrize(
    ("operation", "words"),
    [
        (linked("uses { id }", "use.id"), "(nearest: `uses`)"),
        (linked("uses { id }", "uses"), "is an object"),
        (linked("code uses { id }", ["code", "uses.id"]), "outside the list `uses`"),
        (linked(MEMBERS, "members.edges.node.id", property_allowlist=["rol"]), "(nearest: `role`)"),
        (linked(MEMBERS, "members.edges.node.id", treatments={"role": "drop"}), "not an allowlisted field"),
        (linked("uses { id title }", "uses.id", target_type_path="uses.title"), "not `__typename`"),
    ],
)
def test_a_link_that_cannot_work_is_named(operation, words):
    message = obstacle_of(operation).message
    assert "link `R`" in message
    assert words in message


ESTATE = "{ estate { units { id parentId } apps { id } dependencies { sourceId targetId kind provider { id } } } }"
UNITS = {"records_path": "units", "entity_type": "Unit"}
APPS = {"records_path": "apps", "entity_type": "App"}
NEEDS = {"records_path": "dependencies", "source_id_path": "sourceId", "target_id_path": "targetId"}


def estate(**mappings):
    return {"query": ESTATE, "root_path": "estate", "mappings": mappings}


@pytest.mark.parametrize(
    ("parent_kind", "kind"),
    [
        (None, "Unit"),
        ("Hierarchies", "Unit"),
        ("application", "App"),
        ("APPLICATIONS", "App"),
        ("app", "App"),
        ("Site", "Site"),
    ],
)
def test_parent_kind_names_a_mapping_or_a_type(parent_kind, kind):
    entities = {"records_path": "units", "parent_id_path": "parentId", "parent_kind": parent_kind}
    (link,) = rule_of(estate(hierarchy=UNITS, applications=APPS, entities=entities)).links
    assert (link.relation, link.target) == ("PART_OF", Identity((("parentId",),), kind))


def test_with_no_hierarchy_a_parent_is_of_the_mapping_s_own_kind():
    assert rule_of(paged("id parentId", parent_id_path="parentId")).links[0].target.kind == "Part"


def test_an_application_id_points_at_the_application_mapping_in_any_operation():
    documents = paged("id parentId", application_id_path="parentId")
    (link,) = rule_of({"a": documents, "b": estate(application=APPS)}).links
    assert (link.relation, link.target.kind) == ("DESCRIBES_APPLICATION", "App")
    assert rule_of(documents).links[0].target.kind == "Application"
    assert rule_of(paged("id maker { id }", application_id_path="maker.id")).links[0].target.kind == "Maker"


def test_a_dependency_with_no_id_only_stands_for_its_link():
    rule = rule_of(estate(applications=APPS, dependencies=NEEDS | {"property_allowlist": ["kind"]}), "dependencies")
    assert (rule.is_node, rule.properties, rule.identity.key_paths) == (False, (), (("sourceId",), ("targetId",)))
    (link,) = rule.links
    assert (link.relation, link.items_path, [each.name for each in link.properties]) == ("DEPENDS_ON", (), ["kind"])
    assert (link.origin, link.target) == (Identity((("sourceId",),), "App"), Identity((("targetId",),), "App"))


def test_with_no_application_mapping_a_dependency_joins_the_other_records():
    (link,) = rule_of(estate(units=UNITS, dependency=NEEDS), "dependency").links
    assert (link.origin.kind, link.target.kind) == ("Unit", "Unit")


def test_a_record_that_is_one_end_declares_a_plain_link():
    (out,) = rule_of(
        plain("{ allParts { id usesIds } }", "allParts", source_id_path="id", target_id_path="usesIds")
    ).links
    (back,) = rule_of(plain("{ allParts { id parentId } }", "allParts", source_id_path="parentId")).links
    assert (out.items_path, out.origin, out.inbound, out.target.kind) == (("usesIds",), None, False, "Part")
    assert (back.inbound, back.target.kind) == (True, "Part")
