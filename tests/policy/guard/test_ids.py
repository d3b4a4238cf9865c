import pytest

from policy import typed
from policy.mapping import PropertyRule, ValueKind
from tests.support.graph_plans import Held
from tests.support.mapped import identity, pseudonym, stored, treated_of
from tests.support.rules import field

UUID, OTHER_UUID = "3f2b8c1e-9d4a-4c6b-8e2f-1a7d5c9b0e43", "9b0e433f-1a7d-4c6b-9d4a-8e2f2b8c1e5c"
SYS_ID, OTHER_SYS_ID = "0cc175b9c0f1b6a831c399e269772661", "92eb5ffee6ae2fec3ad71c777531578f"
OBJECT_ID, OTHER_OBJECT_ID = "507f1f77bcf86cd799439011", "65a1b2c3d4e5f60718293a4b"


def guarded(value, key="PRT-0042", uses="TOOL-77", name="extra"):
    (properties,) = stored([{"id": key, name: value, "uses": [{"id": uses}]}])
    return properties[name]


@pytest.mark.parametrize(
    ("key", "value"),
    [("PRT-0042", "prt-0042"), (UUID, UUID.upper()), (81234567, 81234567), (81234567, typed.decimal("81234567"))],
    ids=["prefixed", "uuid", "long number", "decimal"],
)
def test_a_records_own_key_under_another_name_becomes_its_identity(key, value):
    assert guarded({"copy": [value]}, key) == {"copy": [identity(str(key))]}


def test_a_foreign_key_under_another_name_becomes_its_targets_identity():
    assert guarded("TOOL-77") == identity("TOOL-77")


@pytest.mark.parametrize(
    ("key", "value"),
    [
        ("PRT-0042", "PRT-0099"),
        ("PRT-0042", "PRT-123456"),
        ("PRT-0042", "TOOL-78"),
        ("INC0012345", "INC0012399"),
        ("part-8f3a21", "part-77ab01"),
        (SYS_ID, OTHER_SYS_ID),
        (OBJECT_ID.upper(), OTHER_OBJECT_ID),
        (7, UUID),
        (7, f"{{{UUID}}}"),
        (7, f"order_{UUID}"),
        (7, "cus_Q4fT7xLm2ZpK9b"),
    ],
)
def test_the_id_of_a_record_that_it_does_not_link_to_is_pseudonymised(key, value):
    assert guarded(value, key) == pseudonym(value)


@pytest.mark.parametrize(
    ("key", "value", "expected"),
    [
        ("PRT-0042", "PRT-0042 replaces PRT-0099, not PRT-00421.", "[id] replaces [id], not [id]."),
        ("PRT-0042", "parts/Prt-0042?tab=2", "parts/[id]?tab=2"),
        ("PRT-0042", "See P\u200bRT\u20110042 in \u0130zmir", "See [id] in \u0130zmir"),
        ("PRT-0042", b"\xff PRT-0042", b"\xff [id]"),
        (UUID, f"Copied from {OTHER_UUID}", "Copied from [id]"),
        (SYS_ID, f"task:{OTHER_SYS_ID.upper()}, id%22{OTHER_SYS_ID}", "task:[id], id%22[id]"),
        (7, f'{{"copy": "{UUID}"}}', '{"copy": "[id]"}'),
        ("PRT-0042", r'{"a": ["x\nPRT-0099", "P\u200bRT-0042"]}', r'{"a": ["x\n[id]", "[id]"]}'),
        (7, f"{UUID}\n", "[id]\n"),
    ],
)
def test_an_id_inside_a_text_gets_a_marker(key, value, expected):
    assert guarded(value, key) == expected


@pytest.mark.parametrize("name", ["extra", "ownerEmail"])
def test_ids_as_json_keys_get_numbered_markers_whatever_their_order(name):
    value = {"TOOL-77": [], "PRT-0042": {}, UUID: None}
    expected = {"[id]": None, "[id]#2": {}, "[id]#3": []}
    assert guarded(value, name=name) == guarded(dict(reversed(value.items())), name=name) == expected


@pytest.mark.parametrize("key", [7, 1042, "PRT-0042", UUID])
def test_small_numbers_fragments_hashes_prices_and_part_numbers_stay(key):
    value = [
        *(7, 1042, "7", "1042", 19.99, "$1,042.00", 1_700_000_000, UUID[:18], UUID[9:], OTHER_UUID.replace("-", "")),
        *("d41d8cd98f00b204e9800998ecf8427e", "sha256_d41d8cd98f00b204", "PN-123-456-7890", "XPRT-0099", "PRT-type"),
        *("IN_PROGRESS", "on_getUserById2Name", "img_20240115T103000Z", "2024-01-15"),
    ]
    assert guarded(value, key, uses=8) == value


def test_a_record_is_stored_alike_whatever_else_is_on_its_page():
    keys = ["PRT-0042", "PRT-1", "INC0012345", "INC0022345", UUID, 81234567, 7, "valve"]
    values = [*keys, "PRT-0099", "INC0099999", f"a {OTHER_UUID}", "parts/7"]
    treated = treated_of(field("extra", ValueKind.OTHER))
    for value in values:
        records = [{"id": key, "extra": value} for key in keys]
        assert stored(records, treated) == [stored([record], treated)[0] for record in records]


@pytest.mark.parametrize(
    ("customer", "name", "is_certain"),
    [
        ({"id": 7}, "customer_id", True),
        ({"customerID": 7}, "customerId", True),
        ({"id": 7}, "customerNumber", False),
        ({"id": 7, "customerId": 9}, "customerId", False),
    ],
    ids=["label and key", "the key's name", "another number", "two readings"],
)
def test_a_graphs_foreign_key_becomes_its_targets_identity_where_that_is_certain(customer, name, is_certain):
    held = Held({"Customer": [customer], "Invoice": [{"id": 1, name: 7}]}, keys={"Customer": (tuple(customer)[:1],)})
    (source,) = (rule.source for rule in held.rules()["Invoice"].properties)
    (properties,) = stored([{"id": 1, name: 7}], treated_of(PropertyRule(name, (name,), source)))
    assert properties[name] == (identity("7", "Customer") if is_certain else pseudonym("7"))


def test_hex_digits_are_an_id_only_beside_a_key_of_as_many_whatever_else_is_on_the_page():
    values = [OTHER_SYS_ID, OTHER_OBJECT_ID, f"{OTHER_SYS_ID}0a1b2c3d"]
    expected = {
        (SYS_ID, "TOOL-77"): [pseudonym(OTHER_SYS_ID), *values[1:]],
        ("PRT-0042", OBJECT_ID): [values[0], pseudonym(OTHER_OBJECT_ID), values[2]],
        ("PRT-0043", "TOOL-77"): values,
        ("1" * 32, "TOOL-77"): values,
    }
    records = [{"id": key, "extra": values, "uses": [{"id": uses}]} for key, uses in expected]
    assert [each["extra"] for each in stored(records)] == list(expected.values())
    assert [guarded(values, *keys) for keys in expected] == list(expected.values())
