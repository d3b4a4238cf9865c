import pytest
from pydantic import Field

from policy.documents import Document, parse_json, validate
from policy.errors import Refusal


@pytest.mark.parametrize("number", [b"NaN", b"-Infinity", b"1e999", b"-1.5E+400"])
def test_a_number_that_is_not_finite_is_refused_however_it_is_written(number):
    assert parse_json(b'{"size": 1.5e308}', "It") == {"size": 1.5e308}
    with pytest.raises(Refusal, match="NaN or Infinity"):
        parse_json(b'{"size": %b}' % number, "It")


class Part(Document):
    type: str = Field("pump", alias="kind")
    sizes: tuple[int, ...] = ()
    default: dict[str, int] = {}


class Listing(Document):
    parts: list[Part]


def complaint(document):
    with pytest.raises(Refusal) as refused:
        validate(Listing, document, "It")
    return refused.value.message


def test_a_small_document_has_several_wrong_items_named():
    assert complaint({"parts": [1, 2]}) == "It: `parts[0]` must be an object; `parts[1]` must be an object."


@pytest.mark.parametrize(
    ("parts", "said"),
    [
        ([1] * 20_000, "`parts[0]` must be an object"),
        ([{"sizes": [None] * 200}] * 200, "`parts[0].sizes[0]` must be a valid integer"),
        ([{"default": dict.fromkeys(map(str, range(20_000)))}], "`parts[0].default.<key>` must be a valid integer"),
        ([{}] * 20_000 + [{"size": 1}], "unknown key `parts[20000].size` (nearest known key: `sizes`)"),
        (
            [dict.fromkeys(map(str, range(20_000)))],
            "`parts[0]` holds 20,000 keys, and the unknown ones are too many to name",
        ),
    ],
    ids=["list", "lists in a list", "mapping", "last item", "unknown keys"],
)
def test_a_large_document_has_only_its_first_wrong_item_named(parts, said):
    Part.model_validate({})
    assert complaint({"parts": parts}) == f"It: {said}."


def test_a_large_document_that_is_right_gives_the_same_model():
    document = {"parts": [{"kind": "valve", "sizes": ["1", 2]}, {}] * 10_000}
    found = validate(Listing, document, "It")
    assert found == Listing.model_validate(document)
    assert found.parts[0].model_fields_set == {"type", "sizes"}
