"""Asks an endpoint for the solutions of a pattern, and for their number in the same query."""

import math
from collections.abc import Sequence
from datetime import UTC, datetime
from itertools import compress
from typing import NamedTuple
from urllib.parse import urlencode

from connectors.http import HttpClient, Response
from connectors.http_faults import bad_status
from connectors.http_waits import instant_of
from connectors.sources.tables.sparql import rounding
from connectors.sources.tables.sparql.results import Decoder, Receiver, Solutions
from connectors.sources.tables.sparql.terms import UNBOUND
from connectors.sources.tables.sparql.views import OUR_VARIABLES, View
from policy.budgets import Meter
from policy.errors import Code, Refusal
from policy.wording import named

_HEADERS = {"content-type": "application/x-www-form-urlencoded", "accept": "application/sparql-results+json"}
_TOTAL = f"{OUR_VARIABLES}total"
_END = "end"
_SAMPLED = 100


class Selection(NamedTuple):
    view: View
    pattern: str
    variables: Sequence[str]

    def where(self, condition: str) -> "Selection":
        return self._replace(pattern=f"{self.pattern} FILTER({condition})")


class Received(NamedTuple):
    given: int
    total: int


class Collected(list[Solutions]):
    def add(self, solutions: Solutions) -> None:
        self.append(solutions)


class Client:
    def __init__(self, http: HttpClient) -> None:
        self._http = http
        self._is_fuseki = False
        self._rounds: bool | None = None
        self._floating: dict[str, set[str]] = {}
        """By a view's pattern, the variables that have held a float."""
        self.began: datetime | None = None
        """By the store's own clock if that is behind ours, a moment before it evaluated any view."""

    def receive(self, selection: Selection, into: Receiver, meter: Meter) -> Received:
        """The store has cut its answer if fewer came than there are."""
        view, pattern, variables = selection
        rounds = self._rounds_floats(view, meter)
        floating = self._known_floats(view, meter) if rounds else set()
        exact = _unrounded([name for name in variables if name in floating])
        binds = " ".join(f"BIND({rounding.DIGITS.format(name)} AS ?{digits})" for name, digits in exact.items())
        # Virtuoso rejects a branch of a UNION that starts with VALUES, unless it is a subquery.
        rows = f"SELECT {' '.join(f'?{name}' for name in (*variables, *exact.values()))} {{ {pattern} {binds} }}"
        counted = _Counted(into, exact, rounds=rounds)
        # Fuseki answers a UNION in order, so a last row proves as much as a count, which evaluates the view again.
        parts = (rows, f'BIND("{_END}" AS ?{_TOTAL})') if self._is_fuseki else (_count(pattern), rows)
        whole = f"SELECT * {view.query.dataset} {{ {{ {parts[0]} }} UNION {{ {parts[1]} }} }}"
        response = self._ask(view, whole, [_TOTAL, *variables, *exact.values()], counted, meter)
        if counted.rounded:
            floating |= counted.rounded
            into.clear()
            return self.receive(selection, into, meter)
        total = self.count(selection, meter) if counted.total is None else counted.total
        if counted.count > total:
            raise incomplete(view, "gave more solutions than it counts")
        if response.status == 206 and "x-sparql-maxrows" not in response.headers:
            raise _out_of_time(view)
        return Received(counted.count, total)

    def count(self, selection: Selection, meter: Meter) -> int:
        view, counted = selection.view, _Counted(Collected(), {})
        response = self._ask(view, _count(selection.pattern, view.query.dataset), [_TOTAL], counted, meter)
        if response.status == 206:
            raise _out_of_time(view)
        if counted.total is None:
            raise incomplete(view, "would not count the solutions")
        return counted.total

    def try_out(self, view: View, meter: Meter) -> None:
        self._ask(view, _first(view, 1), [], Collected(), meter)

    def close(self) -> None:
        self._http.close()

    def _known_floats(self, view: View, meter: Meter) -> set[str]:
        """Asking for the text of every variable would slow the store by half, so a sample says where to start."""
        if view.query.pattern not in self._floating:
            sample = Collected()
            self._ask(view, _first(view, _SAMPLED), view.query.variables, sample, meter)
            self._floating[view.query.pattern] = {name for each in sample for name in rounding.with_floats(each)}
        return self._floating[view.query.pattern]

    def _rounds_floats(self, view: View, meter: Meter) -> bool:
        """The first query, which also tells the store's time."""
        if self._rounds is None:
            found, self.began = Collected(), datetime.now(UTC)
            response = self._ask(view, f"SELECT ({rounding.PROBE} AS ?probe) {{ }}", ["probe"], found, meter)
            if (answered := instant_of(response.headers.get("date", ""))) and answered < self.began.timestamp():
                self.began = datetime.fromtimestamp(answered, UTC)
            self._rounds = any(term.value == rounding.ROUNDED_PROBE for each in found for term in each["probe"])
        return self._rounds

    def _ask(self, view: View, query: str, variables: Sequence[str], into: Receiver, meter: Meter) -> Response:
        meter.charge_page()
        # Fuseki would go on with a query after we have hung up. Other stores read this parameter differently.
        timeout = [("timeout", math.ceil(meter.seconds_left()))] if self._is_fuseki else []
        form = urlencode([("query", f"{view.query.prologue} {query}"), *timeout]).encode()
        decoder = Decoder(variables, into, meter)
        response = self._http.send("POST", "", form, _HEADERS, meter, own_byte_budget=2**62, into=decoder)
        self._is_fuseki = "fuseki-request-id" in response.headers
        if response.status == 400:
            hint = "Run the view in the store's own console to see why, and check that `endpoint` is its query service."
            raise Refusal(Code.SOURCE_ERROR, f"The store rejected a query for the view {named(view.name)}.", hint)
        if response.status not in (200, 206):
            raise bad_status(response.status, "source")
        if "x-sql-state" in response.headers:
            raise _out_of_time(view)
        if "json" not in response.headers.get("content-type", "").lower():
            hint = "Check that `endpoint` is the store's query service, which often ends with /sparql or /query."
            raise Refusal(Code.SOURCE_ERROR, "The source did not answer with SPARQL results in JSON.", hint)
        if not decoder.finish():
            hint = "Look in the store's log for a query that it ended. Triple terms cannot be read."
            raise incomplete(view, "broke off its answer, or sent one that is no SPARQL 1.1 result", hint)
        return response


