"""One row for many rules, where starting the compilers for each would cost more than the rules do."""

from __future__ import annotations

from collections.abc import Callable

from tests.harness.rows import Row
from tests.harness.tables import _rules_with_numeric_rows, assert_computes


def together(rules: str, row: Row) -> Callable:
    """A test that forces all these rules on one function. Each must be applied, and every result must be right."""
    names = tuple(rules.split())
    _rules_with_numeric_rows.update(names)

    def test() -> None:
        from legalize_fix import fix

        for target in row.targets:
            result = fix(row.case.text.encode(), targets=(target,), force=names)
            assert result.ok, [(each.op, each.error, each.reasons) for each in result.unfixed]
            assert not set(names) - {name for each in result.fixes for name in each.rules}
            assert_computes(result.output, row.case, target)

    return test
