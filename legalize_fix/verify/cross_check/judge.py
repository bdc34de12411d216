"""The verdicts of one runner. Each is cached by the op and the compiler, and not by the file."""

from __future__ import annotations

import math
from collections.abc import Collection, Iterable, Iterator
from dataclasses import asdict
from functools import partial

from legalize_fix.errors import Error
from legalize_fix.ir.facts import Facts, Stage
from legalize_fix.ir.wrong_result import Mismatch
from legalize_fix.miscompiles import Catalogue
from legalize_fix.support import jobs
from legalize_fix.support.cache import Cache
from legalize_fix.support.log import log
from legalize_fix.targets.runner import CannotRun, Runner
from legalize_fix.targets.scheduler import Scheduler
from legalize_fix.verify.cross_check import batch
from legalize_fix.verify.cross_check.batch import Verdict
from legalize_fix.verify.cross_check.cases import Case
from legalize_fix.verify.cross_check.draws import may_write_out_of_bounds
from legalize_fix.verify.cross_check.subjects import Subject, hashed

_MOST_IN_A_FUNCTION = 200  # cases; the time to compile grows faster than their number
_OF_THE_CPU = "the CPU's own code generator gets it wrong, so that cannot stand in for the target"


class Judge:
    def __init__(self, runner: Runner, scheduler: Scheduler, facts: Facts, *, asks_frameworks: bool) -> None:
        """With `asks_frameworks`, an op's own framework has the last word on a difference, and nothing is cached."""
        self.runner, self._scheduler, self._facts, self._asks_frameworks = runner, scheduler, facts, asks_frameworks
        self._cache = Cache() if asks_frameworks else scheduler.cache.store
        assumed = sorted(each.value for each in facts.assumptions)
        self.identity = hashed([runner.identity(), runner.stands_in, facts.may_demote_f64, assumed])
        self._faults_of_the_cpu = Catalogue([Stage.IREE_LLVM_CPU] * runner.stands_in)
        self.verdicts: dict[str, Verdict] = {}
        #: Why it can run nothing at all, once that has shown.
        self.obstacle: str | None = None

    def judge(self, subjects: Collection[Subject]) -> None:
        """Give each a verdict. Ops that may write past their buffers, into others' results, run apart.

        They are often wrong, so they go first: that ends the compile which runs meanwhile.
        """
        for is_unsafe in (True, False):
            self._judge(each for each in subjects if may_write_out_of_bounds(each.instance.op) == is_unsafe)

    def _judge(self, subjects: Iterable[Subject]) -> None:
        """A verdict is looked up as the op stands, and then once it has been shrunk to a case."""
        cases, keys = dict[str, Case](), dict[str, list[str]]()
        for subject in (each for each in subjects if not self._recall(each.key)):
            jobs.check_cancelled()
            if not (case := self._case_of(subject)):
                continue
            if known := self._recall(case.subject.key):
                self._remember(subject.key, known)
            else:
                cases.setdefault(case.subject.key, case)
                keys.setdefault(case.subject.key, [case.subject.key]).append(subject.key)

        self.obstacle = self.obstacle or (self.runner.why_unusable() if cases else None)
        if cases and not self.obstacle:
            self._scheduler.progress(f"Running {len(cases)} op{'s' * (len(cases) > 1)} on the CPU")
            run = partial(batch.run, runner=self.runner, caps=self._scheduler.targets[0].setup.caps)
            for verdicts in jobs.side_by_side(run, sorted(_by_function(cases.values()), key=len)):
                for case, verdict in verdicts.items():
                    self._record(case, verdict, keys[case.subject.key])

    def _record(self, case: Case, verdict: Verdict, keys: Iterable[str]) -> None:
        instance = case.instance
        if verdict.mismatch and any(map(self._faults_of_the_cpu.find, instance.body)):
            verdict = Verdict(unchecked=_OF_THE_CPU)
        if verdict.mismatch:
            self._scheduler.drop_prefetch()  # the file will change
        what = "rewrite" if instance.rewrite else "run"
        log.debug("  %s of %s %s: %s", what, instance.op.kind, instance.op.signature, verdict)
        for key in keys:
            self._remember(key, verdict)

    def _case_of(self, subject: Subject) -> Case | None:
        try:
            return Case.of(subject, self._facts, self.runner.precision, asks_its_framework=self._asks_frameworks)
        except CannotRun as error:
            self._remember(subject.key, Verdict(unchecked=error.reason))
        except Error:
            raise
        except Exception as error:  # an op that was not foreseen costs its own check, not the run
            reason = f"no inputs could be made for it ({type(error).__name__}: {error})"
            self._remember(subject.key, Verdict(unchecked=reason, is_transient=isinstance(error, MemoryError)))
        return None

    def _recall(self, key: str) -> Verdict | None:
        if key not in self.verdicts and (entry := self._cache.get(["cross-check", self.identity, key])):
            self.verdicts[key] = Verdict(entry["mismatch"] and Mismatch(**entry["mismatch"]), entry["unchecked"])
        return self.verdicts.get(key)

    def _remember(self, key: str, verdict: Verdict) -> None:
        self.verdicts[key] = verdict
        self._scheduler.cache.saw_transient |= verdict.is_transient
        if not verdict.is_transient:
            self._cache.put(["cross-check", self.identity, key], asdict(verdict))


def _by_function(cases: Iterable[Case]) -> Iterator[list[Case]]:
    groups: dict[object, list[Case]] = {}
    for case in cases:
        groups.setdefault(case.instance.function_key, []).append(case)
    for group in groups.values():
        count = math.ceil(len(group) / _MOST_IN_A_FUNCTION)
        yield from (group[start::count] for start in range(count))
