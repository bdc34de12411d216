import time

from legalize_fix import Findings, Unfixed
from legalize_fix.report import progress


def logged_until(last, capsys):
    said, deadline = "", time.monotonic() + 10
    while last not in said and time.monotonic() < deadline:
        time.sleep(0.01)
        said += capsys.readouterr().err
    return [line.partition(" s] ")[2] for line in said.splitlines()]


def test_a_log_gets_a_plain_line_at_first_and_one_for_each_finding(monkeypatch, capsys):
    monkeypatch.setattr(progress, "_QUIET_SECONDS", 0.01)
    run = progress.Progress()
    run.tell("Compiling for [gfx942]")
    with run.shown(is_logged=True):
        assert logged_until("[gfx942]", capsys) == ["Compiling for [gfx942]"]
        unfixed = tuple(Unfixed(line, "acme.secret", "", "gfx942", "", (), ()) for line in (3, 9))
        run.findings["in.mlir"] = Findings(unfixed=unfixed)
        assert logged_until("[gfx942]", capsys) == [
            "Found in.mlir:3 acme.secret, which no rule rewrites",
            "Compiling for [gfx942]",
        ]
