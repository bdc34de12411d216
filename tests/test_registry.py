"""What holds for every rule."""

import inspect
from pathlib import Path

from legalize_fix.rules import spellings
from legalize_fix.rules.registry import built_in
from tests.harness import rules_with_numeric_rows


def test_every_rule_has_a_row_that_checks_its_numbers():
    untested = sorted({rule.name for rule in built_in().in_order()} - rules_with_numeric_rows())
    assert not untested, f"add a row to a table under tests/rules for: {', '.join(untested)}"


def test_grep_for_an_op_finds_its_rule():
    shared_lists = Path(spellings.__file__).read_text()
    hidden = [
        (rule.name, op)
        for rule in built_in().in_order()
        for text in [Path(inspect.getfile(inspect.unwrap(rule.function))).read_text() + shared_lists]
        for op in rule.ops
        if ".".join(op.removeprefix("torch.").split(".")[:2]) not in text
    ]
    assert hidden == []
