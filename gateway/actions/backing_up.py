"""Backup, restore, and the move to PostgreSQL. They need the home itself, so only the command line offers them."""

from contextlib import ExitStack, closing
from pathlib import Path

from msgspec import Struct
from msgspec.structs import asdict

from approvals.audit import Head
from gateway.callers import OWNER
from gateway.files import make_folder
from gateway.instance import Gateway
from gateway.logs import log
from gateway.store import consumers, evidence, uploads, writebacks
from gateway.store.backups import back_up, dated_name, opened_backup
from gateway.store.copying import copy_tables
from gateway.store.data_key import stored_keyring
from gateway.store.database import MOVED, Database
from gateway.store.ledger import StoreLedger
from gateway.store.opening import existing_store, locate_store
from gateway.store.runs import without_runs, without_runs_of
from gateway.store.session import VERSION_TABLE, Session
from gateway.store.setbacks import Setbacks, setbacks
from gateway.store.sqlite.database import SqliteDatabase
from policy.errors import Code, Refusal
from policy.keys import Keyring


class Backup(Struct, frozen=True):
    file: str
    bytes: int


class Restored(Struct, frozen=True):
    dry_run: bool
    rows: dict[str, int]
    """By table. Each table was read back, and compared with its original."""
    audit_head: str | None
    undone: Setbacks | None
    """None if there was no store to compare the backup with."""
    replaced: str | None
    """Where the store that was there is kept."""


class Moved(Struct, frozen=True):
    rows: dict[str, int]
    audit_head: str | None
    backup: str


def backup(gateway: Gateway, file: Path | None) -> Backup:
    with closing(existing_store(gateway.home, gateway.settings, gateway.resolver)) as database, database.backup_lock():
        file = back_up(database, gateway.home, file)
    log.info("backed_up", engine=database.engine)
    return Backup(str(file), file.stat().st_size)


def restore(gateway: Gateway, file: Path, *, replace: bool, dry_run: bool) -> Restored:
    """One transaction exchanges every table, so a failure or a crash leaves the store as it was."""
    root_key = gateway.resolver().raw(gateway.settings.root_key_ref, "the root key")
    with ExitStack() as held:
        database = held.enter_context(closing(locate_store(gateway.home, gateway.settings, gateway.resolver)))
        held.enter_context(database.backup_lock())
        saved = held.enter_context(held.enter_context(opened_backup(file, gateway.home)).read())
        keyring = _keyring_of(saved, root_key)
        is_damaged = isinstance(database, SqliteDatabase) and database.is_damaged()
        if dry_run:
            return Restored(True, {}, _head(saved), None if is_damaged else _undone(database, saved), None)
        if not replace and (is_damaged or database.is_in_use()):
            raise _in_use()
        kept = _set_aside(gateway, database) if is_damaged and isinstance(database, SqliteDatabase) else None
        held.enter_context(without_runs(database, [each.name for each in gateway.settings.connectors]))
        with database.migrating() as (store, upgrade):
            if undone := _undone(database, saved):
                if not replace:
                    raise _in_use()
                kept = back_up(database, gateway.home)
            last_commit = store.counter("commit") if undone else 0
            positions = consumers.positions(store) if "consumers" in store.tables() else {}
            store.drop_tables()
            upgrade()
            rows = copy_tables(saved, store)
            # They may have been applied or rejected since, and a server would go on with them.
            writebacks.end_open(store)
            uploads.end_all(store)
            _tell_consumers(store, last_commit, positions)
            if keyring and undone and undone.audit_entries:
                StoreLedger(store, keyring).audit("restored", OWNER.name, {"undone": asdict(undone)})
            head = _head(store)
    log.info("restored", engine=database.engine)
    return Restored(False, rows, head, undone, str(kept) if kept else None)


def move(gateway: Gateway) -> Moved:
    """The old store is locked from before it is read until it refuses every gateway, so no write is left behind."""
    home, settings = gateway.home, gateway.settings
    if not settings.database_url_ref:
        hint = "Set GRAPHWARDEN_DATABASE_URL_REF to a reference to the database's URL."
        raise Refusal(Code.INVALID_CONFIG, "There is no PostgreSQL database to move to.", hint)
    if not home.store.exists() or SqliteDatabase(home.store).stated_revision() in ("", MOVED):
        hint = "If it has moved already, there is nothing to do. Otherwise check GRAPHWARDEN_HOME."
        raise Refusal(Code.NOT_INITIALISED, "The home has no store in SQLite.", hint)
    with ExitStack() as held:
        old = held.enter_context(closing(SqliteDatabase(home.store)))
        new = held.enter_context(closing(locate_store(home, settings, gateway.resolver)))
        held.enter_context(old.backup_lock())
        held.enter_context(without_runs(old, [each.name for each in settings.connectors]))
        old.revision()
        with old.migrating() as (left, _):
            with new.migrating() as (store, upgrade):
                if new.is_in_use():
                    hint = "Name an empty database. To overwrite this one, use `backup` and `restore --replace`."
                    raise Refusal(
                        Code.ALREADY_EXISTS, "The database already holds a store, so nothing was moved.", hint
                    )
                file = back_up(old, home)
                store.drop_tables()
                upgrade()
                with opened_backup(file, home) as copy, copy.read() as saved:
                    moved = Moved(copy_tables(saved, store), _head(store), str(file))
            left.drop_tables()
            left.run(f"CREATE TABLE {VERSION_TABLE} AS SELECT '{MOVED}' AS version_num")
        old.shrink()
    log.info("moved")
    return moved


def _keyring_of(saved: Session, root_key: bytes) -> Keyring | None:
    try:
        return stored_keyring(saved, root_key)
    except Refusal as refusal:
        if refusal.code is not Code.KEY_CHANGED:
            raise
        hint = "Put the root key of that time in place, or name it in GRAPHWARDEN_ROOT_KEY_REF."
        raise Refusal(refusal.code, "The root key does not open that backup, so nothing was changed.", hint) from None


def _in_use() -> Refusal:
    hint = "See what a restore would undo with --dry-run. With --replace, the store is backed up and then replaced."
    return Refusal(Code.ALREADY_EXISTS, "There is a store already, and it was left as it is.", hint)


def _undone(database: Database, saved: Session) -> Setbacks | None:
    if not database.is_in_use():
        return None
    with database.scratch() as store, store.transaction(locked=False):
        try:
            return setbacks(store, saved)
        except Refusal:
            return Setbacks()  # Its audit table is gone, which is a reason to restore.


def _set_aside(gateway: Gateway, database: SqliteDatabase) -> Path:
    make_folder(gateway.home.backups)
    with without_runs_of(database, [each.name for each in gateway.settings.connectors]):
        database.set_aside(kept := gateway.home.backups / dated_name("damaged"))
    return kept


def _tell_consumers(store: Session, last_commit: int, positions: dict[str, consumers.Position]) -> None:
    """They may have seen commits that no longer happened, also where no store is left to say so."""
    # A sink that the backup does not know holds records all the same, and an erasure's receipt must name it.
    for name in positions.keys() - consumers.positions(store).keys():
        consumers.move(store, name, None, positions[name])
    store.run("UPDATE counters SET value = :last WHERE name = 'commit' AND value < :last", last=last_commit)
    consumers.reset(store, store.advance("commit"))


def _head(store: Session) -> str | None:
    with closing(evidence.newest_entries(store)) as entries:
        return next((str(Head(entry.number, entry.seal)) for entry in entries), None)
