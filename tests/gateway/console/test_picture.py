import random
from itertools import combinations
from types import SimpleNamespace

import pytest

from approvals.review import LinkReview, MappingReview, Sample
from gateway.console.diff import Diff
from gateway.console.picture import picture_of


@pytest.mark.parametrize("count", [1, 2, 3, 5, 8, 16, 200])
def test_every_type_has_a_place_of_its_own_whatever_the_links(count):
    names = [f"Type{number}" * (1 + number % 7) for number in range(count)]
    for chance in map(random.Random, range(3 if count > 16 else 30)):
        links = {name: chance.choices(names, k=chance.randrange(3)) for name in names}
        mappings = [
            MappingReview(
                name, name, [], [], [], [LinkReview("HAS", name, end, []) for end in ends], [], True, Sample()
            )
            for name, ends in links.items()
        ]
        picture = picture_of(Diff(SimpleNamespace(mappings=mappings, changes=[])))
        assert sorted(box.name for box in picture.boxes) == sorted(names)
        assert len(picture.arrows) == sum(len(set(ends)) for ends in links.values())
        assert picture.is_chart or all(arrow.path and arrow.y > 0 for arrow in picture.arrows)
        for box in picture.boxes:
            assert 0 < box.x < picture.width - box.width and 0 < box.y < picture.height - box.height
        for a, b in combinations(picture.boxes, 2):
            assert a.x + a.width < b.x or b.x + b.width < a.x or a.y + a.height < b.y or b.y + b.height < a.y


def test_a_type_tells_each_of_its_links_once():
    def mapping(name, *ends):
        links = [LinkReview("HAS", name, end, []) for end in ends]
        return MappingReview(name, name, [], [], [], links, [], True, Sample())

    picture = picture_of(Diff(SimpleNamespace(mappings=[mapping("Pump", "Pump", "Seal"), mapping("Site")], changes=[])))
    assert list(map(picture.told, picture.boxes)) == [
        "Pump: 0 fields. Pump —HAS→ Pump; Pump —HAS→ Seal.",
        "Seal: not read here. Pump —HAS→ Seal.",
        "Site: 0 fields. No links.",
    ]
