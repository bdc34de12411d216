"""Find the fewest barriers that let ops compile which fail once IREE has fused them."""

from __future__ import annotations

from collections.abc import Callable, Collection, Sequence, Set
from dataclasses import dataclass, replace
from functools import partial
from itertools import islice
from operator import attrgetter

from legalize_fix.driver.bisection import Excerpts, by_distance, without_all_that_can_go
from legalize_fix.driver.oracle import Oracle
from legalize_fix.ir.graph import Key, Operation
from legalize_fix.ir.traits import function_blocks, is_function
from legalize_fix.passes.base import Prepared
from legalize_fix.passes.fusion_barrier import FusionBarrier, can_take_a_barrier
from legalize_fix.targets.excerpt import Cutter
from legalize_fix.targets.probe import Probe

_MOST_SHAPE_ELEMENTS = 8
_NEIGHBOURHOODS = (8, 32, 128)  # ops
_ENOUGH_ALIKE = 32  # ops; further away, the first layer differs from the others
# As in the gradient of a log-softmax. IREE makes the sum a subtraction, for which it finds no neutral element.
_NEGATIONS = {"stablehlo.negate", "torch.aten.neg", "onnx.Neg"}
_SUMS = {"stablehlo.reduce", "torch.aten.sum", "torch.aten.sum.dim_IntList", "onnx.ReduceSum"}
_NO_NEUTRAL_ELEMENT = "neutral element"


@dataclass(frozen=True)
class _Cure:
    near: list[Operation]  # the op that failed and the producers that it needed for that, the nearest first
    places: list[int]  # in `near`
    message: str

    def is_matched_by(self, near: list[Operation], trait: Callable[[Operation], object], count: int) -> bool:
        return list(map(trait, near[:count])) == list(map(trait, self.near[:count]))

    def has_the_ops_of(self, near: list[Operation]) -> bool:
        return self.is_matched_by(near, attrgetter("kind"), max(_NEIGHBOURHOODS[0], max(self.places) + 1))


def foreseen_barriers(root: Operation, oracle: Oracle) -> dict[Key, str]:
    """Ask about the pairs of ops that often fail once fused, before a whole compile is lost to one."""
    blocks = function_blocks(root)
    sums = [(block, op.operands[0].owner, op) for block in blocks for op in block.ops if _is_a_sum(op)]
    pairs = [[first, op] for block, first, op in sums if first and first.kind in _NEGATIONS and first in block.ops]
    fused = [_probe_with(pair, set()) for pair in pairs]
    oracle.rejects_any(fused, thorough=True)
    verdicts = zip(pairs, map(oracle.verdict, fused))
    return {pair[0].key: why.message for pair, why in verdicts if why and _NO_NEUTRAL_ELEMENT in why.message}


def _is_a_sum(op: Operation) -> bool:
    return op.kind in _SUMS and all(block.ops[0].name == "stablehlo.add" for block in op.blocks)


class BarrierSearch:
    """Each excerpt is compiled with the barriers that were found before."""

    def __init__(self, excerpts: Excerpts, oracle: Oracle, *, may_guess: bool) -> None:
        self._excerpts, self._oracle, self._may_guess = excerpts, oracle, may_guess
        self.barriers: dict[Key, str] = {}
        #: The ops whose barriers no probe has tried.
        self.guessed: set[Key] = set()

    def near(self, named: Sequence[Operation]) -> None:
        """For the dispatches that the compiler named, and for the same ops in other layers.

        It names only the first few that fail, and each further one would cost a whole compile.
        """
        cures = list[_Cure]()
        for op in named:
            likely_size = len(cures[-1].near) if cures else 0
            sizes = sorted(_NEIGHBOURHOODS, key=lambda size: size < likely_size)
            if cure := self._guess(cures, op) or self._cure(op, sizes):
                cures.append(cure)
                for other in (other for other in self._excerpts.ops if other.kind == op.kind and other not in named):
                    self._repeat(cure, other)

    def _cure(self, op: Operation, sizes: Sequence[int]) -> _Cure | None:
        """The op is fused with its producers and its first user, but may need others for what they say of sizes."""
        endings = [list[Operation](), self._first_user(op)]
        runs = [self._excerpts.leading_to(op, size) + ending for size in sizes for ending in endings]
        probe = partial(_probe_with, barriers=self.barriers.keys())
        if not ((run := self._oracle.first_rejected(runs, probe)) and (rejection := self._oracle.verdict(probe(run)))):
            return None
        near = self._excerpts.nearest(op, run.index(op) + 1)
        places = places_for_barriers(run, self._oracle, self.barriers.keys())
        self.barriers |= {place.key: rejection.message for place in places}
        return _Cure(near, list(map(near.index, places)), rejection.message) if places else None

    def _guess(self, cures: Sequence[_Cure], op: Operation) -> _Cure | None:
        """The compiler has said that it fails. Among the same ops of other types, the same places are likely."""
        for cure in cures if self._may_guess else ():
            near = self._excerpts.nearest(op, len(cure.near))
            if cure.has_the_ops_of(near):
                self.barriers |= {near[place].key: cure.message for place in cure.places}
                self.guessed.add(op.key)
                return replace(cure, near=near)
        return None

    def _repeat(self, cure: _Cure, op: Operation) -> None:
        """Among the same ops of the same types, it is taken to fail in the same way. With other types, we ask."""
        near = self._excerpts.nearest(op, len(cure.near))
        if cure.is_matched_by(near, attrgetter("kind", "signature"), max(_ENOUGH_ALIKE, max(cure.places) + 1)):
            self.barriers |= {near[place].key: cure.message for place in cure.places}
        elif cure.is_matched_by(near, attrgetter("kind"), _NEIGHBOURHOODS[0]):
            self._cure(op, [len(cure.near)])

    def _first_user(self, op: Operation) -> list[Operation]:
        users = (user for user in self._excerpts.ops if any(value.owner is op for value in user.inputs()))
        return list(islice(users, 1))


def places_for_barriers(run: list[Operation], oracle: Oracle, given: Set[Key] = frozenset()) -> list[Operation]:
    """The ops of a failing run whose results need one. The nearer to its end the better. Empty if no barrier helps."""
    _, *producers = by_distance(run[-1], set(run))
    places = [op for op in producers if _is_a_place(op) and op.key not in given]

    def probe(chosen: Collection[Operation]) -> Probe:
        return _probe_with(run, given | {op.key for op in chosen})

    doubling = [places[: 1 << power] for power in range((2 * len(places) - 1).bit_length())] if places else []
    enough = oracle.first_accepted(doubling, probe)
    return without_all_that_can_go(enough or [], lambda chosen: bool(chosen) and not oracle.verdict(probe(chosen)))


def _is_a_place(op: Operation) -> bool:
    """Not in shape arithmetic, which must stay where the compiler can fold it."""
    is_data = any(can_take_a_barrier(value) and value.type.count > _MOST_SHAPE_ELEMENTS for value in op.results)
    return is_data and FusionBarrier.name not in op.key


def _probe_with(run: list[Operation], barriers: Set[Key]) -> Probe:
    root = next(filter(is_function, run[0].ancestors()))
    keys = {op.key for op in run}
    separated = FusionBarrier(dict.fromkeys(own, "")).run(Prepared(root)).root if (own := barriers & keys) else root
    block = next(block for op in separated.walk() for block in op.blocks if any(x.key in keys for x in block.ops))
    ops = [op for op in block.ops if op.key in keys or (op.key[:-2] in own and op.key[-2] == FusionBarrier.name)]
    return Cutter(()).run_of(ops, block)
