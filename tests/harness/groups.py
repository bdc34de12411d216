"""One row for many small rules: the compilers take about as long over twenty ops as over one."""

from __future__ import annotations

from collections.abc import Callable

import pytest

from tests.harness.aten_rows import exported
from tests.harness.tables import _rules_with_numeric_rows, assert_computes
from tests.harness.tensors import T


def group(target: str, *tensors: T, **calls: Callable) -> Callable:
    """A test of one function that makes all the `calls` on the same tensors. Each is named after its rule.

    The rules are forced, as the target may accept some of the ops.
    """
    rules = [name.replace("_", "-") for name in calls]
    _rules_with_numeric_rows.update(rules)
    row = exported(lambda *values: [call(*values) for call in calls.values()], *tensors)

    @pytest.mark.parametrize("target", [target])
    def test(target: str) -> None:
        from legalize_fix import fix

        result = fix(row.case.text.encode(), targets=(target,), force=rules)
        assert result.ok, [(each.op, each.reasons) for each in result.unfixed]
        print(result.output.decode())
        assert_computes(result.output, row.case, target)
        assert not set(rules) - {name for each in result.fixes for name in each.rules}

    return test
