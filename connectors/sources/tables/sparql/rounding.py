"""Virtuoso writes six digits of a double or of a duration's seconds, unless it is asked for the text."""

import math
import sys
from operator import attrgetter

from connectors.sources.tables.sparql.literals import DURATIONS
from connectors.sources.tables.sparql.results import Solutions
from connectors.sources.tables.sparql.terms import Term
from connectors.sources.tables.sparql.views import OUR_VARIABLES
from policy import lexical
from policy.rdf.names import PREFIXES

PROBE, ROUNDED_PROBE = "1.2345678e0", "1.23457"
_NOTHING = f"{OUR_VARIABLES}nothing"
_FLOAT_TYPES = (f"{PREFIXES['xsd']}double", f"{PREFIXES['xsd']}float", *DURATIONS)
_FLOATS = ", ".join(f"<{name}>" for name in _FLOAT_TYPES)
_DOUBLE = f"<{PREFIXES['xsd']}double>"
# The text has 16 digits, and a double may need 17. What the text lacks is a double too, and follows it.
DIGITS = (
    f'IF(DATATYPE(?{{0}}) = {_DOUBLE}, CONCAT(STR(?{{0}}), " ", STR(?{{0}} - {_DOUBLE}(STR(?{{0}})))), '
    f"IF(DATATYPE(?{{0}}) IN ({_FLOATS}), STR(?{{0}}), ?{_NOTHING}))"
)


def with_floats(solutions: Solutions) -> set[str]:
    types = {name: set(map(attrgetter("datatype"), terms)) for name, terms in solutions.items()}
    return {name for name, found in types.items() if not found.isdisjoint(_FLOAT_TYPES)}


def with_digits(rounded: Term, digits: str) -> Term:
    """What is no number, or a duration's whole number of months, was not rounded."""
    try:
        shown, first, *lacking = map(lexical.double, (rounded.value, *digits.split(" ")))
    except ValueError:
        return rounded
    if (rounded.value.lstrip("-").isdigit() and rounded.datatype in DURATIONS) or not math.isfinite(shown):
        return rounded
    # At 16 digits, the greatest double is past itself.
    number = sum(lacking, first) if math.isfinite(first) else math.copysign(sys.float_info.max, first)
    return Term(rounded.type, repr(number), rounded.datatype)
