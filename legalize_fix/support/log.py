"""What a run does and how long that takes, as records of the logger `legalize_fix`. `--verbose` prints them."""

from __future__ import annotations

import logging
import time
from collections.abc import Iterator
from contextlib import contextmanager

log = logging.getLogger("legalize_fix")


def is_verbose() -> bool:
    return log.isEnabledFor(logging.DEBUG)


@contextmanager
def timed(phase: str, what: str) -> Iterator[None]:
    """The record has the fields `phase` and `seconds`."""
    start = time.monotonic()
    yield
    seconds = time.monotonic() - start
    log.debug("%s: %.2f s", what, seconds, extra={"phase": phase, "seconds": seconds})
