"""Settings for a process that is Graphwarden's alone: the command and a run's helper."""

import gc
import os
import sys

_LARGEST_REUSED_BYTES = 16 * 2**20


def prepare() -> None:
    """Call before the libraries are imported."""
    # A pydantic plug-in would be shown every document that is validated, secrets included.
    os.environ["PYDANTIC_DISABLE_PLUGINS"] = "__all__"
    # structlog and httpx import these if they can, for consoles that are not used here. It takes a tenth of a second.
    sys.modules.update(dict.fromkeys(("rich", "pygments")))  # type: ignore[arg-type]
    # Imports and pages make millions of objects and few cycles, so frequent collection is wasted time.
    gc.set_threshold(1_000_000, 10, 10)
    # glibc maps and unmaps each large buffer, page faults and all, until it has seen a larger one freed.
    bytes(_LARGEST_REUSED_BYTES)


def leave_memory_to_the_system() -> None:
    """Spares the interpreter a last search for cycles among all that it has loaded."""
    gc.freeze()
