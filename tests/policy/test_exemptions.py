import pytest
from msgspec.structs import replace

from policy.documents import validate
from policy.errors import Refusal
from policy.exemptions import SWITCHABLE
from policy.graphql.document import GraphQLPolicy
from policy.guard import credentials
from policy.guard.scanner import KINDS
from policy.mapping import Exemption, Treatment, ValueKind
from policy.treatments import settle_treatments
from tests.support.graph_plans import FILMS
from tests.support.mapped import stored, treated_of
from tests.support.parts import policy
from tests.support.rules import field

CARD = 4111111111111111


def without(detector, name, treatment=Treatment.SCAN):
    return replace(field(name, ValueKind.OTHER), declared=Exemption(treatment, detector))


def test_it_switches_off_one_detector_for_one_field():
    treated = treated_of(without("ip", "build"), field("title"), without("card", "serial", Treatment.KEEP))
    text = "1.2.3.4 by a@example.com"
    record = {"id": 1, "build": [text, {"at": text}], "title": text, "serial": [CARD, str(CARD), "1.2.3.4"]}
    assert stored([record], treated) == [
        {
            "build": ["1.2.3.4 by [email]", {"at": "1.2.3.4 by [email]"}],
            "title": "[ip] by [email]",
            "serial": [CARD, str(CARD), "[ip]"],
        }
    ]


def test_it_makes_no_classified_field_or_member_readable():
    with pytest.raises(Refusal, match="never stored readable"):
        treated_of(without("email", "ownerEmail"))
    (properties,) = stored([{"id": 1, "x": {"email": "a@example.com"}}], treated_of(without("email", "x")))
    assert "example" not in repr(properties)


def test_only_real_detectors_are_listed_and_none_for_secrets():
    listed = set().union(*SWITCHABLE.values())
    assert listed <= KINDS
    assert listed.isdisjoint({"url", "dsn", *(detector.kind for detector in credentials.DETECTORS)})


@pytest.mark.parametrize(
    ("written", "message"),
    [
        *((f"scan without {what}", "one detector") for what in ("secret", "url", "id", "ip, mac", "IP", "[ip]")),
        ("keep without name", "one detector after `keep without`: account, card,"),
        *((each, "such as 'scan without ip'") for each in ("year without ip", "Scan", "scan without", ["scan"], None)),
    ],
    ids=repr,
)
def test_a_refusal_says_what_can_be_written(written, message):
    with pytest.raises(Refusal, match=message):
        validate(GraphQLPolicy, policy(mapping={"treatments": {"title": written}}), "The policy")


@pytest.mark.parametrize(
    "written",
    [
        {"treatments": {"tagline": "scan without name"}},
        {"labels": {"Person": {}, "Movie": {"treatments": {"tagline": "scan without name"}}}},
        {"edge_treatments": {"roles": "scan without name"}},
        {"edge_treatments": {"ACTED_IN": {"roles": "scan without name"}}},
    ],
    ids=["every label", "one label", "every edge", "one edge"],
)
def test_a_graph_policy_takes_it_wherever_it_takes_a_treatment_and_a_draft_keeps_it(written):
    for document in (written, FILMS.drafted(written)):
        rules = settle_treatments(FILMS.plan(document).operations, None)
        assert [each.choice for treated in rules for each in treated.fields() if each.without] == ["scan without name"]
    approved = FILMS.candidate(written).fingerprint
    assert FILMS.candidate(written, approved).fingerprint == approved
    assert approved.mapping_digest != FILMS.candidate().fingerprint.mapping_digest
