"""The queries of the openCypher Technology Compatibility Kit."""

import json

import pytest

from policy.errors import Refusal
from tests.support.cypher_guard import require_read

pytestmark = pytest.mark.corpus


@pytest.fixture
def cases(corpus):
    with (corpus / "opencypher-tck" / "queries.jsonl").open() as lines:
        return [json.loads(line) for line in lines]


def passes(case):
    try:
        require_read(case["query"])
    except Refusal:
        return False
    return True


@pytest.mark.parametrize("flag", ["writes", "calls_procedure"])
def test_no_write_and_no_procedure_is_accepted(cases, flag):
    flagged = [case for case in cases if case[flag]]
    assert flagged and not list(filter(passes, flagged))


def test_nearly_every_valid_read_is_accepted(cases):
    reads = [case for case in cases if not (case["writes"] or case["calls_procedure"] or case["expect_error"])]
    refused = [case["query"] for case in reads if not passes(case)]
    assert len(refused) <= 0.02 * len(reads), refused


def test_an_invalid_query_raises_nothing_but_a_refusal(cases):
    assert {passes(case) for case in cases if case["expect_error"]} == {True, False}
