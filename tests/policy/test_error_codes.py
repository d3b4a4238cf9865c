import re
from pathlib import Path

from policy.errors import Code


def test_the_manual_lists_every_code_with_its_statuses():
    page = (Path(__file__).parents[2] / "docs" / "errors.md").read_text()
    listed = re.findall(r"^\| `(\w+)` \| .+ \| (\d) \| (\d{3}) \|$", page, re.MULTILINE)
    assert listed == [(code.value, str(code.exit_status), str(code.status)) for code in Code]
