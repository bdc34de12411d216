"""Find the fewest barriers that let ops compile which fail once IREE has fused them."""

from __future__ import annotations

from collections.abc import Callable, Collection, Sequence, Set
from dataclasses import dataclass, replace
from operator import attrgetter

from legalize_fix.driver.bisection import Excerpts, by_distance, without_all_that_can_go
from legalize_fix.driver.oracle import Oracle
from legalize_fix.ir.graph import Key, Operation
from legalize_fix.ir.traits import function_blocks, is_function, through_lists
from legalize_fix.passes.base import Prepared
from legalize_fix.passes.fusion_barrier import FusionBarrier, can_take_a_barrier
from legalize_fix.targets.base import Rejection
from legalize_fix.targets.excerpt import Cutter
from legalize_fix.targets.probe import Probe

_MOST_SHAPE_ELEMENTS = 8
_FEW = 8  # ops
_NEIGHBOURHOODS = (_FEW, 32, 128)
_MOST_FUSED = 12  # users
_ENOUGH_ALIKE = 32  # ops; further away, the first layer differs from the others
# As in the gradient of a log-softmax. IREE makes the sum a subtraction, for which it finds no neutral element.
_NEGATIONS = {"stablehlo.negate", "torch.aten.neg", "onnx.Neg"}
_SUMS = {"stablehlo.reduce", "torch.aten.sum", "torch.aten.sum.dim_IntList", "onnx.ReduceSum"}
_NO_NEUTRAL_ELEMENT = "neutral element"
_ERRORS_OF_FUSION = ("workgroup_count_hint", "failed to bufferize", _NO_NEUTRAL_ELEMENT)


@dataclass(frozen=True)
class _Reach:
    """How much of an op's surroundings an excerpt holds."""

    producers: int  # with the op itself
    has_users: bool


@dataclass(frozen=True)
class _Cure:
    reach: _Reach
    near: list[Operation]  # the op that failed and those that it needed for that, the nearest first
    users: int  # among those
    places: list[int]  # in `near`
    message: str

    def is_matched_by(self, near: list[Operation], trait: Callable[[Operation], object], producers: int) -> bool:
        """In the users, so many producers, and as far as the barriers stand."""
        count = max(self.users + producers, max(self.places) + 1)
        return list(map(trait, near[:count])) == list(map(trait, self.near[:count]))

    def barriers_in(self, near: list[Operation]) -> dict[Key, str]:
        return {near[place].key: self.message for place in self.places}


def is_typical_of_fusion(rejection: Rejection) -> bool:
    return any(words in rejection.message for words in _ERRORS_OF_FUSION)


def risky_pairs(root: Operation) -> list[list[Operation]]:
    """The ops that often fail once fused."""
    blocks = function_blocks(root)
    sums = [(block, op.operands[0].owner, op) for block in blocks for op in block.ops if _is_a_sum(op)]
    return [[first, op] for block, first, op in sums if first and first.kind in _NEGATIONS and first in block.ops]


