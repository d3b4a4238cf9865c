import json
import random

import pytest

from approvals.drift import has_mapping_drift
from policy.errors import Refusal
from tests.support.graph_plans import FILMS, Held

POLICIES = {
    "none": {},
    "common": {"identity_property": "name", "property_allowlist": ["born", "title"], "treatments": {"title": "keep"}},
    "edges": {"edge_treatments": {"summary": "scan", "REVIEWED": {"rating": "drop"}}, "relationships": ["REVIEWED"]},
    "overrides": {"type_overrides": {"Movie": "Film"}, "edge_type_overrides": {"FOLLOWS": "KNOWS"}},
    "precedence": {"label_precedence": ["Actor"]},
    "query": {"labels": {"Movie": {"query": "MATCH (m:Movie) RETURN m.title, m.released LIMIT 9"}}},
}


def graph_of(held, written):
    types = {label: rule.node_type for label, rule in held.rules(written).items()}
    return held.planned(written).scans, held.treatments(written), types


@pytest.mark.parametrize("name", POLICIES)
def test_a_draft_gives_the_same_graph_and_is_its_own_draft(name):
    drafted = json.loads(json.dumps(FILMS.drafted(POLICIES[name])))
    assert graph_of(FILMS, drafted) == graph_of(FILMS, POLICIES[name])
    assert FILMS.drafted(drafted) == drafted


def test_a_draft_spells_everything_out_and_keeps_the_governance():
    governance = {"tenant": "films", "access": {"group_ids": ["critics"]}}
    drafted = FILMS.drafted({"governance": governance, "drift_scope": "types"})
    assert (drafted["governance"], drafted["drift_scope"]) == (governance, "selection")
    assert drafted["labels"]["Person"] == {
        "identity_property": "id",
        "property_allowlist": ["born", "name"],
        "treatments": {"born": "year", "name": "pseudonymize"},
    }
    assert drafted["edge_property_allowlist"] == {"ACTED_IN": ["roles"], "FOLLOWS": [], "REVIEWED": ["rating"]}


def test_a_draft_fills_in_a_unique_name_and_still_names_what_has_no_key():
    held = Held({"Person": [{"name": "a"}], "Log": [{"line": "b"}]})
    drafted = held.drafted()
    assert (held.keys_of(drafted), drafted["labels"]["Log"]) == ({"Person": ("name",)}, {})
    assert held.plan(drafted).warnings[0].startswith("`Log` has no key")


@pytest.mark.parametrize("written", [{"labels": {"Persons": {}}}, {"label_precedence": ["Persons"]}])
def test_a_policy_that_does_not_fit_is_refused(written):
    with pytest.raises(Refusal, match="nearest: `Person`"):
        FILMS.drafted(written)


def random_graph(rng):
    def row():
        return {name: rng.randrange(9) for name in ("id", "code", "size", "note") if rng.random() < 0.7}

    labels = ["Person", "Actor", "Entity", "Part", "a `b`"]
    kinds = sorted({"+".join(sorted(rng.sample(labels, rng.randint(1, 3)))) for _ in range(4)})
    edges = [(rng.choice(kinds), rng.choice("AB"), rng.choice(kinds), row()) for _ in range(4)]
    nodes = {"Anchor": [{"id": 1}], **{kind: [row(), row()] for kind in kinds}}
    return Held(nodes, edges, {rng.choice(labels): (("code",),)})


def test_any_graph_s_draft_gives_the_same_graph():
    for held in map(random_graph, map(random.Random, range(80))):
        assert graph_of(held, held.drafted()) == graph_of(held, {})


@pytest.mark.parametrize("scope", ["types", "selection"])
def test_no_change_of_a_source_passes_for_a_change_of_the_mapping(scope):
    for rng in map(random.Random, range(80)):
        earlier, other, written = random_graph(rng), random_graph(rng), {"drift_scope": scope}
        kind = rng.choice(list(earlier.nodes))
        changes = ({kind: None}, {kind: earlier.nodes[kind][:1]}, dict([rng.choice(list(other.nodes.items()))]))
        approved = earlier.candidate(written).fingerprint
        assert earlier.candidate(written, approved).fingerprint == approved
        for live in (other, earlier.but(keys={}), *map(earlier.but, changes)):
            assert not has_mapping_drift(approved, live.candidate(written, approved).fingerprint)
