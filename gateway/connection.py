"""A declared connection with its references resolved, for the length of one action."""

from collections.abc import Iterator
from contextlib import closing, contextmanager

from msgspec import Struct

from approvals.fingerprint import Candidate, Fingerprint, Fingerprinter, Terms
from connectors.sources.contract import Reading, Source
from connectors.sources.registry import open_source
from gateway.callers import Caller
from gateway.instance import Gateway
from policy.budgets import Meter
from policy.declaration import ExternalGraphConnectorConfig
from policy.keys import Keyring
from policy.mapper import Mapper


class OpenConnection(Struct, frozen=True):
    declaration: ExternalGraphConnectorConfig
    source: Source
    keyring: Keyring
    tokens: Fingerprinter
    terms: Terms
    meter: Meter

    @property
    def name(self) -> str:
        return self.declaration.name

    def inspect(self, earlier: Fingerprint | None = None) -> tuple[Reading, Candidate]:
        """Discovers the source. With an earlier fingerprint, its choices are applied and none is made anew."""
        reading = self.source.discover(self.meter, self.tokens.recall(earlier, "choice") if earlier else None)
        return reading, self.tokens.candidate(self.terms, reading.plan, earlier)

    def mapper(self) -> Mapper:
        return Mapper(self.keyring, self.declaration.source_alias, self.source.governance, self.source.bounds)


@contextmanager
def open_connection(gateway: Gateway, caller: Caller, name: str) -> Iterator[OpenConnection]:
    declaration = gateway.declaration(name, caller)
    resolver = gateway.resolver()
    keyring = gateway.keyring(resolver)
    with closing(open_source(declaration, resolver, gateway.gate(resolver))) as source:
        caller.require_tenant(source.governance.tenant)
        tokens = Fingerprinter(keyring)
        terms = tokens.terms(declaration, source.binding, source.bounds, source.governance)
        meter = gateway.meter(source.bounds)
        try:
            yield OpenConnection(declaration, source, keyring, tokens, terms, meter)
        finally:
            meter.stop()
