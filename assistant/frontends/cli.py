"""`hearout`. Nothing slow is imported until Ctrl-C is dealt with, and then only one command."""

import importlib
import io
import os
import signal
import sys
from collections.abc import Iterator, Sequence
from contextlib import contextmanager, suppress

from assistant.errors import HearoutError

_INTERRUPTED = 130


@contextmanager
def _ending_at_once_on_ctrl_c() -> Iterator[None]:
    """For imports, where libraries swallow a KeyboardInterrupt or turn it into another error."""
    if signal.getsignal(signal.SIGINT) is not signal.default_int_handler:
        yield
        return
    signal.signal(signal.SIGINT, lambda *_: os._exit(_INTERRUPTED))
    try:
        yield
    finally:
        signal.signal(signal.SIGINT, signal.default_int_handler)


def main(argv: Sequence[str] | None = None) -> int:
    try:
        status = _run(argv)
    except KeyboardInterrupt:
        print(file=sys.stderr)
        status = _INTERRUPTED
    except BrokenPipeError:
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        status = 141
    except (HearoutError, OSError) as error:
        print(f"hearout: {error}", file=sys.stderr)
        status = 2
    from assistant import jobs

    # Python's own exit would stop a job inside a model's native code, which then aborts.
    if jobs.are_running():
        with suppress(OSError):
            sys.stdout.flush()
        os._exit(status)
    return status


def _run(argv: Sequence[str] | None) -> int:
    with _ending_at_once_on_ctrl_c():
        from assistant.frontends import arguments

        given = arguments.parse(argv)
        if isinstance(sys.stdout, io.TextIOWrapper):
            sys.stdout.reconfigure(errors="replace")
        settings = arguments.settings(given)
        module, _, function = given.run.partition(".")
        run = getattr(importlib.import_module(f"assistant.frontends.{module}"), function)
    return int(run(given, settings))
