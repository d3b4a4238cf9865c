"""The guard leaves a public graph's numbers and codes alone, under the treatments that it proposes."""

import pytest

from policy.columns import Columns
from policy.echoes import Keys
from policy.treatments import settle_treatments
from tests.corpus.property_graphs import air_routes
from tests.support.graph_plans import Held
from tests.support.mapped import new_mapper

pytestmark = pytest.mark.corpus

CODES = {"code", "icao", "region", "country"}


def test_under_a_thousandth_of_air_routes_numeric_and_code_cells_are_altered(corpus):
    graph = air_routes(corpus)
    edges = [(each.start, each.relationship, each.end, each.rows[0][2]) for each in graph.edges]
    held = Held({each.label: each.rows for each in graph.nodes}, edges)
    cells = altered = 0
    for treated in settle_treatments(held.plan().operations, None):
        for fields, rows in groups(treated, graph):
            wanted = [name for name in rows[0] if name != "id" and (name in CODES or type(rows[0][name]) is not str)]
            columns = Columns(len(rows), {each.rule.path: [row.get(each.rule.name) for row in rows] for each in fields})
            guarded = guard(treated, fields, columns, rows)
            for name in wanted:
                cells += len(rows)
                altered += sum(row.get(name) != value for row, value in zip(rows, guarded[name], strict=True))
    print(f"{altered} of {cells} cells altered")  # noqa: T201
    assert cells > 80_000
    assert altered / cells < 0.001


def groups(treated, graph):
    """Each list of fields, with the rows that it is for. An edge's row has its start's id."""
    label = treated.rule.alias
    yield from ((treated.properties, each.rows) for each in graph.nodes if each.label == label)
    for link, fields in zip(treated.rule.links, treated.link_properties, strict=True):
        route = (label, link.relation, link.target.kind)
        for each in graph.edges:
            if (each.start, each.relationship, each.end) == route:
                yield fields, [{"id": start, **properties} for start, _, properties in each.rows]


def guard(treated, fields, columns, rows):
    mapper, keys = new_mapper(), [str(row["id"]) for row in rows]
    own = Keys(range(len(rows)), keys, mapper.identities.of(treated.kind, keys), is_own=True)
    return mapper.values.columns(columns, fields, {}, [own])[0]
