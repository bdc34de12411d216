"""`--verbose`: the run's log on standard error, and at its end, where the time went."""

from __future__ import annotations

import logging
import time
from collections import defaultdict
from collections.abc import Iterator
from contextlib import contextmanager

from legalize_fix.report.terminal import console, short_types, show, text
from legalize_fix.support.log import log


class _Printer(logging.Handler):
    def __init__(self) -> None:
        super().__init__()
        self.seconds: defaultdict[str, float] = defaultdict(float)
        self._out = console(stderr=True)

    def emit(self, record: logging.LogRecord) -> None:
        if phase := getattr(record, "phase", None):
            self.seconds[phase] += getattr(record, "seconds", 0)
        show(self._out, text((short_types(record.getMessage()), "dim")))


@contextmanager
def tracing() -> Iterator[None]:
    printer, start = _Printer(), time.monotonic()
    log.addHandler(printer)
    log.setLevel(logging.DEBUG)
    try:
        yield
    finally:
        phases = sorted(printer.seconds.items(), key=lambda entry: -entry[1])
        shares = ", ".join(f"{phase} {seconds:.1f} s" for phase, seconds in phases) or "nothing but the cache"
        log.debug("time: %.1f s in all. Side by side: %s", time.monotonic() - start, shares)
        log.setLevel(logging.NOTSET)
        log.removeHandler(printer)
