import pytest

from policy.principals import spelling


@pytest.mark.parametrize(
    ("first", "second"),
    [
        ("J.Doe7@Plant.example", " j.doe7@plant.example\r"),
        ("CORP\\JDoe", "corp\\jdoe"),
        ("U12345", "u12345"),
        ("E\u0301quipe", "\u00e9quipe"),
        ("6F9619FF-8B86-D011-B42D-00C04FC964FF", "6f9619ff-8b86-d011-b42d-00c04fc964ff"),
        ("507F1F77BCF86CD799439011", "507f1f77bcf86cd799439011"),
    ],
)
def test_one_name_has_one_spelling(first, second):
    assert spelling(first) == spelling(second)


@pytest.mark.parametrize(
    ("first", "second"), [("005300000012xyz", "005300000012XYZ"), ("aB3", "Ab3"), ("Ma\u00dfe", "Masse")]
)
def test_names_that_may_be_two_people_stay_apart(first, second):
    assert spelling(first) != spelling(second)
