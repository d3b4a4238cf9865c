"""JSON logs on standard error. They hold aliases, ids, counts and codes."""

import logging
import sys
import traceback

import structlog

from policy.errors import Code, Refusal

log: structlog.typing.FilteringBoundLogger = structlog.get_logger()


class _Unworded(logging.Handler):
    """Libraries put URLs, paths and upstream text in their messages, so only the fact of one is kept."""

    def emit(self, record: logging.LogRecord) -> None:
        log.log(record.levelno, "library_message", library=record.name.partition(".")[0])


def configure_logs(level: str) -> None:
    structlog.configure(
        processors=[
            structlog.processors.add_log_level,
            structlog.processors.TimeStamper(fmt="iso"),
            structlog.processors.JSONRenderer(),
        ],
        wrapper_class=structlog.make_filtering_bound_logger(level),
        logger_factory=lambda *_: structlog.PrintLogger(sys.stderr),
    )
    logging.basicConfig(handlers=[_Unworded()], level=logging.WARNING, force=True)


def as_refusal(error: BaseException) -> Refusal:
    """What may be shown of any exception. An unexpected one's text could quote a source, so it is left out."""
    if isinstance(error, Refusal):
        return error
    if isinstance(error, KeyboardInterrupt):
        return Refusal(Code.INTERRUPTED, "Interrupted.")
    frames = [f"{frame.f_globals.get('__name__')}:{line}" for frame, line in traceback.walk_tb(error.__traceback__)]
    log.error("unexpected_error", type=type(error).__name__, frames=frames[-12:])
    return Refusal(Code.INTERNAL, f"An unexpected {type(error).__name__} stopped the action.")
