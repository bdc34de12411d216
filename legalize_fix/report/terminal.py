"""The report on standard error: styled on a terminal, plain when piped."""

from __future__ import annotations

import re
import threading
import time
from collections import Counter
from collections.abc import Hashable, Iterable, Iterator, Sequence
from contextlib import contextmanager, nullcontext, suppress
from dataclasses import replace
from typing import TypeVar

from rich.console import Console
from rich.padding import Padding
from rich.text import Text

from legalize_fix.report import checks
from legalize_fix.result import Cause, Check, Fix, Outcome, Result, Unfixed

Entry = TypeVar("Entry", Fix, Unfixed)

_MOST_LINES_LISTED = 6
_SECONDS_BETWEEN_LINES = 30.0
_UNPRINTABLE = re.compile(r"[\x00-\x08\x0a-\x1f\x7f-\x9f\ud800-\udfff]")


def console(*, stderr: bool) -> Console:
    """Users' text is never markup, and a line that is piped is never wrapped."""
    made = Console(stderr=stderr, markup=False, emoji=False, highlight=False)
    made.soft_wrap = not made.is_terminal
    return made


def text(*parts: str | tuple[str, str]) -> Text:
    """Parts, each with a style or none. Control characters are shown, not obeyed."""
    styled = [(part, "") if isinstance(part, str) else part for part in parts]
    return Text.assemble(*((_UNPRINTABLE.sub(lambda m: ascii(m[0])[1:-1], part), style) for part, style in styled))


def show(out: Console, line: Text, indent: int = 0) -> None:
    """On a terminal, a long line wraps under its own start."""
    if out.is_terminal:
        out.print(Padding(line, (0, 0, 0, indent), expand=False))
    else:
        out.print(Text(" " * indent) + line)


class Progress:
    """What the run is waiting for. A terminal shows it all the time, and a log gets a line now and then."""

    def __init__(self) -> None:
        self._doing = "Reading"

    def tell(self, doing: str) -> None:
        self._doing = doing

    @contextmanager
    def shown(self, *, is_logged: bool) -> Iterator[None]:
        out = console(stderr=True)
        if not out.is_terminal:
            with self._logged(out) if is_logged else nullcontext():
                yield
            return
        from rich.live import Live
        from rich.spinner import Spinner

        spinner, start = Spinner("dots", style="green"), time.monotonic()

        def now() -> Spinner:
            spinner.update(text=text(self._doing, (f" {time.monotonic() - start:.0f} s", "yellow")))
            return spinner

        with Live(console=out, get_renderable=now, transient=True, redirect_stdout=False, refresh_per_second=10):
            yield

    @contextmanager
    def _logged(self, out: Console) -> Iterator[None]:
        finished, start = threading.Event(), time.monotonic()

        def log() -> None:
            while not finished.wait(_SECONDS_BETWEEN_LINES):
                with suppress(OSError):
                    show(out, text(f"[{time.monotonic() - start:.0f} s] {self._doing}"))

        threading.Thread(target=log, daemon=True).start()
        try:
            yield
        finally:
            finished.set()


def print_error(message: str) -> None:
    show(console(stderr=True), text(("error: ", "bold red"), message))


def print_report(outcome: Outcome, *, is_dry_run: bool) -> None:
    """`is_dry_run`: the output was neither saved nor printed."""
    out, result = console(stderr=True), outcome.result
    if result is None:
        print_error(outcome.error or "")
        return
    is_applied = result.has_output and not is_dry_run
    for cause in result.causes:
        _print_cause(out, result, cause, is_applied=is_applied)
    for fixes in _grouped(result.fixes):
        _print_fix(out, result, fixes, is_applied=is_applied)
    for entries in _grouped(result.unfixed):
        _print_unfixed(out, result, entries)
    for group in checks.beside_the_fixes(result.checks):
        _print_check(out, result, group)
    for note in result.notes:
        out.print(text(("note: ", "bold cyan"), note), soft_wrap=True)
    for line in checks.tally(result.checks):
        show(out, text(line))
    for path in outcome.reproducers:
        show(out, text(("reproducer: ", "bold cyan"), path))
    show(out, _summary(result, outcome.written, is_dry_run))
    if result.ok and (result.changed or result._original.is_imported) and not is_dry_run:
        for command in result.commands(outcome.written or "fixed.mlir"):
            out.print(text(f"  {command}"), soft_wrap=True)  # in one piece, to be copied


def print_totals(outcomes: Sequence[Outcome], *, is_dry_run: bool) -> None:
    words = {"fixed": "can be fixed" if is_dry_run else "fixed", "unfixed": "cannot be fixed", "error": "with errors"}
    counts = Counter(words.get(outcome.status, outcome.status) for outcome in outcomes)
    totals = ", ".join(f"{count} {word}" for word, count in counts.items())
    show(console(stderr=True), text((f"{len(outcomes)} files: {totals}.", "bold")))


def _grouped(entries: Iterable[Entry]) -> Iterable[list[Entry]]:
    groups: dict[Hashable, list[Entry]] = {}
    for entry in entries:
        groups.setdefault(replace(entry, line=0), []).append(entry)
    return groups.values()


