"""Run-time checks, on targets that have no way to fail."""

from __future__ import annotations

from legalize_fix.rules import Step, rule
from legalize_fix.tensor import Results, note, require


@rule("torch.aten._assert_scalar", step=Step.LAST_RESORT)
def drop_size_assertion(condition: object, message: str) -> Results:
    """Drop a check that `torch.export` added on a size, where the target cannot express it.

    Every size that depends on the data gets such checks of its range. The results stay the same for all inputs that
    pass them, and the report quotes each one that is dropped.
    """
    require(message.startswith("Runtime assertion failed for expression"), "the exporter did not add this check")
    require(condition != 0, "it always fails")
    note(f"the target has no assertions, so this one is dropped: {message}")
    return []
