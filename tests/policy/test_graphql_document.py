import pytest

from policy.documents import validate
from policy.errors import Refusal
from policy.graphql.document import Operation


@pytest.mark.parametrize(
    ("guess", "advice"),
    [
        ({"watermark": "since"}, "`watermark` must be an object with `variable` and `path`"),
        ({"for_each": "parts"}, "`for_each` must be an object with `operation` and `variables`"),
        ({"root_path": "parts.nodes[]"}, "`root_path` must be field names joined by dots"),
        ({"partial_errors": {"codes": ["FORBIDDEN"], "paths": ["parts.*.cost"]}}, "a list needs no `[]` or `*`"),
    ],
)
def test_a_wrong_shape_is_told_the_right_one(guess, advice):
    with pytest.raises(Refusal) as raised:
        validate(Operation, {"query": "{ parts { id } }", "root_path": "parts", **guess}, "The operation")
    assert advice in raised.value.message