def foreseen_barriers(pairs: Sequence[list[Operation]], oracle: Oracle) -> dict[Key, str]:
    """Ask about risky pairs before a whole compile is lost to one."""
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
            likely = cures[-1].reach.producers if cures else 0
            if cure := self._guess(cures, op) or self._cure(op, sorted(_NEIGHBOURHOODS, key=lambda n: n < likely)):
                cures.append(cure)
                for other in (other for other in self._excerpts.ops if other.kind == op.kind and other not in named):
                    self._repeat(cure, other)

    def _cure(self, op: Operation, sizes: Sequence[int]) -> _Cure | None:
        """The op is fused with its producers and its users, but may need others for what they say of sizes."""

        def run(reach: _Reach) -> list[Operation]:
            return self._excerpts.in_order(self._around(op, reach))

        def probe(reach: _Reach, *more: Operation) -> Probe:
            return _probe_with(run(reach), {*self.barriers, *(place.key for place in more)})

        reaches = [_Reach(size, users) for size in sizes for users in (False, True) if users or size > _FEW]
        if (usual := reaches[0]).has_users:  # most end with the first place, so that is asked at the same time
            self._oracle.rejects_any([probe(usual), probe(usual, *_places(run(usual))[:1])], thorough=True)
        reach = self._oracle.first_rejected(reaches, probe)
        if not (reach and (rejection := self._oracle.verdict(probe(reach)))):
            return None
        near, places = self._around(op, reach), places_for_barriers(run(reach), self._oracle, self.barriers.keys())
        self.barriers |= {place.key: rejection.message for place in places}
        users = len(self._users(op, reach))
        return _Cure(reach, near, users, list(map(near.index, places)), rejection.message) if places else None

    def _guess(self, cures: Sequence[_Cure], op: Operation) -> _Cure | None:
        """The compiler has said that it fails. Among the same ops of other types, the same places are likely."""
        for cure in cures if self._may_guess else ():
            near = self._around(op, cure.reach)
            if cure.is_matched_by(near, attrgetter("kind"), 1):
                self.barriers |= cure.barriers_in(near)
                self.guessed.add(op.key)
                return replace(cure, near=near)
        return None

    def _repeat(self, cure: _Cure, op: Operation) -> None:
        """Among the same ops of the same types, it is taken to fail in the same way. With other types, we ask."""
        near = self._around(op, cure.reach)
        if cure.is_matched_by(near, attrgetter("kind", "signature"), _ENOUGH_ALIKE):
            self.barriers |= cure.barriers_in(near)
        elif cure.is_matched_by(near, attrgetter("kind"), _FEW):
            self._cure(op, [cure.reach.producers])

    def _around(self, op: Operation, reach: _Reach) -> list[Operation]:
        """The op, its users, its producers, and last what else those users read."""
        users = self._users(op, reach)
        read = [other for user in users for other in self._excerpts.nearest(user, _FEW)]
        return list(dict.fromkeys([op, *users, *self._excerpts.nearest(op, reach.producers), *read]))

    def _users(self, op: Operation, reach: _Reach) -> list[Operation]:
        """IREE fuses a chain of elementwise users, and a part of the op that ends it, such as its padding."""
        chain = [op]
        for user in self._excerpts.ops if reach.has_users else ():
            if any(value.owner is chain[-1] for value in through_lists(user.inputs())):
                chain.append(user)
                if len(chain) > _MOST_FUSED or not _may_be_elementwise(user):
                    break
        return chain[1:]


def _may_be_elementwise(op: Operation) -> bool:
    """As far as its types tell: the tensors that it reads broadcast to its one result."""
    result = op.results[0].type.shape if len(op.results) == 1 else None
    shapes = [value.type.shape for value in op.operands if value.type.shape]
    if not (result and shapes) or any(len(shape) > len(result) for shape in shapes):
        return False
    return all(size in (1, None, whole) for shape in shapes for size, whole in zip(shape[::-1], result[::-1]))


def places_for_barriers(run: list[Operation], oracle: Oracle, given: Set[Key] = frozenset()) -> list[Operation]:
    """The ops of a failing run whose results need one. The nearer to its end the better. Empty if no barrier helps."""
    places = [op for op in _places(run) if op.key not in given]

    def probe(chosen: Collection[Operation]) -> Probe:
        return _probe_with(run, given | {op.key for op in chosen})

    doubling = [places[: 1 << power] for power in range((2 * len(places) - 1).bit_length())] if places else []
    enough = oracle.first_accepted(doubling, probe)
    return without_all_that_can_go(enough or [], lambda chosen: bool(chosen) and not oracle.verdict(probe(chosen)))


def _places(run: list[Operation]) -> list[Operation]:
    _, *producers = by_distance(run[-1], set(run))
    return list(filter(_is_a_place, producers))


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
