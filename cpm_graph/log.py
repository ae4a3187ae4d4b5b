"""Structured logs that go through `logging`, and leave the host program's set-up alone."""

import logging

import structlog

logging.getLogger("cpm_graph").addHandler(logging.NullHandler())


def get_logger(name: str) -> structlog.stdlib.BoundLogger:
    return structlog.stdlib.BoundLogger(
        logging.getLogger(name),
        processors=[
            structlog.stdlib.filter_by_level,
            structlog.processors.KeyValueRenderer(key_order=["event"]),
        ],
        context={},
    )
