"""Changes the root key and, on request, every token. It needs the home itself, so only the command line offers it."""

from collections.abc import Iterator
from contextlib import contextmanager
from datetime import UTC, datetime
from pathlib import Path

from msgspec import Struct

from approvals.audit import REKEYED
from gateway.actions.requests import RotationRequest
from gateway.callers import OWNER
from gateway.files import sync_folder, write_private
from gateway.home import new_root_key
from gateway.instance import Gateway
from gateway.settings import ROOT_KEY_FILE
from gateway.store.data_key import rewrap, unlock
from gateway.store.ledger import StoreLedger
from gateway.store.purging import order_purge, purge
from gateway.store.rekeying import rekey
from gateway.store.runs import interrupt
from gateway.store.session import Session
from policy.errors import Code, Refusal
from policy.keys import Keyring


class Rotation(Struct, frozen=True):
    old_key_file: Path | None
    """Where the old key is now, if the home's own was replaced."""
    bytes_removed: bool
    """Whether what the old key opens has left the store's files."""


def rotate_root_key(gateway: Gateway, request: RotationRequest) -> Rotation:
    """One transaction drops the old root key and replaces the tokens, so a crash leaves all or none of that."""
    configured, database, resolver = gateway.settings.root_key_ref, gateway.database, gateway.resolver()
    is_given = bool(request.new_key or request.old_key)
    if not (is_given or gateway.settings.keeps_own_root_key):
        hint = "Store a new key, and name it with --new-key. If it has replaced the old, name that with --old-key."
        raise Refusal(Code.INVALID_REQUEST, "The root key is kept where the gateway only reads.", hint)
    with database.lock("keys"):
        old = resolver.raw(request.old_key or configured, "the old root key")
        new = resolver.raw(request.new_key or configured, "the new root key") if is_given else new_root_key()
        keyring = unlock(database, old)
        if keyring.wrap(old) == keyring.wrap(new):
            raise Refusal(Code.INVALID_REQUEST, "The new root key is the old one.", "Give another key.")
        retired = None if is_given else _replace_file(gateway, keyring, old, new)
        with _half_done(retired), database.write() as store:
            rewrap(store, keyring, new)
            StoreLedger(store, keyring).audit("root_key_rotated", OWNER.name, {})
            order_purge(store)
            if request.rekey:
                _rekey(store, keyring, new)
    with database.scratch() as store:
        return Rotation(retired, purge(store))


@contextmanager
def _half_done(retired: Path | None) -> Iterator[None]:
    try:
        yield
    except Refusal as refusal:
        if not retired:
            raise
        message = f"{refusal.message} The key file is new, but the old key still opens the store."
        raise Refusal(refusal.code, message, f"{refusal.hint} Then rotate again.") from None


def _rekey(store: Session, old: Keyring, root_key: bytes) -> None:
    interrupt(store, StoreLedger(store, old))
    new = old.rekeyed()
    count = rekey(store, old, new)
    rewrap(store, new, root_key)
    StoreLedger(store, new).audit(REKEYED, OWNER.name, {"generation": new.generation, "contributions": count})


def _replace_file(gateway: Gateway, keyring: Keyring, old: bytes, new: bytes) -> Path:
    """Both keys open the store meanwhile, so a crash leaves a home that works. Older backups need the old key."""
    file = gateway.home.secrets / ROOT_KEY_FILE
    retired = file.with_name(f"{ROOT_KEY_FILE}.until-{datetime.now(UTC):%Y%m%dT%H%M%S.%fZ}")
    write_private(retired, old)
    with gateway.database.write() as store:
        rewrap(store, keyring, old, new)
    write_private(file, new, replace=True)
    sync_folder(file.resolve().parent)
    return retired
