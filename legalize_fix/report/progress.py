"""While a run goes on: what it is waiting for, and what it has found."""

from __future__ import annotations

import threading
import time
from collections.abc import Iterator
from contextlib import contextmanager, nullcontext, suppress

from rich.console import Console, Group

from legalize_fix.report.terminal import console, show, text
from legalize_fix.result import Findings

_QUIET_SECONDS = 10.0  # a shorter run logs nothing but its report
_SECONDS_BETWEEN_LINES = 30.0
_LOOK_SECONDS = 0.2
_MOST_SHOWN = 12


class Progress:
    """A terminal shows it all the time, until the report takes its place. A log gets plain lines."""

    def __init__(self) -> None:
        self.doing = "Reading"
        #: By file, until that is reported.
        self.findings: dict[str, Findings] = {}

    def tell(self, doing: str) -> None:
        self.doing = doing

    @contextmanager
    def shown(self, *, is_logged: bool) -> Iterator[None]:
        out = console(stderr=True)
        with self._live(out) if out.is_terminal else self._logged(out) if is_logged else nullcontext():
            yield

    @contextmanager
    def _live(self, out: Console) -> Iterator[None]:
        from rich.live import Live
        from rich.spinner import Spinner

        spinner, start = Spinner("dots", style="green"), time.monotonic()

        def now() -> Group:
            spinner.update(text=text(self.doing, (f" {time.monotonic() - start:.0f} s", "yellow")))
            return Group(*(text((line, "dim")) for line in self._lines()[-_MOST_SHOWN:]), spinner)

        with Live(console=out, get_renderable=now, transient=True, redirect_stdout=False, refresh_per_second=10):
            yield

    @contextmanager
    def _logged(self, out: Console) -> Iterator[None]:
        finished, start = threading.Event(), time.monotonic()

        def log() -> None:
            told, pause, last = set[str](), _QUIET_SECONDS, -_SECONDS_BETWEEN_LINES
            while not finished.wait(pause):
                elapsed, pause = time.monotonic() - start, _LOOK_SECONDS
                news = [line for line in self._lines() if line not in told]
                if news or elapsed - last >= _SECONDS_BETWEEN_LINES:
                    told.update(news)
                    last = elapsed
                    with suppress(OSError):
                        for line in (*news, self.doing):
                            show(out, text(f"[{elapsed:.0f} s] {line}"))

        (logger := threading.Thread(target=log, daemon=True)).start()
        try:
            yield
        finally:
            finished.set()
            logger.join()

    def _lines(self) -> list[str]:
        return [f"Found {name}:{line}" for name, found in self.findings.copy().items() for line in _in_brief(found)]


def _in_brief(findings: Findings) -> Iterator[str]:
    """A line for each cause and each kind of op, which starts with its first line in the file."""
    yield from (f"{cause.line} {cause.message}" for cause in findings.causes)
    first_lines: dict[str, int | None] = {}
    for fix in findings.fixes:
        first_lines.setdefault(f"{fix.op}, which {fix.rules[0]} rewrites", fix.line)
    for entry in findings.unfixed:
        first_lines.setdefault(f"{entry.op}, which no rule rewrites", entry.line)
    yield from (f"{line} {what}" for what, line in first_lines.items())
