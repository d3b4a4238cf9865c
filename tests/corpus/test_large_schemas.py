import pytest
from graphql import print_schema

from tests.corpus.published import CUSTOMER_ACCOUNT, GITHUB, HASURA, STOREFRONT, schema_at
from tests.support.generated import NO_OPERATIONS, generated_from, noted
from tests.support.graphql_plans import discovered

pytestmark = pytest.mark.corpus


@pytest.mark.parametrize(
    "declared", [{}, {"discovery_max_types": 25, "discovery_max_depth": 2}], ids=["default", "low"]
)
@pytest.mark.parametrize("name", [GITHUB, STOREFRONT, CUSTOMER_ACCOUNT, HASURA])
def test_a_generated_policy_is_valid_and_within_bounds(corpus, name, declared):
    schema = schema_at(corpus / name)

    generated = generated_from(schema, **declared)
    plan = discovered(NO_OPERATIONS, sdl=print_schema(schema), **declared).plan

    assert plan.obstacle is None
    assert plan.choices == generated.choices
    assert len(plan.operations) >= 2
    assert plan.schema.type_count <= declared.get("discovery_max_types", 200)
    assert noted(generated, "discovery_max_types") or not declared


def test_every_hasura_table_is_paged_in_the_order_of_its_key(corpus):
    schema = schema_at(corpus / HASURA)
    tables = {name.removesuffix("_by_pk") for name in schema.query_type.fields if name.endswith("_by_pk")}

    operations = generated_from(schema).operations

    assert len(tables) > 40
    for table in tables:
        assert f"{table}(limit: $limit, offset: $offset, order_by: [{{" in operations[table]["query"]
    assert not any("_aggregate" in operation["query"] for operation in operations.values())
