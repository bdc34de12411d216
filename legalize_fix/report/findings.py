"""Put a draft into the user's terms: the fixes, the ops left, and what else is worth knowing."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from contextlib import suppress
from dataclasses import replace

from legalize_fix.driver.conversion import Draft, Stuck
from legalize_fix.driver.isolation import Search
from legalize_fix.driver.oracle import Judge
from legalize_fix.driver.pipeline import Attempt, Attempts
from legalize_fix.errors import Error
from legalize_fix.ir.graph import Operation
from legalize_fix.ir.traits import is_function, is_terminator
from legalize_fix.ir.types import bf16
from legalize_fix.report.advice import advice
from legalize_fix.result import Fix, Unfixed
from legalize_fix.targets.base import Rejection, Target
from legalize_fix.targets.excerpt import Cutter, signature_probe

_FAIL_ELSEWHERE_ON_BF16 = ("math.exp", "stablehlo.exponential")


def fixes(draft: Draft) -> tuple[Fix, ...]:
    found = (Fix(r.op.line, r.op.kind, r.op.signature, r.rules, r.notes, r.forced) for r in draft.rewrites)
    return tuple(sorted(found, key=lambda fix: fix.line))


def notes_on_untouched(attempts: Attempts) -> tuple[str, ...]:
    text = attempts.document.text
    if "bf16" in text and any(name in text for name in _FAIL_ELSEWHERE_ON_BF16):  # or it need not be parsed
        with suppress(Error):  # the user's compiler may read what our parser cannot
            return tuple(notes(Draft(attempts.program.root)))
    return ()


def notes(draft: Draft) -> Iterator[str]:
    for stuck in draft.unforced:
        yield f"line {stuck.op.line}: {stuck.op.kind} was not forced. {'; '.join(stuck.reasons)}"
    for op in draft.root.walk():
        if op.name in _FAIL_ELSEWHERE_ON_BF16 and op.results[0].type.dtype == bf16:
            yield (
                f"line {op.line}: {op.name} on bf16 fails in XLA on ROCm and in LLVM 19; "
                "--force promote-to-f32 rewrites it"
            )
            return


def unfixed(failed: Attempt, judge: Judge, targets: Sequence[Target]) -> tuple[Unfixed, ...]:
    """Why a draft fails. There is always at least one entry."""
    assert failed.rejection is not None
    by_name = {target.name: target for target in targets}
    advised: dict[object, tuple[str, ...]] = {}

    def entry(op: Operation | None, rejection: Rejection, reasons: tuple[str, ...]) -> Unfixed:
        if (key := (rejection.probe, reasons)) not in advised:
            advised[key] = tuple(advice(op, rejection, reasons, by_name.get(rejection.target, targets[0])))
        line, kind = (op.line, op.kind) if op else (None, None)
        types = op.attributes.get("function_type", op.signature) if op else ""
        return Unfixed(line, kind, types, rejection.target, rejection.message, reasons, advised[key], rejection)

    signatures = list(_bad_signatures(failed.draft, judge))
    stuck = [*signatures, *map(_blamed, _guilty(_apart_from(signatures, failed.draft.stuck), judge))]
    if found := [entry(each.op, each.rejection, each.reasons) for each in stuck if each.rejection]:
        return tuple(sorted(dict.fromkeys(found), key=lambda entry: entry.line or 0))
    pointer = "".join(f"; the compiler points at line {op.line}" for op in failed.hinted[:1])
    return (entry(None, failed.rejection, (f"no op, and no run of ops, fails on its own{pointer}",)),)


def _apart_from(signatures: list[Stuck], stuck: list[Stuck]) -> list[Stuck]:
    """An op's probe has a signature too. One that fails just as its function's does says nothing of the op."""
    known = {(each.op, each.rejection) for each in signatures}
    return [each for each in stuck if not any((outer, each.rejection) in known for outer in each.op.ancestors())]


def _guilty(suspects: list[Stuck], judge: Judge) -> list[Stuck]:
    alike: dict[object, list[Stuck]] = {}
    for stuck in suspects:
        alike.setdefault(Cutter(()).probe(stuck.op) or stuck.op, []).append(stuck)
    if len(alike) < 2:
        return suspects
    search, ops = Search(judge), {stuck.op for stuck in suspects}
    return [stuck for group in alike.values() if search.is_guilty(group[0].op, ops) for stuck in group] or suspects


def _bad_signatures(draft: Draft, judge: Judge) -> Iterator[Stuck]:
    for function in draft.root.walk():
        is_public = is_function(function) and function.attribute("sym_visibility") in (None, "public")
        if is_public and function.blocks and (rejection := judge.verdict(signature_probe(function))):
            reason = "the target rejects this signature even with no ops inside, and a signature is never changed"
            yield Stuck(function, rejection, (reason,))


def _blamed(stuck: Stuck) -> Stuck:
    """A `return` fails only for a value that the target cannot hold, and so the op that made it is named."""
    if not (is_terminator(stuck.op) and stuck.rejection):
        return replace(stuck, reasons=stuck.reasons or ("no rule rewrites this op",))
    bridge = next(value.owner for value in stuck.op.operands if value.owner and value.owner.is_bridge)
    reason = f"its result is returned, and {stuck.rejection.target} cannot make a {bridge.results[0].type}"
    return replace(stuck, op=bridge.origin or stuck.op, reasons=(reason,))
