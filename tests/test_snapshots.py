"""Each rule and pass emits the IR that its snapshot shows."""

import pytest

from legalize_fix.report.catalog import snapshot_path
from scripts import snapshots
from tests.conftest import ROOT


@pytest.mark.parametrize("name", snapshots.NAMES)
def test_it_emits_its_snapshot(name):
    stored = snapshot_path(name).read_text()
    assert snapshots.current(name) == stored, "if that is meant, run `make snapshots` and read the diff"


def test_every_snapshot_has_a_rule_or_a_pass():
    assert {path.stem for path in ROOT.glob("legalize_fix/*/snapshots/*")} == set(snapshots.NAMES)
