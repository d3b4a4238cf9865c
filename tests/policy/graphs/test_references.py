import pytest

from tests.support.graph_plans import Held

KEYS = {"Orders": {"orderID": 1}, "Shipment": {"trackingCode": "T1"}, "Country": {"id": 1}, "Year": {"year": 2020}}


@pytest.mark.parametrize(
    ("name", "value", "treatment"),
    [
        ("trackingCode", "T1", "pseudonymize"),
        ("tracking_code", "T1", "pseudonymize"),
        ("shipmentRef", "T1", "pseudonymize"),
        ("shipmentCode", "T1", "pseudonymize"),
        ("order", 1, "pseudonymize"),
        ("orderNumber", 1, "pseudonymize"),
        ("_grants", ["agent:one"], "pseudonymize"),
        ("order", "first", "scan"),
        ("country", "NO", "keep"),
        ("countryCode", "NO", "scan"),
        ("orderTotal", 1, "keep"),
        ("year", 2020, "keep"),
    ],
    ids=str,
)
def test_a_property_that_holds_another_labels_key_is_pseudonymised(name, value, treatment):
    nodes = {label: [row] for label, row in KEYS.items()} | {"Invoice": [{"id": 1, name: value}]}
    keys = {label: (tuple(row),) for label, row in KEYS.items()}
    found = Held(nodes, [("Invoice", "BILLS", "Orders", {name: value})], keys).treatments()
    assert (found[f"Invoice.{name}"], found[f"BILLS.{name}"]) == (treatment, treatment)


def test_what_is_unique_to_a_person_is_pseudonymised_and_to_a_thing_is_not():
    rows, keys = [{"id": 1, "locker": "L7"}], (("id",), ("locker",))
    found = Held({"Member": rows, "Tool": rows}, keys={"Member": keys, "Tool": keys}).treatments()
    assert (found["Member.locker"], found["Tool.locker"]) == ("pseudonymize", "scan")
