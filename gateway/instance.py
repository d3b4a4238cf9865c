"""One gateway: a home, its settings and its store. Every action takes one."""

import threading
from collections.abc import Callable, Iterator, Mapping
from contextlib import contextmanager, suppress
from functools import cached_property
from typing import Any, NamedTuple, Protocol, Self, TypeVar
from weakref import WeakSet

from approvals.proposal import subject_of
from connectors.manifest.gate import Gate
from connectors.manifest.installation import Installation
from connectors.secrets.resolver import Resolver
from gateway.callers import OWNER, Caller
from gateway.following import Configuration
from gateway.home import Home
from gateway.settings import Settings
from gateway.store.data_key import unlock
from gateway.store.database import Database
from gateway.store.ledger import Proposals, StoreLedger
from gateway.store.opening import open_store
from gateway.tenancy import cleared_tenant, stated_tenant
from policy.budgets import Bounds, Meter
from policy.declaration import ExternalGraphConnectorConfig
from policy.errors import Code, Refusal
from policy.keys import Keyring
from policy.sinks import ExternalGraphSinkConfig
from policy.wording import did_you_mean


class _Closes(Protocol):
    def close(self) -> None: ...


Kept = TypeVar("Kept", bound=_Closes)


class Recipe(NamedTuple):
    """What a child process needs to be the same gateway as its parent."""

    home: Home
    environ: Mapping[str, str]
    settings: Settings
    code_at_start: Mapping[str, str] | None


class Gateway:
    def __init__(self, home: Home, environ: Mapping[str, str], settings: Settings | None = None) -> None:
        """Given `settings`, it keeps to them. Otherwise it follows the configuration file."""
        self.home = home
        self.configuration = Configuration(home, environ, settings)
        self.environ = environ
        self._meters: WeakSet[Meter] = WeakSet()
        self.is_leaving = False
        """A server that is no longer ready, but still serves."""
        self.is_stopping = False
        """Jobs are handed back, and long waits end."""
        self._is_stopped = False
        self._code_at_start: Mapping[str, str] | None = None
        self._kept: dict[object, Any] = {}
        self._keeping = threading.RLock()

    @property
    def settings(self) -> Settings:
        return self.configuration.settings()

    def recipe(self) -> Recipe:
        return Recipe(self.home, dict(self.environ), self.settings, self._code_at_start and dict(self._code_at_start))

    @classmethod
    def from_recipe(cls, recipe: Recipe) -> Self:
        gateway = cls(recipe.home, recipe.environ, recipe.settings)
        gateway._code_at_start = recipe.code_at_start
        return gateway

    @cached_property
    def database(self) -> Database:
        """A server opens it before it starts a thread."""
        return open_store(self.home, self.settings, self.resolver)

    def declaration(self, name: str, caller: Caller = OWNER) -> ExternalGraphConnectorConfig:
        """A connection that is out of the caller's reach does not exist."""
        declared = {connector.name: connector for connector in self.settings.connectors}
        is_known = name in declared and caller.reaches_connection(name)
        if is_known and (not caller.tenant or caller.tenant == self._tenant_of(declared[name])):
            return declared[name]
        advice = "" if caller.is_scoped else did_you_mean(name, declared)
        if not caller.is_scoped and any(sink.name == name for sink in self.settings.sinks):
            raise Refusal(Code.UNKNOWN_CONNECTION, f"`{name}` is a sink.", "See `graphwarden sink --help`.")
        raise Refusal(Code.UNKNOWN_CONNECTION, f"No connection has that name.{advice}")

    def _tenant_of(self, declaration: ExternalGraphConnectorConfig) -> str | None:
        with self.database.read() as store:
            proposed = Proposals(store).tenant_of(declaration.name)
        return proposed or stated_tenant(declaration, self.resolver())

    def sink(self, name: str, caller: Caller = OWNER) -> ExternalGraphSinkConfig:
        """A sink that is out of the caller's reach does not exist. A token's connections may name sinks too."""
        declared = {sink.name: sink for sink in self.settings.sinks}
        is_known = name in declared and caller.reaches_connection(name)
        if is_known and (not caller.tenant or caller.tenant == self._tenant_of_sink(declared[name])):
            return declared[name]
        for source in self.settings.connectors:
            if name in (source.name, source.source_alias):
                with suppress(Refusal):
                    self.declaration(source.name, caller)
                    break
        else:
            advice = "" if caller.is_scoped else did_you_mean(name, declared)
            raise Refusal(Code.UNKNOWN_SINK, f"No sink has that name.{advice}")
        raise Refusal(Code.SOURCE_IS_READ_ONLY, f"`{name}` is a source, and a source is only ever read.")

    def _tenant_of_sink(self, declaration: ExternalGraphSinkConfig) -> str | None:
        with self.database.read() as store:
            proposed = Proposals(store).tenant_of(subject_of(declaration.name))
        return proposed or cleared_tenant(declaration, self.resolver())

    def meter(self, bounds: Bounds) -> Meter:
        meter = Meter(bounds)
        self._meters.add(meter)
        if self._is_stopped:
            meter.stop()
        return meter

    def stop(self) -> None:
        """Ends every read of a source at its next request or wait, and lets no run commit."""
        self.is_leaving = self.is_stopping = self._is_stopped = True
        for meter in list(self._meters):
            meter.stop()

    def require_running(self) -> None:
        if self.is_stopping:
            raise Refusal(Code.INTERRUPTED, "The gateway is stopping.", "Try again.")

    def resolver(self) -> Resolver:
        """A fresh one, so that each action sees the secrets of its own moment."""
        return Resolver(self.home.secrets, self.environ, self.settings.vault)

    def gate(self, resolver: Resolver | None = None) -> Gate:
        references = self.settings.manifest_ref, self.settings.manifest_public_key_ref
        return Gate(resolver or self.resolver(), *references, self._code_at_start)

    def remember_code(self) -> None:
        """For a process that may outlive its release. From now on, the gate opens only for today's code."""
        self._code_at_start = Installation.running().hashes()

    def keyring(self, resolver: Resolver | None = None) -> Keyring:
        database = self.database
        return unlock(database, (resolver or self.resolver()).raw(self.settings.root_key_ref, "the root key"))

    @contextmanager
    def ledger(self, keyring: Keyring) -> Iterator[StoreLedger]:
        with self.database.write() as connection:
            yield StoreLedger(connection, keyring)

    def kept(self, make: Callable[["Gateway"], Kept]) -> Kept:
        """The only one that this gateway has. It is made when first asked for, and closed with the gateway."""
        with self._keeping:
            if make not in self._kept:
                self._kept[make] = make(self)
            made: Kept = self._kept[make]
        return made

    def close(self) -> None:
        while self._kept:
            self._kept.popitem()[1].close()
        if "database" in vars(self):
            self.database.close()
