from datetime import datetime

import pytest

from connectors.sources.tables.rest.requests import since_argument
from policy.rest.resource import Since


@pytest.mark.parametrize("earliest", ["0001-01-01T00:00:00Z", "0001-01-01T00:00:00+01:00"])
@pytest.mark.parametrize(
    ("form", "spelled"), [("iso", "0001-01-01T00:00:00Z"), ("date", "0001-01-01"), ("seconds", -62_135_596_800)]
)
def test_the_instant_that_stands_for_never_is_a_watermark_too(earliest, form, spelled):
    since = Since(column="changed", parameter="since", format=form)
    assert since_argument(since, datetime.fromisoformat(earliest)) == {"since": spelled}
