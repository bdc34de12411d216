"""Tables for a rule that serves many functions, each of which has a name in several dialects."""

from __future__ import annotations

import inspect
from collections.abc import Callable, Mapping

from legalize_fix.rules.spellings import names
from legalize_fix.tensor import Decline, Tensor

Formula = Callable[..., Tensor]


def formulas(table: Mapping[str, Formula]) -> dict[str, Formula]:
    """A table whose keys each list several ops, with an entry for each of those ops."""
    return {name: formula for text, formula in table.items() for name in names(text)}


def apply(formula: Formula, *operands: object, **attributes: object) -> Tensor:
    """Call a formula, or decline if the op has an operand or an attribute that the formula does not."""
    try:
        inspect.signature(formula).bind(*operands, **attributes)
    except TypeError as error:
        raise Decline(f"its operands or attributes do not fit the formula: {error}") from error
    return formula(*operands, **attributes)
