"""The installed command in a real shell, with or without a terminal."""

import os
import pty
import select
import subprocess
import sys
from contextlib import suppress
from pathlib import Path

import click


def shell_environ(**variables):
    return {"PATH": f"{Path(sys.executable).parent}{os.pathsep}{os.environ['PATH']}", **variables}


def in_shell(script, cwd=None, **variables):
    pipes = {"stdin": subprocess.DEVNULL, "capture_output": True, "text": True}
    return subprocess.run(["sh", "-ec", script], cwd=cwd, env=shell_environ(**variables), timeout=120, **pipes)


def at_terminal(script, answer=b"y\n", cwd=None, **variables):
    """Types `answer` at each question. Gives the exit status and what the screen showed."""
    ours, theirs = pty.openpty()
    streams = dict.fromkeys(("stdin", "stdout", "stderr"), theirs)
    process = subprocess.Popen(["sh", "-ec", script], cwd=cwd, env=shell_environ(**variables), **streams)
    os.close(theirs)
    screen = b""
    # On Linux, a terminal whose other side has closed raises where a file would end.
    with os.fdopen(ours, "r+b", buffering=0) as terminal, suppress(OSError):
        while select.select([terminal], [], [], 120)[0] and (shown := terminal.read(4096)):
            screen += shown
            if screen.endswith(b"[y/N]: "):
                terminal.write(answer)
    return process.wait(10), click.unstyle(screen.decode()).replace("\r\n", "\n").replace("\r", "")
