"""Runs a command in a process of its own, which gets SIGKILL at an exact step of its work on the store."""

import io
import multiprocessing
import os
import signal
import sqlite3
import sys
import threading

from gateway.cli.main import main

_INSTRUCTIONS_PER_STEP = 500
# Forking from a process that has done the imports saves a second for each kill.
_PROCESSES = multiprocessing.get_context("forkserver")
_PROCESSES.set_forkserver_preload(
    [
        __name__,
        "gateway.actions.ingesting",
        "connectors.sources.graphql.source",
        "httpcore",
    ]
)


def start(home, arguments, fatal_step=None, delay=0, stdin=""):
    """A step is the start of an SQL statement, or a stretch of its work. With a delay, the fatal one is begun."""
    process = _PROCESSES.Process(target=_run, args=(home.environ, arguments, fatal_step, delay, stdin, _trace(home)))
    process.start()
    return process


def steps_of(home):
    return _trace(home).read_text().splitlines()


def _trace(home):
    return home.path.with_name("steps")


def _run(environ, arguments, fatal_step, delay, stdin, trace):
    output = os.open(trace.with_name("output"), os.O_WRONLY | os.O_CREAT | os.O_TRUNC)
    steps, taken = trace.open("w", buffering=1), []
    killer = threading.Timer(delay, lambda: os.kill(os.getpid(), signal.SIGKILL))

    def step(statement="(working)"):
        if len(taken) == fatal_step:
            killer.start() if delay else killer.function()
        taken.append(steps.write(" ".join(statement[:30].split()) + "\n"))

    def watched(*arguments, connect=sqlite3.connect, **options):
        connection = connect(*arguments, **options)
        connection.set_trace_callback(step)
        connection.set_progress_handler(step, _INSTRUCTIONS_PER_STEP)
        return connection

    sqlite3.connect = watched
    os.environ.update(environ)
    os.dup2(output, 1)
    os.dup2(output, 2)
    sys.stdin = io.TextIOWrapper(io.BytesIO(stdin.encode()))
    sys.argv[1:] = arguments
    main()
