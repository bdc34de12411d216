"""Whether a compiler works at all, so that its faults are not blamed on the user's ops."""

from __future__ import annotations

from legalize_fix.errors import UsageError
from legalize_fix.targets.base import Rejection, Target


def check_setup(target: Target) -> None:
    """A compiler that rejects an empty function has bad flags or a chip that it does not know."""
    if target.is_stock and (rejection := target.compile_probe(target.control)):
        raise UsageError(f"the compiler for {target.name} rejects even an empty function: {rejection.message}")


def takes_probes(target: Target, first: Rejection | None) -> bool:
    """A user's command may need more than a probe has, such as a certain entry point.

    `first` is the verdict on the file as it came.
    """
    if not target.is_stock:
        return target.compile_probe(target.control) is None
    if first and not first.lines:
        check_setup(target)
    return True
