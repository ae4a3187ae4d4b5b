"""Run one command, and turn its failure into a message and an exit status."""

import logging
import os
import sys
import warnings
from collections.abc import Sequence
from contextlib import suppress
from importlib import import_module
from io import TextIOWrapper, UnsupportedOperation

from cpm_graph import CpmError, InputError
from cpm_graph.cli.commands import command_parser

DONE, FAILED, BAD_INPUT, INTERRUPTED = 0, 1, 2, 130


def _drop_unwritable_output() -> None:
    """Python would try it again on its way out, and print a traceback."""
    try:
        sys.stdout.flush()
    except OSError:
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())


def main(argv: Sequence[str] | None = None) -> int:
    args = command_parser().parse_args(argv)
    for stream in (sys.stdin, sys.stdout, sys.stderr):
        if isinstance(stream, TextIOWrapper):
            with suppress(UnsupportedOperation):  # input that a host program has begun to read
                stream.reconfigure(errors="replace")
    from cpm_graph.cli.terminal import tell

    handler, log = logging.StreamHandler(), logging.getLogger("cpm_graph")
    log.addHandler(handler)
    log.setLevel(logging.DEBUG if args.verbose else logging.WARNING)
    module, _, name = args.handler.partition(":")
    try:
        with warnings.catch_warnings():
            warnings.showwarning = lambda message, *_, **__: tell(f"Warning: {message}")
            passed = getattr(import_module(f"cpm_graph.cli.{module}"), name)(args)
            sys.stdout.flush()
        return FAILED if passed is False else DONE
    except CpmError as error:
        tell(f"Error: {error}")
        return BAD_INPUT if isinstance(error, InputError) else FAILED
    except KeyboardInterrupt:
        tell("Interrupted. Every finished turn is stored.")
        return INTERRUPTED
    except OSError as error:
        if not isinstance(error, BrokenPipeError):
            where = f": {error.filename}" if error.filename else ""
            tell(f"Error: {error.strerror or error}{where}.")
        _drop_unwritable_output()
        return FAILED
    finally:
        log.removeHandler(handler)
