"""Bounds, and what an approval's choices give on another day."""

import subprocess
import sys

import pytest
from graphql import build_schema, lexicographic_sort_schema
from hypothesis import given, settings
from hypothesis import strategies as st

from connectors.sources.graphql.generation.operations import build
from connectors.sources.graphql.generation.vocabulary import Choice, Omission
from policy.errors import Code
from policy.graphql.document import GraphQLPolicy
from tests.support.generated import (
    NO_OPERATIONS,
    PAGE_INFO,
    PAGED,
    bounds_of,
    generate,
    generated_from,
    noted,
    relay,
)
from tests.support.graphql_plans import SDL, discovered

NAMES = ("Crate", "Dock", "Ferry", "Port")
FIELD_TYPES = [
    *(": Int", ": String!", ": [String]", ": Grade", ": Cargo", ": [Cargo]", "(unit: String!): Int"),
    *(form.format(name) for name in NAMES for form in (": {}", ": [{}!]", "(limit: Int, offset: Int): [{}]")),
    *(f"{PAGED}: {name}Connection" for name in (*NAMES, "Cargo")),
]


@st.composite
def schemas(draw):
    def fields(*names):
        drawn = draw(st.dictionaries(st.sampled_from(names), st.sampled_from(FIELD_TYPES), min_size=1))
        return " ".join(name + written for name, written in drawn.items())

    keys = st.sampled_from(["id: ID!", "id: Int!", "code: ID!", ""])
    types = [f"type {name} {{ {draw(keys)} {fields('load', 'near', 'dockId', 'items', 'notes')} }}" for name in NAMES]
    wrappers = [relay(name, "since: Int") for name in (*NAMES, "Cargo")]
    query = f"type Query {{ crate(id: ID!): Crate, docks: [Dock] {fields('crates', 'ferries', 'harbour', 'ports')} }}"
    return "\n".join(["enum Grade { A B } union Cargo = Crate | Ferry", PAGE_INFO, query, *types, *wrappers])


@given(schemas(), st.sampled_from([3, 6, 10, 200]), st.sampled_from([1, 2, 6]))
def test_any_schema_gives_a_plan_within_its_bounds(sdl, types, depth):
    generated = generate(sdl, discovery_max_types=types, discovery_max_depth=depth)

    assert generated.operations or generated.notes


@settings(max_examples=40)
@given(schemas(), schemas())
def test_choices_made_for_another_schema_still_give_a_policy_and_a_plan(before, after):
    choices = generated_from(build_schema(before)).choices

    generated = build(build_schema(after), choices.get, bounds_of())

    GraphQLPolicy.model_validate(NO_OPERATIONS | {"operations": generated.operations})
    assert discovered(NO_OPERATIONS, choices.get, sdl=after).plan.choices.items() <= choices.items()


def test_choices_are_fixed_words():
    assert set(generate(SDL).choices.values()) <= {*Choice, *Omission}


def test_building_loads_no_heuristics():
    script = "import sys, connectors.sources.graphql.generation.operations; print(*sys.modules)"

    loaded = subprocess.run([sys.executable, "-c", script], capture_output=True, text=True, check=True).stdout

    assert "generation.selecting" in loaded
    assert "heuristics" not in loaded
    assert "policy.guard" not in loaded


def test_recalled_choices_outrank_the_heuristics_and_new_elements_are_left_out():
    schema = build_schema("""type Tool { id: ID!, serial: Int, description: String, weight: Int }
        type Query { spare: [Tool], tools: [Tool] }""")
    choices = {
        ("Query", "spare"): "root",
        ("Query", "spare", "on Tool"): "full",
        ("Tool", "serial"): "key",
        ("Tool", "description"): "property",
    }

    generated = build(schema, choices.get, bounds_of())

    assert [each["query"] for each in generated.operations.values()] == ["query { spare { serial description } }"]
    assert generated.choices == choices


def test_the_order_of_a_schema_changes_nothing():
    schema = build_schema(SDL)

    assert generated_from(lexicographic_sort_schema(schema)) == generated_from(schema)


def chain(length):
    types = (f"type T{at} {{ id: ID!, next: T{min(at + 1, length - 1)} }}" for at in range(length))
    return f"type Query {{ starts: [T0] }} {' '.join(types)}"


@pytest.mark.parametrize(
    ("declared", "reason"), [({"discovery_max_depth": 3}, "too deep"), ({"discovery_max_types": 4}, "max_types")]
)
def test_what_is_farthest_from_a_root_is_left_out_first(declared, reason):
    generated = generate(chain(9), **declared)

    assert generated.operations["starts"]["query"] == "query { starts { id next { id next { id } } } }"
    assert noted(generated, reason) == ["T2.next"]


def test_a_query_that_would_be_too_long_loses_depth_before_breadth():
    def holding(name, inner):
        return f"type {name} {{ size: Int {' '.join(f'f{at}: {inner}' for at in range(20))} }}"

    values = [holding("A", "B"), holding("B", "C"), holding("C", "D"), "type D { size: Int }"]
    generated = generate(f"type Tool {{ id: ID!, spec: A }} type Query {{ tools: [Tool] }} {' '.join(values)}")

    assert {f"spec.f{at}.f{at}.size" for at in range(20)} <= set(
        generated.operations["tools"]["mappings"]["tool"]["property_allowlist"]
    )
    assert noted(generated, "less deep") == ["Query.tools"]


def test_a_type_wider_than_a_query_may_be_is_cut_and_noted():
    wide = " ".join(f"f{at}: Int" for at in range(1510))

    assert noted(generate(f"type Tool {{ id: ID! {wide} }} type Query {{ tools: [Tool] }}"), "queries short")


def test_a_schema_with_nothing_to_read_is_refused_with_a_hint():
    obstacle = discovered(NO_OPERATIONS, sdl="type Tool { id: ID! } type Query { tool(id: ID!): Tool }").plan.obstacle

    assert obstacle.code is Code.QUERY_REJECTED
    assert "operations" in obstacle.hint
