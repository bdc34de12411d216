"""Put a draft into the user's terms: the fixes, the ops left, and what else is worth knowing."""

from __future__ import annotations

from collections.abc import Iterator

from legalize_fix.diagnose.excerpt import Cutter, signature_probe
from legalize_fix.diagnose.judge import Judge
from legalize_fix.diagnose.search import Search
from legalize_fix.ir.graph import Operation
from legalize_fix.ir.traits import is_function, is_terminator
from legalize_fix.ir.types import bf16
from legalize_fix.result import Fix, Unfixed
from legalize_fix.rewrite import Draft, Stuck
from legalize_fix.targets.base import Rejection

_FAIL_ELSEWHERE_ON_BF16 = ("math.exp", "stablehlo.exponential")


def fixes(draft: Draft) -> tuple[Fix, ...]:
    found = (Fix(r.op.line, r.op.kind, r.op.signature, r.rules, r.notes, r.forced) for r in draft.rewrites)
    return tuple(sorted(found, key=lambda fix: fix.line))


def may_need_a_note(text: str) -> bool:
    """Spares a file that compiles from being parsed."""
    return "bf16" in text and any(name in text for name in _FAIL_ELSEWHERE_ON_BF16)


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


def unfixed(draft: Draft, rejection: Rejection, hinted: list[Operation], judge: Judge) -> tuple[Unfixed, ...]:
    """Why a draft fails. There is always at least one entry."""
    found = [*_bad_signatures(draft, judge)] or [_describe(stuck) for stuck in _guilty(draft.stuck, judge)]
    if found:
        return tuple(sorted(dict.fromkeys(found), key=lambda entry: entry.line or 0))
    reason = "no op, and no run of ops, fails on its own"
    if hinted:
        reason += f"; the compiler points at line {hinted[0].line}"
    return (Unfixed(None, None, "", rejection.target, rejection.message, (reason,)),)


def _guilty(suspects: list[Stuck], judge: Judge) -> list[Stuck]:
    alike: dict[object, list[Stuck]] = {}
    for stuck in suspects:
        alike.setdefault(Cutter(()).probe(stuck.op) or stuck.op, []).append(stuck)
    if len(alike) < 2:
        return suspects
    search, ops = Search(judge), {stuck.op for stuck in suspects}
    return [stuck for group in alike.values() if search.is_guilty(group[0].op, ops) for stuck in group] or suspects


def _bad_signatures(draft: Draft, judge: Judge) -> Iterator[Unfixed]:
    for function in draft.root.walk():
        is_public = is_function(function) and function.attribute("sym_visibility") in (None, "public")
        if is_public and function.blocks and (rejection := judge.verdict(signature_probe(function))):
            reason = "the target rejects this signature even with no ops inside, and a signature is never changed"
            types = function.attributes.get("function_type", "")
            yield Unfixed(function.line, function.name, types, rejection.target, rejection.message, (reason,))


def _describe(stuck: Stuck) -> Unfixed:
    assert stuck.rejection is not None
    op, reasons = stuck.op, stuck.reasons or ("no rule rewrites this op",)
    if is_terminator(op):
        value = next(value for value in op.operands if value.owner and value.owner.is_bridge)
        op = value.owner.origin or op if value.owner else op
        reasons = (f"its result is returned, and {stuck.rejection.target} cannot make a {value.type}",)
    return Unfixed(op.line, op.kind, op.signature, stuck.rejection.target, stuck.rejection.message, reasons)
