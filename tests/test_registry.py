"""What holds for every rule."""

from legalize_fix.rules.registry import built_in
from tests.harness import rules_with_numeric_rows


def test_every_rule_has_a_row_that_checks_its_numbers():
    untested = sorted({rule.name for rule in built_in().in_order()} - rules_with_numeric_rows())
    assert not untested, f"add a row to a table under tests/rules for: {', '.join(untested)}"