class _Counted:
    """Takes what was added to the query out of its solutions again."""

    def __init__(self, into: Receiver, exact: dict[str, str], *, rounds: bool = False) -> None:
        self._into, self._exact, self._rounds = into, exact, rounds
        self.rounded: set[str] = set()
        """The variables that held a float whose text was not asked for."""
        self.count = 0
        self.total: int | None = None

    def add(self, solutions: Solutions) -> None:
        totals = solutions.pop(_TOTAL)
        if totals.count(UNBOUND) < len(totals):
            others = [term is UNBOUND for term in totals]
            place = others.index(False)
            digits = str(self.count + place) if totals[place].value == _END else totals[place].value
            self.total = int(digits) if digits.isdecimal() and len(digits) < 20 else None
            solutions = {name: list(compress(terms, others)) for name, terms in solutions.items()}
        for name, text in self._exact.items():
            texts = [term.value for term in solutions.pop(text)]
            if any(texts):
                pairs = zip(solutions[name], texts, strict=True)
                solutions[name] = [rounding.with_digits(term, text) if text else term for term, text in pairs]
        if self._rounds:
            self.rounded |= rounding.with_floats(solutions) - self._exact.keys()
        if count := totals.count(UNBOUND):
            self.count += count
            self._into.add(solutions)

    def clear(self) -> None:
        self.count, self.total = 0, None
        self._into.clear()


def _count(pattern: str, dataset: str = "") -> str:
    return f"SELECT (COUNT(*) AS ?{_TOTAL}) {dataset} {{ {pattern} }}"


def _first(view: View, count: int) -> str:
    return f"SELECT * {view.query.dataset} {{ {view.query.pattern} }} LIMIT {count}"


def _unrounded(variables: Sequence[str]) -> dict[str, str]:
    return {name: f"{OUR_VARIABLES}{i}" for i, name in enumerate(variables)}


def incomplete(view: View, reason: str, hint: str | None = None) -> Refusal:
    return Refusal(Code.INCOMPLETE_READ, f"For the view {named(view.name)}, the store {reason}.", hint)


def _out_of_time(view: View) -> Refusal:
    hint = "Simplify the view, or raise the store's time limit, which in Virtuoso is `MaxQueryExecutionTime`."
    return incomplete(view, "stopped early and sent only what it had found", hint)
