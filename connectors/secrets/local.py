"""env:// and file:// references."""

import os
import stat
from collections.abc import Mapping
from pathlib import Path

from connectors.secrets.unavailable import Unavailable
from policy.unshown import Unshown

MAX_SECRET_BYTES = 32 * 1024 * 1024
_FILE_HINT = "A file:// reference names a readable file in the secrets folder, as in file://catalog-auth.json."


class LocalSecrets(Unshown, frozen=True):
    folder: Path
    environ: Mapping[str, str]

    def read(self, reference: str) -> bytes:
        scheme, _, name = reference.partition("://")
        if scheme == "env":
            return self._variable(name)
        if scheme == "file":
            return self._file(name)
        raise Unavailable("it is not a reference", "Write vault://path, env://NAME or file://name.")

    def _variable(self, name: str) -> bytes:
        if not (value := self.environ.get(name)):
            raise Unavailable("the environment variable is unset or empty", "Set it for the gateway's process.")
        return os.fsencode(value)

    def _file(self, name: str) -> bytes:
        if not name.isprintable():
            raise Unavailable("the file's name holds a control character", _FILE_HINT)
        try:
            # Kubernetes mounts each key as a link. Without `strict`, a loop would leave later links unresolved.
            path = Path(os.path.realpath(self.folder / name, strict=True))
        except OSError as error:
            raise _unreadable(error) from None
        if not path.is_relative_to(os.path.realpath(self.folder)):
            raise Unavailable("the file is outside the secrets folder", _FILE_HINT)
        return read_file(path)


def read_file(path: Path) -> bytes:
    try:
        with open(path, "rb", opener=_open_without_waiting) as file:
            if not stat.S_ISREG(os.fstat(file.fileno()).st_mode):
                raise Unavailable("it is not a regular file", _FILE_HINT)
            return file.read(MAX_SECRET_BYTES + 1)
    except OSError as error:
        raise _unreadable(error) from None


def _unreadable(error: OSError) -> Unavailable:
    return Unavailable(f"the file cannot be read ({error.strerror})", _FILE_HINT)


def _open_without_waiting(path: str, flags: int) -> int:
    """A plain open of a FIFO waits for a writer."""
    return os.open(path, flags | os.O_NONBLOCK)
