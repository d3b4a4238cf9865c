"""The privacy guard, canonical bytes and query conditions, on values that nobody thought of."""

import json
from collections import Counter
from types import SimpleNamespace

from gateway.query.conditions import filter_of
from gateway.query.request import QueryRequest
from policy import canonical
from policy.documents import validate
from policy.guard import scanner
from policy.guard.guard import Guard
from policy.mapping import SourceField, Treatment, ValueKind
from tests.policy import test_planted
from tests.policy.guard.test_scanner import EXAMPLES, PERSONAL, careful
from tests.policy.test_canonical import exactly, reordered
from tests.soak.fuzzing.mutating import CHARACTERS, STORED_ONLY, any_value, mutated
from tests.support.mapped import pseudonym


def test_the_guard_lets_nothing_through_that_was_planted(fuzz):
    check = test_planted.test_nothing_that_was_planted_is_in_a_row
    fuzz(200, lambda random: random.getrandbits(32), check, may_refuse=False)


def test_the_guards_fast_path_finds_what_every_detector_finds(fuzz):
    texts = [text for _, text in EXAMPLES] + PERSONAL

    def check(column):
        assert scanner.scan_column(column, Counter()) == list(map(careful, column))

    def make(random):
        return [mutated(random, random.choice(texts), (*CHARACTERS * 8, *texts)) for _ in range(4)]

    fuzz(4000, make, check, may_refuse=False)


def test_every_treatment_takes_any_value_and_gives_one_that_can_be_stored(fuzz):
    def stored(values, treatment):
        return canonical.encode_each(
            Guard(lambda texts: map(pseudonym, texts)).treat(
                values, SourceField(("extra",), ValueKind.OTHER, owners=("Part",)), treatment
            )
        )

    def check(given):
        values, treatment = given
        assert stored(values, treatment) == [stored([value], treatment)[0] for value in values]

    def make(random):
        treatment = random.choice([each for each in Treatment if each is not Treatment.DROP])
        return [any_value(random, STORED_ONLY) for _ in range(3)], treatment

    fuzz(3000, make, check, may_refuse=False)


def test_canonical_bytes_stand_for_exactly_one_value(fuzz):
    seen = {}

    def check(value):
        encoded = canonical.encode(value)
        assert seen.setdefault(encoded, exactly(value)) == exactly(value) == exactly(canonical.decode(encoded))
        assert canonical.encode(reordered(value)) == encoded == canonical.encode_each([value, 2**70])[0]
        assert exactly(json.loads(canonical.to_json(canonical.decode_readable(encoded)))) == exactly(value)

    fuzz(40_000, lambda random: any_value(random, depth=3), check, may_refuse=False)


def test_conditions_agree_with_each_other(fuzz):
    def meets(stored, op, asked):
        request = validate(QueryRequest, {"where": [{"property": "it", "op": op, "value": asked}]}, "The query")
        return filter_of(request)(SimpleNamespace(payload={"it": stored}))

    def check(given):
        stored, asked = given
        is_equal = meets(stored, "=", asked)
        assert meets(stored, "!=", asked) == (stored is not None and not is_equal)
        assert meets(stored, "in", [asked]) == meets([stored], "contains", asked) == is_equal
        assert is_equal or canonical.encode(stored) != canonical.encode(asked)
        meets(stored, "contains", asked)
        below, at_least, above, at_most = (meets(stored, op, asked) for op in ("<", ">=", ">", "<="))
        assert below + at_least == above + at_most <= 1 and not (below and above)
        meets(stored, "starts_with", str(asked))

    fuzz(15_000, lambda random: (any_value(random, STORED_ONLY, 1), any_value(random, depth=1)), check)
