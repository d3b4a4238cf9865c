"""Text that only Python would read as a number or an instant, wherever it is met."""

import pytest

from policy import lexical
from policy.rdf.literals import value_of
from policy.rdf.names import PREFIXES
from policy.writeback.values import holds

NO_NUMBERS = ["1_000", "\u0661\u0660\u0660\u0660", "\uff11000", "1000\u00a0", "infinity", "sNaN", "1-000", ""]


@pytest.mark.parametrize("kind", ["integer", "double", "decimal", "boolean", "duration"])
@pytest.mark.parametrize("text", [*NO_NUMBERS, "P\u0661D"])
def test_an_ill_formed_literal_keeps_its_text_and_datatype(kind, text):
    assert value_of(text, PREFIXES["xsd"] + kind) == {"text": text, "datatype": PREFIXES["xsd"] + kind}


@pytest.mark.parametrize("text", NO_NUMBERS)
def test_a_target_with_such_a_text_does_not_hold_the_number(text):
    assert not holds(text, 1000) and holds("+1.0e3", 1000)


@pytest.mark.parametrize("text", ["2024-01-31-05:00", "2024-01-31+02:00", "2024-01-31_10", "2024-W05-3"])
def test_an_offset_or_a_suffix_after_a_day_is_no_clock(text):
    with pytest.raises(ValueError):
        lexical.instant(text)
