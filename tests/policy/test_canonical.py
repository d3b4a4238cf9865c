import json

from hypothesis import given
from hypothesis import strategies as st

from policy import canonical

TEXTS = st.text(st.sampled_from("ab\x00é\ud800\U0001f527"), max_size=3)
SCALARS = st.none() | st.booleans() | st.integers(-(2**80), 2**80) | st.floats(allow_nan=False, allow_infinity=False)
VALUES = st.recursive(SCALARS | TEXTS, lambda inner: st.lists(inner) | st.dictionaries(TEXTS, inner), max_leaves=8)


def exactly(value):
    """Tells 1 from 1.0 and from true, which `==` does not."""
    return json.dumps(value, sort_keys=True)


def reordered(value):
    if isinstance(value, dict):
        return {key: reordered(value[key]) for key in reversed(value)}
    return list(map(reordered, value)) if isinstance(value, list) else value


@given(VALUES)
def test_a_value_comes_back_exactly(value):
    assert exactly(canonical.decode(canonical.encode(value))) == exactly(value)
    assert exactly(json.loads(canonical.to_json(value))) == exactly(value)


@given(VALUES)
def test_key_order_changes_no_byte(value):
    assert canonical.encode(reordered(value)) == canonical.encode(value)


@given(st.lists(VALUES, max_size=3))
def test_a_values_bytes_do_not_depend_on_its_neighbours(values):
    each = [canonical.encode(value) for value in values]
    assert canonical.encode_each(values) == each
    assert canonical.encode(values)[1:] == b"".join(each)


def test_a_pseudonym_stays_apart_from_text_and_reads_as_an_id():
    token = canonical.pseudonym(b"\xab" * 16)
    assert canonical.decode(canonical.encode([token, "\ud800"])) == [token, "\ud800"]
    assert json.loads(canonical.to_json([token])) == ["ab" * 16]
    assert json.loads(canonical.to_json([token, "\ud800"])) == ["ab" * 16, "\ud800"]
