import pytest
from msgspec.structs import replace

from policy.deletions import is_mass_deletion
from tests.support.rules import BOUNDS


@pytest.mark.parametrize(
    ("most", "of", "bounds"),
    [
        (10, 11, {}),
        (20, 100, {}),
        (29, 100, {"max_delete_fraction": 0.29}),
        (10, 1000, {"max_delete_fraction": 0}),
        (10_000, 10**6, {}),
        (0, 5, {"max_deletions": 0}),
    ],
)
def test_the_most_that_may_go_without_approval(most, of, bounds):
    assert not is_mass_deletion(most, of, replace(BOUNDS, **bounds))
    assert is_mass_deletion(most + 1, of, replace(BOUNDS, **bounds))
