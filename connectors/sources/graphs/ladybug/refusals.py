"""What can go wrong with a Ladybug database, in words that hold no path and none of its own text."""

from connectors.sources.graphs.ladybug.messages import Fault
from policy.errors import Code, Refusal

_USE_A_COPY = "Run again once the writer has closed it, or point `db_path` at a copy made while it is closed."
_EXPORT = "Run EXPORT DATABASE with the release that wrote it, and IMPORT DATABASE with the installed `ladybug`."
_RESTORE = "If the file is damaged, restore it from a backup."

_FAULTS = {
    Fault.NOT_A_DATABASE: (
        Code.SOURCE_UNAVAILABLE,
        "The file at `db_path` is not a Ladybug database.",
        f"Correct `db_path`. For a Kuzu file: {_EXPORT}",
    ),
    Fault.STORAGE_VERSION: (
        Code.SOURCE_UNAVAILABLE,
        "The database has a storage version that the installed `ladybug` cannot read.",
        f"Install the release of `ladybug` that wrote it. Or: {_EXPORT}",
    ),
    Fault.MEMORY: (
        Code.BUDGET_EXCEEDED,
        "A query needs more memory than `buffer_pool_mib` allows, so nothing was stored.",
        "Raise `buffer_pool_mib` in the connection document, or simplify the policy's query.",
    ),
    Fault.DEPTH: (
        Code.BUDGET_EXCEEDED,
        "A JSON value nests far deeper than `ingest_max_nesting_depth`, so nothing was stored.",
        "Correct the value, or take the property out of the allowlist.",
    ),
    Fault.QUERY: (
        Code.QUERY_REJECTED,
        "Ladybug could not run a query.",
        "Try the policy's query in Ladybug's own shell: its names, types and functions must fit the database.",
    ),
    Fault.LIBRARY: (
        Code.SOURCE_UNAVAILABLE,
        "The `ladybug` library could not be loaded.",
        'Run `python -c "import ladybug._lbug"` in the gateway\'s environment to see why.',
    ),
    Fault.OTHER: (
        Code.SOURCE_ERROR,
        "Ladybug could not read the database.",
        f"If the policy has a query, try it in Ladybug's own shell. {_RESTORE}",
    ),
}


def failed(fault: Fault) -> Refusal:
    return Refusal(*_FAULTS[fault])


def inexact(name: str) -> Refusal:
    message = f"A value of `{name}` cannot be read without loss: a map may hold a key twice."
    return Refusal(Code.SOURCE_ERROR, message, "Correct the value, or take the property out of the allowlist.")


def crashed() -> Refusal:
    message = "The process that reads the database crashed or was killed."
    return Refusal(Code.SOURCE_ERROR, message, f"Check that the machine has free memory. {_RESTORE}")


def unreadable(error: OSError) -> Refusal:
    if isinstance(error, FileNotFoundError | NotADirectoryError):
        return Refusal(Code.SOURCE_UNAVAILABLE, "There is no file at `db_path`.", "Correct `db_path`, or mount it.")
    hint = "Let the gateway's user read the file and enter its folders. It needs no right to write."
    return Refusal(Code.SOURCE_UNAVAILABLE, "The file at `db_path` cannot be read.", hint)


def not_a_file() -> Refusal:
    hint = f"Name the database file itself. For an old Kuzu folder: {_EXPORT}"
    return Refusal(Code.SOURCE_UNAVAILABLE, "`db_path` names a folder or a device, and not a file.", hint)


def being_written() -> Refusal:
    return Refusal(Code.INCOMPLETE_READ, "Another process has the database open for writing.", _USE_A_COPY)


def unmerged_log() -> Refusal:
    return Refusal(
        Code.INCOMPLETE_READ,
        "The database has a write-ahead log whose changes are not yet in its file.",
        "Have its owner open it for writing, run CHECKPOINT and close it. Do not delete the log.",
    )


def changed() -> Refusal:
    return Refusal(Code.INCOMPLETE_READ, "The database changed while it was being read.", _USE_A_COPY)


def stored_elsewhere(label: str) -> Refusal:
    return Refusal(
        Code.SOURCE_ERROR,
        f"The table `{label}` keeps its rows outside the database file, where a change would go unseen.",
        "Copy it into an ordinary table, or leave it out of the policy's `labels`.",
    )


def dotted(table: str) -> Refusal:
    message = f"Ladybug cannot query the table `{table}`, as it takes what precedes a dot for a database."
    return Refusal(Code.INCOMPLETE_DISCOVERY, message, "Rename the table, or drop it.")


def too_large(what: str, limit: int, hint: str) -> Refusal:
    return Refusal(Code.INCOMPLETE_DISCOVERY, f"The database has more than {limit:,} {what}.", hint)
