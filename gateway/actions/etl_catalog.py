"""The sources and sinks that a run of `graph_etl` can join."""

from msgspec import Struct

from gateway.actions.overview import connection_statuses
from gateway.actions.sink_overview import SinkStatus, list_sinks
from gateway.callers import Caller, Role
from gateway.etl.requests import Ends
from gateway.instance import Gateway


class EtlSource(Struct, frozen=True):
    name: str
    source_alias: str
    backend: str
    approved_proposal: str | None


class EtlCatalog(Struct, frozen=True):
    sources: list[EtlSource]
    sinks: list[SinkStatus]


def list_etl(gateway: Gateway, caller: Caller, request: Ends) -> EtlCatalog:
    """With a source, the sinks that are cleared for it. With a sink, the sources that it is cleared for."""
    aliases = {each.name: each.source_alias for each in gateway.settings.connectors}
    statuses = (each for each in connection_statuses(gateway, caller) if each.name in aliases)
    sources = [EtlSource(each.name, aliases[each.name], each.backend, each.approved_proposal) for each in statuses]
    sinks = list_sinks(gateway, caller)
    if request.source:
        sources = [each for each in sources if request.source in (each.name, each.source_alias)]
        if not sources:
            gateway.declaration(request.source, caller.require(Role.VIEWER))
        sinks = [sink for sink in sinks if any(each.source_alias in sink.sources for each in sources)]
    if request.sink:
        gateway.sink(request.sink, caller.require(Role.VIEWER))
        sinks = [sink for sink in sinks if sink.name == request.sink]
        sources = [each for each in sources if any(each.source_alias in sink.sources for sink in sinks)]
    return EtlCatalog(sources, sinks)
