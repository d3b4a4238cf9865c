"""No identifier survives the mapper, wherever in a record it is planted."""

import pytest
from msgspec.structs import replace

from policy import canonical
from policy.contribution import Contribution
from policy.mapping import ValueKind
from tests.support.mapped import mapped_rows, treated_of
from tests.support.planting import Planter
from tests.support.rules import MAPPER, PARTS, field

EXTRA = field("extra", ValueKind.OTHER)
TREATED = treated_of(
    *PARTS.properties,
    field("cost", ValueKind.FLOAT),
    links=(replace(PARTS.links[0], properties=(EXTRA,)),),
    access_paths=(("readers",),),
)


def readable(value):
    """A number is stored in binary and a link is packed, so both are spelled out to be searched."""
    if isinstance(value, dict | list):
        return b" ".join(map(readable, [*value, *value.values()] if isinstance(value, dict) else value))
    return value if isinstance(value, bytes) else canonical.to_json(value)


@pytest.mark.parametrize("seed", range(20))
def test_nothing_that_was_planted_is_in_a_row(seed):
    planter = Planter(seed)
    records = [planter.record() for _ in range(15)]
    assert len(planter.found_in(readable(records))) > len(planter.needles) * 0.9

    rows = mapped_rows(records, TREATED)
    contributions = [Contribution.of(row, MAPPER.form(TREATED)) for row in rows]
    values = [[each.properties, *(link.read_properties() for link in each.links)] for each in contributions]
    assert len(rows) == len(records)
    assert planter.found_in(readable(values) + repr(rows).encode()) == []
