from tests.support.parts import counts
from tests.support.works import GOVERNED


def test_a_node_with_a_composite_key_is_erased_with_its_edges_and_stays_away_under_a_new_data_key(works):
    home = works.home
    works.start(GOVERNED | {"labels": {"Part": {"identity_property": ["id", "title"]}, "Site": {}}})
    assert home.refusal("erase", "works", stdin="PRT-0000") == "not_found"
    receipt = home.ok("erase", "works", stdin="PRT-0000\tPart 0\n")
    assert (receipt["type"], receipt["records"], receipt["links"]) == ("Part", 1, 4)
    assert len(works.quantities()) == 9 and len(home.graph()[0]) == 13

    home.ok("keys", "rotate", "--rekey")
    home.approve("works")
    again = home.ingest("works")
    assert counts(again) == {"unchanged": 13} and again["skipped"] == {"erased": {"Part": 1}}
