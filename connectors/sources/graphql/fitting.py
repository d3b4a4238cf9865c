"""An operation's queries, bound to the discovered schema."""

from collections.abc import Iterator

from msgspec import Struct

from connectors.sources.graphql.discovery.catalog import Catalog
from connectors.sources.graphql.operations import CheckedOperation, in_query
from connectors.sources.graphql.query.fit import Fit
from connectors.sources.graphql.query.places import Place
from connectors.sources.graphql.query.tree import Query
from connectors.sources.graphql.refusals import rejected


class FittedOperation(Struct, frozen=True):
    checked: CheckedOperation
    catalog: Catalog | None
    queries: tuple[Query, ...]
    fits: tuple[Fit, ...]
    """For each query. Empty with no schema."""

    @property
    def data(self) -> Place:
        """The main query's selection. The mappings are compiled against it even if a fallback is sent."""
        return Place((self.queries[0].root,))

    def usable(self) -> list[int]:
        """The positions of the queries to send, in order."""
        unfit = [position for position, fit in enumerate(self.fits) if fit.misfits]
        if unfit and (unfit[0] > 0 or len(unfit) == len(self.queries)):
            with in_query(self.checked.alias, unfit[0]):
                raise rejected(_summary(self.fits[unfit[0]].misfits), "Make the query fit the source's schema.")
        return [position for position in range(len(self.queries)) if position not in unfit]

    def notes(self) -> Iterator[str]:
        fitting = [position for position, fit in enumerate(self.fits) if not fit.misfits]
        if fitting and fitting[0]:
            yield f"starts from fallback {fitting[0]}, because {_summary(self.fits[0].misfits)}"
        if unlisted := [input_ for fit in self.fits for input_ in fit.unlisted]:
            yield f"passes an input that the schema does not list, and that may be deprecated: {_summary(unlisted)}"


def fit_operation(checked: CheckedOperation, catalog: Catalog | None) -> FittedOperation:
    if catalog is None:
        return FittedOperation(checked, None, checked.queries, ())
    queries = tuple(query.bound_to(catalog) for query in checked.queries)
    return FittedOperation(checked, catalog, queries, tuple(Fit(each, catalog, checked.supplied) for each in queries))


def _summary(faults: list[str]) -> str:
    distinct = list(dict.fromkeys(faults))
    return "; ".join(distinct[:3]) + (f"; and {len(distinct) - 3} more" if len(distinct) > 3 else "")
