"""Whether a compiler works at all, so that its faults are not blamed on the user's ops."""

from __future__ import annotations

from legalize_fix.errors import Error, UsageError
from legalize_fix.source.bindings import parse_module
from legalize_fix.source.document import encode
from legalize_fix.targets.base import Rejection, Target


def check_setup(target: Target) -> None:
    """A compiler that rejects a trivial function has bad flags, a chip that it does not know, or a broken machine."""
    if target.is_stock and (rejection := target.compile_probe(target.control)):
        raise UsageError(f"the compiler for {target.name} rejects even a trivial function: {rejection.message}")


def check_probe(rejection: Rejection | None, place: str) -> None:
    """Before an op is blamed. Its file is valid MLIR, so a probe of it that is not was cut out wrongly."""
    if rejection and rejection.probe:
        try:
            parse_module("the probe", encode(rejection.probe.module()))
        except Error as error:
            raise Error(f"{place}: this op cannot be probed, which is a bug in legalize-fix ({error})") from error


def takes_probes(target: Target) -> bool:
    """A user's command may need more than a probe has, such as a certain entry point."""
    return target.is_stock or target.compile_probe(target.control) is None
