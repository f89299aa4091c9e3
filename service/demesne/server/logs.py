"""One record a line on standard error: JSON, or text for a terminal."""

import logging
import sys

import structlog
from structlog.processors import JSONRenderer, TimeStamper, add_log_level, format_exc_info
from structlog.stdlib import ProcessorFormatter


def configure_logs(level: str) -> None:
    # Tracebacks are plain text, since the richer kinds show local variables, and so tokens.
    stamps: list[structlog.typing.Processor] = [add_log_level, TimeStamper(fmt="iso"), format_exc_info]
    render = structlog.dev.ConsoleRenderer(colors=False) if sys.stderr.isatty() else JSONRenderer()
    structlog.configure(
        processors=[*stamps, ProcessorFormatter.wrap_for_formatter],
        wrapper_class=structlog.make_filtering_bound_logger(level),
        logger_factory=structlog.stdlib.LoggerFactory(),
        cache_logger_on_first_use=True,
    )
    handler = logging.StreamHandler()  # It never raises, so a full disk under the log fails no request.
    handler.setFormatter(ProcessorFormatter(processor=render, foreign_pre_chain=stamps))
    # Below a warning, the libraries quote URLs, headers and frames.
    logging.basicConfig(level=logging.WARNING, handlers=[handler], force=True)
    logging.getLogger("demesne").setLevel(level.upper())