def _print_heading(out: Console, label: tuple[str, str], name: str, group: Sequence[Fix | Unfixed | Check]) -> None:
    first = group[0]
    place = name if first.line is None else f"{name}:{first.line}"
    show(out, text(label, " ", (place, "cyan"), (f" {first.op}" if first.op else "", "bold")))
    if len(group) > 1:
        _print_field(out, "lines", f"{_listed([entry.line for entry in group])} ({len(group)} times)")
    if first.types:
        _print_field(out, "types", short_types(first.types))


def _listed(lines: Sequence[int | None]) -> str:
    return ", ".join(map(str, lines[:_MOST_LINES_LISTED])) + ", ..." * (len(lines) > _MOST_LINES_LISTED)


def _print_cause(out: Console, result: Result, cause: Cause, *, is_applied: bool) -> None:
    label = ("fixed", "bold green") if is_applied else ("fixable", "bold yellow")
    show(out, text(label, " ", (f"{result.name}:{cause.line}", "cyan"), " ", (cause.message, "bold")))
    if cause.lines:
        _print_field(out, "lines", _listed(cause.lines))
    _print_field(out, "pass", cause.name)
    lines = set(cause.lines) - {fix.line for fix in result.fixes}
    if found := [check for check in result.checks if check.subject == "rewrite" and check.line in lines]:
        _print_outcome(out, found)
    out.print()


def _print_field(out: Console, label: str, value: str) -> None:
    show(out, text((f"{label}: ", "dim"), value), indent=2)


def _print_fix(out: Console, result: Result, group: list[Fix], *, is_applied: bool) -> None:
    fix = group[0]
    label = ("fixable", "bold yellow") if not is_applied else ("forced" if fix.forced else "fixed", "bold green")
    if any(check.mismatch for check in checks.of_fixes(result.checks, group)):
        label = ("wrong rewrite", "bold red")
    _print_heading(out, label, result.name, group)
    _print_field(out, "rule", ", then ".join(fix.rules) + " (because of --force)" * fix.forced)
    for note in fix.notes:
        _print_field(out, "note", note)
    if found := checks.of_fixes(result.checks, group):
        _print_outcome(out, found)
    out.print()


def _print_check(out: Console, result: Result, group: list[Check]) -> None:
    _print_heading(out, checks.heading(group[0]), result.name, group)
    _print_outcome(out, group)
    out.print()


def _print_outcome(out: Console, group: Sequence[Check]) -> None:
    for label, value in checks.fields(group):
        _print_field(out, label, short_types(value))


def _print_unfixed(out: Console, result: Result, group: list[Unfixed]) -> None:
    _print_heading(out, ("cannot fix", "bold red"), result.name, group)
    _print_field(out, f"{group[0].target} says", group[0].error)
    for reason in group[0].reasons:
        _print_field(out, "why", short_types(reason))
    for advice in group[0].advice:
        _print_field(out, "help", advice)
    out.print()


def short_types(types: str) -> str:
    """`!torch.vtensor<[2,8],f32>` as `[2,8]f32`, and `!torch.int` as `int`."""
    return re.sub(r"!torch\.vtensor<(\[[^\]]*\]),(complex<\w+>|\w+)>", r"\1\2", types).replace("!torch.", "")


def _summary(result: Result, written: str | None, is_dry_run: bool) -> Text:
    targets, fixes = " and ".join(result.targets), _ops(len(result.fixes))
    targets += " with its large weights elided" * result.elided
    if not result.ok and not result.unfixed:
        return text(("The numbers differ from the reference.", "bold red"), " Nothing was written.")
    if not result.ok:
        others = f", and {fixes} could be" if result.fixes else ""
        what = f"{_ops(len(result.unfixed))} could not be fixed" if result.unfixed[0].op else "The cause was not found"
        kept = f" {written or 'The output'} has the fixes that were possible (--partial), and does not compile."
        return text(
            (f"{what}{others}.", "bold red"), kept if result.partial and not is_dry_run else " Nothing was written."
        )
    if not result.changed and result._original.is_imported and not is_dry_run:
        return text(("Imported it, and nothing needed fixing.", "bold green"), _compiles(written, targets))
    if not result.changed:
        return text((f"{result.name} already compiles for {targets}.", "bold green"), " Nothing was changed.")
    if is_dry_run:
        return text((f"{result.name} would change.", "bold yellow"), f" It would then compile for {targets}.")
    return text((_done(result), "bold green"), _compiles(written, targets))


def _compiles(written: str | None, targets: str) -> str:
    return f" {written or 'The output'} compiles for {targets}{'' if written else ' (here saved as fixed.mlir)'}:"


def _done(result: Result) -> str:
    repaired = f"Repaired {len(result.causes)} cause{'s' * (len(result.causes) != 1)}"
    if result.causes:
        return f"{repaired}, and rewrote {_ops(len(result.fixes))}." if result.fixes else f"{repaired}."
    return f"Rewrote {_ops(len(result.fixes))}." if result.fixes else "Converted it."


def _ops(count: int) -> str:
    return f"{count} op{'s' * (count != 1)}"
