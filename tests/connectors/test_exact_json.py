import pytest

from connectors.exact_json import MAX_CONTAINERS, exact_json
from policy.errors import Code, Refusal


@pytest.mark.parametrize("text", [rb'""', rb'"\\"', rb'"\""', rb'"\\\"{"', b'"%b"' % (b"[" * 2**21)], ids=len)
def test_objects_and_lists_are_counted_outside_strings_alone(text):
    def listing(containers):
        return b'[%b,"{["%b]' % (text, b",{}" * (containers - 1))

    assert len(exact_json(listing(MAX_CONTAINERS))) == MAX_CONTAINERS + 1
    with pytest.raises(Refusal, match="3,000,000 objects and lists") as refused:
        exact_json(listing(MAX_CONTAINERS + 1))
    assert refused.value.code is Code.BUDGET_EXCEEDED


@pytest.mark.parametrize("encoding", ["utf-16", "utf-32-be"])
def test_they_are_counted_in_every_encoding_that_is_read(encoding):
    with pytest.raises(Refusal, match="3,000,000 objects and lists"):
        exact_json((r'["\""' + ",{}" * MAX_CONTAINERS + "]").encode(encoding))
