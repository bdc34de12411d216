import time

from legalize_fix.report import terminal


def test_a_log_gets_a_plain_line_now_and_then(monkeypatch, capsys):
    monkeypatch.setattr(terminal, "_SECONDS_BETWEEN_LINES", 0.01)
    progress, said = terminal.Progress(), ""
    progress.tell("Compiling for [gfx942]")
    with progress.shown(is_logged=True):
        for _ in range(500):
            if said := capsys.readouterr().err:
                break
            time.sleep(0.01)
    assert " s] Compiling for [gfx942]" in said
