"""Plans a property graph that is held in lists, with no server behind it."""

from collections import defaultdict

from approvals.changes import changes_since
from approvals.fingerprint import Fingerprinter
from policy.budgets import effective_bounds
from policy.documents import validate
from policy.graphs.catalog import Capability, Catalog, NodeKind, Route, ValueType
from policy.graphs.choices import choose
from policy.graphs.document import GraphPolicy
from policy.graphs.drafting import draft
from policy.graphs.planner import blueprint, selections
from policy.graphs.scans import KeyFit
from policy.mapping import no_choice
from policy.treatments import settle_treatments
from tests.support.rules import DECLARATION, KEYRING

TOKENS = Fingerprinter(KEYRING)
_TYPES = {
    str: ValueType.STRING,
    int: ValueType.INTEGER,
    float: ValueType.FLOAT,
    bool: ValueType.BOOLEAN,
    bytes: ValueType.BYTES,
    dict: ValueType.MAP,
}


def _types(value):
    if isinstance(value, list):
        return frozenset({ValueType.LIST}).union(*map(_types, value))
    return frozenset({value if isinstance(value, ValueType) else _TYPES[type(value)]})


def _properties(rows):
    found = defaultdict(frozenset)
    for row in rows:
        for name, value in row.items():
            found[name] |= _types(value)
    return dict(found)


def _labels(text):
    return frozenset(filter(None, text.split("+")))


class Held:
    """`nodes` are rows by their labels, as in `Person+Actor`. An edge is start, type, end and perhaps properties.

    A value may be a `ValueType`, which stands for any value of that type.
    """

    def __init__(self, nodes, edges=(), keys=None, capabilities=(Capability.CYPHER,)):
        self.nodes, self.edges, self.keys, self.capabilities = nodes, list(edges), keys or {}, capabilities
        self.tried = []

    def but(self, nodes=None, edges=(), keys=None):
        """With these kinds replaced (or removed, for None), and these edges added."""
        kinds = {labels: rows for labels, rows in (self.nodes | (nodes or {})).items() if rows is not None}
        kept = [edge for edge in (*self.edges, *edges) if edge[0] in kinds and edge[2] in kinds]
        return Held(kinds, kept, self.keys if keys is None else keys, self.capabilities)

    @property
    def catalog(self):
        rows = defaultdict(list)
        for _, relationship, _, *properties in self.edges:
            rows[relationship] += properties
        return Catalog(
            "a list",
            tuple(NodeKind(_labels(labels), _properties(each), len(each)) for labels, each in self.nodes.items()),
            {relationship: _properties(each) for relationship, each in rows.items()},
            frozenset(Route(_labels(start), name, _labels(end)) for start, name, end, *_ in self.edges),
            self.keys,
            frozenset(self.capabilities),
        )

    def try_key(self, nodes, name):
        self.tried.append((nodes.label, name))
        kinds = [labels for labels in self.nodes if nodes.label in _labels(labels)]
        rows = [row for labels in kinds if _labels(labels).isdisjoint(nodes.unless) for row in self.nodes[labels]]
        values = [row[name] for row in rows if name in row]
        return KeyFit(len(rows), len(values), len(set(values)))

    def choices(self, written=None, standing=no_choice):
        policy = policy_of(written)
        return choose(self.catalog, policy, selections(policy), self.try_key, standing)

    def planned(self, written=None, recall=None, **bounds):
        policy = policy_of(written)
        recall = recall or self.choices(written).words.get
        return blueprint(self.catalog, policy, selections(policy), bounds_of(**bounds), recall)

    def plan(self, written=None, **bounds):
        return self.planned(written, **bounds).plan

    def rules(self, written=None):
        return {rule.alias: rule for rule in self.plan(written).operations[0].rules}

    def keys_of(self, written=None):
        return {label: scan.key for label, scan in self.planned(written).scans.items()}

    def treatments(self, written=None):
        """By `Label.property` and `RELATION.property`."""
        found = {}
        for treated in settle_treatments(self.plan(written).operations, None):
            links = zip((link.relation for link in treated.rule.links), treated.link_properties, strict=True)
            for holder, fields in ((treated.rule.alias, treated.properties), *links):
                found |= {f"{holder}.{field.rule.name}": field.treatment.value for field in fields}
        return found

    def drafted(self, written=None):
        policy = policy_of(written)
        return draft(written or {}, self.catalog, policy, selections(policy), bounds_of(), self.try_key, no_choice)

    def candidate(self, written=None, approved=None):
        """As a proposal sees it or, given a fingerprint, as a run does."""
        plan = self.planned(written, approved and TOKENS.recall(approved, "choice")).plan
        terms = TOKENS.terms(DECLARATION, {}, bounds_of(), policy_of(written).governance)
        return TOKENS.candidate(terms, plan, approved)

    def changes_since(self, earlier, written=None):
        changes = changes_since(earlier.candidate(written).fingerprint, self.candidate(written), TOKENS)
        return [" ".join((each.action, each.section, each.name, each.detail)).strip() for each in changes]


def policy_of(written):
    return validate(GraphPolicy, written or {}, "The policy")


def bounds_of(**bounds):
    return effective_bounds(DECLARATION.model_copy(update=bounds))


FILMS = Held(
    {
        "Person": [{"id": 1, "name": "n1", "born": 1964}, {"id": 2, "name": "n2", "bio": "b"}],
        "Person+Actor": [{"id": 3, "name": "n3", "born": 1967}],
        "Movie": [{"title": "t1", "released": 1999, "tagline": "x"}, {"title": "t2", "released": 2003}],
    },
    [
        ("Person+Actor", "ACTED_IN", "Movie", {"roles": ["r"]}),
        ("Person", "REVIEWED", "Movie", {"summary": "s", "rating": 95}),
        ("Person", "FOLLOWS", "Person"),
        ("Person", "FOLLOWS", "Person+Actor"),
    ],
    {"Movie": (("title",),)},
)
