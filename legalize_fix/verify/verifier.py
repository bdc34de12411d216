"""Decide what to check in a draft, and tell the judge which ops and rules gave wrong numbers."""

from __future__ import annotations

import os
from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace
from pathlib import Path

from legalize_fix.diagnose.judge import Judge
from legalize_fix.ir.graph import Key, Operation
from legalize_fix.ir.traits import is_constant, is_shell
from legalize_fix.result import Check, Mismatch
from legalize_fix.rewrite import Draft, Rewrite
from legalize_fix.source.document import Document
from legalize_fix.targets.base import Rejection, Target
from legalize_fix.verify.cpu import CannotRun
from legalize_fix.verify.instance import Instance
from legalize_fix.verify.lowering import Runner
from legalize_fix.verify.trial import check_instance
from legalize_fix.verify.whole import Data, check_function

_ONLY_PASS_VALUES = ("torch.prim.List", "torch.aten.__getitem__", "torch.tensor_static_info_cast", "torch.derefine")


class Verifier:
    """Checks the `rewrites`, the `lowerings` of all other ops too, the whole function on `data`, or nothing."""

    def __init__(
        self,
        targets: Sequence[Target],
        progress: Callable[[str], None],
        *,
        rewrites: bool,
        lowerings: bool,
        data: str | os.PathLike[str] | None,
    ) -> None:
        self.rewrites, self.lowerings = rewrites or lowerings, lowerings
        self._data = None if data is None else Data.read(Path(data))
        self._runner, self._progress = Runner(targets), progress
        self._known: dict[object, Check] = {}
        self._miscompiled: dict[Key, Mismatch] = {}

    def objects_to(self, draft: Draft, judge: Judge) -> bool:
        """True if the judge has learned of a wrong lowering or rule, so that the next draft will differ."""
        if not self.lowerings:
            return False
        learned = len(self._miscompiled), len(judge.disproved)
        for op in _untouched(draft.root):
            if mismatch := self._check(op, None).mismatch:
                self._miscompiled[op.key] = mismatch
                words = f"it compiles, and gives {mismatch.got} for {mismatch.expected}"
                judge.condemn(op.key, Rejection("the CPU", words))
        for rewrite in draft.rewrites:
            # Without its rewrite, an op that is rejected would be reported as unfixable, and the numbers lost.
            if rewrite.op.key in self._miscompiled and self._check(rewrite.op, rewrite).mismatch:
                judge.disproved.add((rewrite.op.key, rewrite.rules[0]))
        return learned != (len(self._miscompiled), len(judge.disproved))

    def checks(self, output: Document, draft: Draft | None = None) -> tuple[Check, ...]:
        checks = sorted(self._op_checks(draft), key=lambda check: check.line) if draft else []
        if self._data:
            self._progress(f"Running the output on {self._data.name}")
            checks.append(check_function(output, self._data, self._runner))
        return tuple(checks)

    def _op_checks(self, draft: Draft) -> Iterator[Check]:
        for rewrite in draft.rewrites if self.rewrites else ():
            yield replace(self._check(rewrite.op, rewrite), corrects=self._miscompiled.get(rewrite.op.key))
        reasons = {stuck.op: stuck.reasons or ("no rule rewrites this op",) for stuck in draft.stuck}
        for op in _untouched(draft.root) if self.lowerings else ():
            check = self._check(op, None)
            yield replace(check, subject="lowering", notes=(*check.notes, *reasons.get(op, ())))

    def _check(self, op: Operation, rewrite: Rewrite | None) -> Check:
        """The same op in 32 layers is run once."""
        try:
            instance = Instance.of(op, rewrite)
            if (key := instance.fingerprint()) not in self._known:
                self._progress(f"Verifying {op.kind}")
                self._known[key] = check_instance(instance, self._runner)
            check = self._known[key]
        except CannotRun as error:
            check = Check("not verified", notes=(error.reason,))
        return replace(check, line=op.line, op=op.kind, types=op.signature)


def _untouched(parent: Operation) -> Iterator[Operation]:
    """The file's own ops that compute numbers. The body of a StableHLO op is checked with that op."""
    for op in (op for block in parent.blocks for op in block.ops if not op.origin):
        computes = not (is_shell(op) or is_constant(op) or op.name.startswith(_ONLY_PASS_VALUES))
        if computes and any(value.used and (value.type.dtype or "vtensor" in value.type.text) for value in op.results):
            yield op
        if not op.name.startswith("stablehlo."):
            yield from _untouched(op)
