"""A policy's views, checked. Only solutions are asked of a store: a CONSTRUCT's template is filled in here."""

from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from functools import lru_cache

from connectors.sources.tables.sparql.parsing import Fresh, Parsed, Slot, Template, Unusable, parsed
from connectors.sources.tables.sparql.profiles import SparqlPolicy, ViewSpec
from connectors.sources.tables.sparql.terms import Term, local_name
from connectors.sparql.checking import BARRED, Written, require_queries
from connectors.sparql.tokens import iri_of, tokens_in
from policy.errors import Code, Refusal
from policy.rdf.names import PREFIXES
from policy.unshown import Unshown
from policy.wording import listed, named, nearest

ID, TYPE = "@id", "@type"
RDF_TYPE = f"{PREFIXES['rdf']}type"
OUR_VARIABLES = "gw__"
_HINT = "Write one SPARQL 1.1 CONSTRUCT or SELECT query, and declare its prefixes."
_CODE_SCHEMES = ("java:", "bif:", "sql:")


class View(Unshown, frozen=True):
    name: str
    spec: ViewSpec
    query: Parsed
    triples: Template
    """A SELECT's are one for each variable, whose name is the predicate."""
    key: str | None
    """The column that holds the subject. Without one, each solution is a row."""
    subject: str | None
    """The variable of the first triple's subject."""
    renamed: Mapping[str, str]
    stamp: str | None = None
    """The variable behind the watermark's column."""
    deleted: "View | None" = None

    @property
    def is_select(self) -> bool:
        return self.query.template is None

    def column_of(self, predicate: str) -> str:
        return _column_of(predicate, self.renamed)


def checked_views(policy: SparqlPolicy) -> dict[str, View]:
    written = ((name, {"query": spec.query, "deleted": spec.deleted}) for name, spec in policy.tables.items())
    _require_safe(tuple((text, _called(name, key)) for name, texts in written for key, text in texts.items() if text))
    return {name: _view(name, spec, name in policy.link_tables) for name, spec in policy.tables.items()}


@lru_cache(32)
def _require_safe(texts: tuple[tuple[str, str], ...]) -> None:
    """The parser takes a process to start, and a gateway opens the same source again and again."""
    queries = [Written(text, subject, variants=[_with_plain_iris(text)]) for text, subject in texts]
    for query, [is_unambiguous] in zip(queries, require_queries(queries, BARRED, _HINT), strict=True):
        with _about(query.subject):
            _require_harmless(query.text, is_unambiguous)


def _called(name: str, key: str) -> str:
    return f"The `{key}` of the view {named(name)}"


@contextmanager
def _about(subject: str) -> Iterator[None]:
    try:
        yield
    except Unusable as fault:
        reason, *hint = fault.args
        raise Refusal(Code.QUERY_REJECTED, f"{subject} {reason}.", *(hint or [_HINT])) from None


def _with_plain_iris(query: str) -> str:
    """It no longer parses if what looks like an IRI is part of a comparison. A cast needs its own."""
    pieces, done = [], 0
    for token in tokens_in(query):
        if token.kind == "iri" and not token.text.startswith(PREFIXES["xsd"], 1):
            pieces += [query[done : token.start], f"<{PREFIXES['xsd']}>"]
            done = token.end
    return "".join(pieces) + query[done:]


def _require_harmless(query: str, is_unambiguous: bool) -> None:
    if not is_unambiguous:
        raise Unusable("has a comparison that stores take for an IRI", "Put spaces around < and >.")
    prefixes = parsed(query).prefixes
    for token in tokens_in(query):
        if token.kind in ("iri", "name") and iri_of(token, prefixes).lower().startswith(_CODE_SCHEMES):
            raise Unusable(
                "has an IRI for which a store runs code", f"Use none that starts with {listed(_CODE_SCHEMES)}."
            )
        if token.kind == "variable" and token.text.startswith(OUR_VARIABLES, 1):
            raise Unusable(f"has a variable that starts with ?{OUR_VARIABLES}", "Rename it. Those are the gateway's.")


def _view(name: str, spec: ViewSpec, holds_links: bool) -> View:
    with _about(_called(name, "query")):
        query = parsed(spec.query)
        renamed = {_predicate(written, query): column for written, column in spec.column_names.items()}
        if query.template is None:
            key = subject = _selected_subject(spec, query, holds_links)
            triples = _as_triples(query, subject)
        elif spec.subject:
            raise Unusable("is a CONSTRUCT, which is grouped by the subjects of its triples", "Leave out `subject`.")
        else:
            key, triples = ID, query.template
            subject = next((start for start, _, _ in triples if isinstance(start, str)), None)
        stamp = None
        if spec.watermark:
            start, stamp = _stamp(spec.watermark.column, triples, renamed)
            subject = start if isinstance(start, str) else None
    with _about(_called(name, "deleted")):
        deleted = _deleted(name, spec, key, subject, stamp) if spec.deleted else None
    return View(name, spec, query, triples, key, subject, renamed, stamp, deleted)


def _predicate(written: str, query: Parsed) -> str:
    prefix, colon, local = written.strip("<>").partition(":")
    return query.prefixes.get(prefix, prefix + colon) + local if colon else prefix


def _column_of(predicate: str, renamed: Mapping[str, str]) -> str:
    return renamed.get(predicate) or (TYPE if predicate == RDF_TYPE else local_name(predicate))


def _selected_subject(spec: ViewSpec, query: Parsed, holds_links: bool) -> str | None:
    if not spec.subject:
        if holds_links:
            return None
        hint = f'Name the variable that each record is about, such as `"subject": "{"".join(query.variables[:1])}"`.'
        raise Unusable("is a SELECT with no `subject`, and no relationship's `table`", hint)
    if (subject := spec.subject.lstrip("?$")) not in query.variables:
        raise Unusable(f"does not select its `subject`{nearest(subject, query.variables)}", "Correct `subject`.")
    return subject


def _as_triples(query: Parsed, subject: str | None) -> Template:
    start: Slot = subject or Fresh("row")
    return [(start, Term("uri", name), name) for name in query.variables if name != subject]


def _stamp(column: str, triples: Template, renamed: Mapping[str, str]) -> tuple[Slot, str]:
    """The subject and the variable of the triple that gives that column."""
    objects = {end for _, _, end in triples if isinstance(end, Fresh)}
    found = [
        (start, end)
        for start, predicate, end in triples
        if isinstance(predicate, Term) and _column_of(predicate.value, renamed) == column
        if isinstance(end, str) and start not in objects and not isinstance(start, Term)
    ]
    if len(found) != 1:
        hint = (
            "Select a variable of that name or, in a CONSTRUCT, write one triple such as `?s dct:modified ?modified`."
        )
        raise Unusable(f"does not give the watermark's column {named(column)} from one variable", hint)
    return found[0]


def _deleted(name: str, spec: ViewSpec, key: str | None, subject: str | None, stamp: str | None) -> View:
    query = parsed(spec.deleted or "")
    if query.template is not None or (subject and subject not in query.variables):
        wanted = f"?{subject}, as the view calls its subject" if subject else "the view's own variables"
        raise Unusable("does not select what has been deleted", f"Write a SELECT of {wanted}.")
    stamp = stamp if stamp in query.variables else None
    return View(name, spec, query, _as_triples(query, subject), key, subject, {}, stamp)
