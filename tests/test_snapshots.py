"""Each rule emits the IR that its snapshot shows."""

import pytest

from legalize_fix.rules.registry import built_in
from scripts import snapshots


@pytest.mark.parametrize("rule", built_in().in_order(), ids=lambda rule: rule.name)
def test_a_rule_emits_its_snapshot(rule):
    stored = (snapshots.FOLDER / f"{rule.name}.mlir").read_text()
    assert snapshots.current(rule) == stored, "if that is meant, run `make snapshots` and read the diff"


def test_every_snapshot_has_a_rule():
    assert {path.stem for path in snapshots.FOLDER.iterdir()} == built_in().rules.keys()
