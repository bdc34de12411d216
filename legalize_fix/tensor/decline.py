"""How a rule says no."""

from __future__ import annotations


class Decline(Exception):
    """The rule cannot be exact for this op. The message tells the user why."""


def require(condition: object, otherwise: str) -> None:
    if not condition:
        raise Decline(otherwise)
