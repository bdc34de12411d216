"""The errors that end a run with exit status 2. An op that cannot be fixed is a result, not an error."""

from __future__ import annotations

import difflib
from collections.abc import Iterable


class Error(Exception):
    """Bad input, bad usage, or a compiler that could not give a verdict. The message names the cause."""


class UsageError(Error):
    """One that is no file's fault, so that going on to the next file would not help."""


class OutOfTime(UsageError):
    """The whole run has met its time limit."""


def unknown(what: str, name: str, known: Iterable[str], otherwise: str) -> Error:
    """An error for a misspelled name, which offers the nearest one."""
    nearest = difflib.get_close_matches(name, list(known), n=1)
    advice = f"Did you mean '{nearest[0]}'?" if nearest else otherwise
    return UsageError(f"unknown {what} '{name}'. {advice}")
