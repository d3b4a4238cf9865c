import pytest
from msgspec.structs import replace

from approvals.effects import Effect, Effects
from policy.mapping import ValueKind
from policy.paths import UNKNOWN
from tests.support.mapped import mapped_rows, new_mapper, treated_of
from tests.support.rules import PARTS, field


def effects_of(records, treated):
    mapper, effects = new_mapper(), Effects()
    mapper.values.observer = effects.add
    for number, record in enumerate(records):
        mapped_rows([{"id": f"PRT-000{number}", **record}], treated, mapper)
    return {each.rule.name: effects.of(each) for each in treated.fields() if not each.members}


@pytest.mark.parametrize(
    ("value", "causes"),
    [
        ("Valve [email]", []),
        ([float("nan"), {"a": None}], []),
        ("[ip] a@example.com b@example.com", ["[email]"]),
        (4111111111111111, ["[card]"]),
        (b"192.0.2.1", ["[ip]"]),
        ("PRT-0000", ["pseudonymize"]),
        ({"dob": "1984-03-02", "password": "x", "users": [{"name": "n"}]}, ["drop", "pseudonymize", "year"]),
        ({"a@example.com": "PRT-0000 again"}, ["[email]", "[id]"]),
        ('{"password": "x"}', ["drop"]),
        ('{"surname": "x"}', ["[hidden]"]),
    ],
    ids=repr,
)
def test_a_value_counts_once_for_each_cause(value, causes):
    records = [{"extra": each} for each in (value, "clean", None, [UNKNOWN])]
    assert effects_of(records, treated_of())["extra"] == Effect(2, int(bool(causes)), dict.fromkeys(causes, 1))


def test_members_and_link_properties_are_counted_apart():
    maker = replace(field("maker", ValueKind.OTHER), members=(field("title"), field("dob"), field("password")))
    treated = treated_of(maker, links=(replace(PARTS.links[0], properties=(field("label"),)),))
    record = {
        "maker": [{"title": "a@example.com", "dob": "1984-03-02", "password": "x"}, {"title": "Works"}, None],
        "uses": [{"id": 1, "label": "at 192.0.2.1"}, {"id": 2, "label": "spare"}, {"id": 3}],
    }
    assert effects_of([record], treated) == {
        "title": Effect(2, 1, {"[email]": 1}),
        "dob": Effect(1, 1, {"year": 1}),
        "password": None,
        "label": Effect(2, 1, {"[ip]": 1}),
    }
