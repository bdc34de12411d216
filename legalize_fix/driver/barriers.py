"""Find the fewest barriers that let ops compile which fail once IREE has fused them."""

from __future__ import annotations

from collections.abc import Callable, Collection, Sequence
from dataclasses import dataclass
from itertools import takewhile

from legalize_fix.driver.bisection import Excerpts, by_distance, without_all_that_can_go
from legalize_fix.driver.oracle import Oracle
from legalize_fix.ir.graph import Key, Operation
from legalize_fix.passes.base import Prepared
from legalize_fix.passes.fusion_barrier import FusionBarrier, can_take_a_barrier
from legalize_fix.targets.excerpt import Cutter
from legalize_fix.targets.probe import Probe

_MOST_SHAPE_ELEMENTS = 8
_NEIGHBOURHOODS = (8, 32, 128)  # ops
_ENOUGH_ALIKE = 32  # ops; further away, the first layer differs from the others


@dataclass(frozen=True)
class _Cure:
    near: list[Operation]  # the op that failed and the producers that it needed for that, the nearest first
    places: list[int]  # in `near`
    message: str


def barriers_near(named: Sequence[Operation], excerpts: Excerpts, oracle: Oracle) -> dict[Key, str]:
    """For the dispatches that the compiler named, and for the same ops in other layers.

    It names only the first few that fail, and each further one would cost a whole compile.
    """
    cures: list[_Cure] = []
    for op in named:
        likely = len(cures[-1].near) if cures else 0
        sizes = sorted(_NEIGHBOURHOODS, key=lambda size: size < likely)
        cures += filter(None, [_cure(op, sizes, excerpts, oracle)])

    kinds = {cure.near[0].kind for cure in cures}
    copied = [_like_one_of(cures, op, excerpts, oracle) for op in excerpts.ops if op.kind in kinds and op not in named]
    return {cure.near[place].key: cure.message for cure in (*cures, *filter(None, copied)) for place in cure.places}


def _cure(op: Operation, sizes: Sequence[int], excerpts: Excerpts, oracle: Oracle) -> _Cure | None:
    """The op is fused with its producers and its first user, but may need others for what they say of its sizes."""
    first_user = [user for user in excerpts.ops if any(value.owner is op for value in user.inputs())][:1]
    runs = [excerpts.leading_to(op, size) + last for size in sizes for last in ([], first_user)]
    run = oracle.first_rejected(runs, excerpts.probe)
    if not (run and (rejection := excerpts.rejection(run)) and (places := places_for_barriers(run, oracle))):
        return None
    near = excerpts.nearest(op, run.index(op) + 1)
    return _Cure(near, [near.index(place) for place in places], rejection.message)


def _like_one_of(cures: list[_Cure], op: Operation, excerpts: Excerpts, oracle: Oracle) -> _Cure | None:
    """With the same types, the op is taken to fail in the same way. With others, the compiler is asked."""
    near = excerpts.nearest(op, max(len(cure.near) for cure in cures))

    def in_common(cure: _Cure, trait: Callable[[Operation], object]) -> int:
        return len(list(takewhile(bool, (trait(ours) == trait(its) for ours, its in zip(near, cure.near)))))

    closest = max(cures, key=lambda cure: in_common(cure, _kind_and_types))
    needed = max(min(len(closest.near), _ENOUGH_ALIKE), max(closest.places) + 1)
    if in_common(closest, _kind_and_types) >= needed:
        return _Cure(near, closest.places, closest.message)
    similar = (cure for cure in cures if in_common(cure, _kind) >= min(len(cure.near), _NEIGHBOURHOODS[0]))
    return next((_cure(op, [len(cure.near)], excerpts, oracle) for cure in similar), None)


def _kind(op: Operation) -> str:
    return op.kind


def _kind_and_types(op: Operation) -> tuple[str, str]:
    return op.kind, op.signature


def places_for_barriers(run: list[Operation], oracle: Oracle) -> list[Operation]:
    """The ops of a failing run whose results need one. The nearer to its end the better. Empty if no barrier helps."""
    _, *producers = by_distance(run[-1], set(run))
    places = list(filter(_is_a_place, producers))

    def probe(chosen: Collection[Operation]) -> Probe:
        return _probe_with(run, {op.key for op in chosen})

    doubling = [places[: 1 << power] for power in range((2 * len(places) - 1).bit_length())] if places else []
    enough = oracle.first_accepted(doubling, probe)
    return without_all_that_can_go(enough or [], lambda chosen: bool(chosen) and not oracle.verdict(probe(chosen)))


def _is_a_place(op: Operation) -> bool:
    """Not in shape arithmetic, which must stay where the compiler can fold it."""
    is_data = any(can_take_a_barrier(value) and value.type.count > _MOST_SHAPE_ELEMENTS for value in op.results)
    return is_data and FusionBarrier.name not in op.key


def _probe_with(run: list[Operation], barriers: set[Key]) -> Probe:
    [*_, root] = run[0].ancestors()
    separated = FusionBarrier(dict.fromkeys(barriers, "")).run(Prepared(root)).root
    keys = {op.key for op in run}
    block = next(block for op in separated.walk() for block in op.blocks if any(x.key in keys for x in block.ops))
    ops = [op for op in block.ops if op.key in keys or (op.key[:-2] in barriers and op.key[-2] == FusionBarrier.name)]
    return Cutter(()).run_of(ops, block)
