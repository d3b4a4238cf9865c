from policy.paging import pages_weighing


def test_a_page_ends_once_it_weighs_enough_or_is_full():
    assert list(pages_weighing([1, 1, 9, 5, 1, 1, 1, 1], int, 5)) == [[1, 1, 9], [5], [1, 1, 1, 1]]
    assert list(pages_weighing([1, 1, 1, 9], int, 5, 2)) == [[1, 1], [1, 9]]
    assert list(pages_weighing([], int, 5)) == []
