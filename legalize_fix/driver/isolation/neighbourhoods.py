"""Compile each op that the compiler named with the ops that it may be fused with, and cure those that fail."""

from __future__ import annotations

from bisect import bisect_left
from collections.abc import Callable, Collection, Sequence
from contextlib import suppress
from dataclasses import dataclass
from functools import partial
from itertools import compress
from operator import attrgetter

from legalize_fix.driver.isolation.cures import by_rewriting, places_for_barriers
from legalize_fix.driver.isolation.search import BudgetSpent, Search
from legalize_fix.driver.knowledge import Knowledge
from legalize_fix.ir.graph import Key, Operation
from legalize_fix.ir.traits import bodies
from legalize_fix.passes.fusion_barrier import barrier_places, probe_with_barriers
from legalize_fix.targets.probes.excerpts import Excerpts
from legalize_fix.targets.probes.probe import Probe

_FEW = 8  # ops
_NEIGHBOURHOODS = (_FEW, 32, 128)
_ENOUGH_ALIKE = 32  # ops; further away, the first layer differs from the others

Reach = tuple[int, bool]  # how many producers an excerpt holds, and whether it holds the users


def near_named_ops(named: Collection[Operation], search: Search) -> Knowledge | None:
    """The same ops in other layers are cured too: the compiler names only the first few that fail."""
    barriers: dict[Key, str] = {}
    blocks = [_Neighbourhoods(Excerpts(block), search, barriers) for block in search.blocks]
    with suppress(BudgetSpent):
        for block in blocks:
            block.separate({op.line: op for op in block.excerpts.ops if op in named and not bodies(op)}.values())
    return search.knowledge.with_barriers(barriers) or next(filter(None, (each.rewrite() for each in blocks)), None)


@dataclass(frozen=True)
class _Cure:
    reach: Reach
    near: list[Operation]  # the op that failed and those that it needed for that, the nearest first
    users: int  # among those
    places: list[int]  # in `near`
    message: str

    def fits(self, near: list[Operation], trait: Callable[[Operation], object], producers: int) -> bool:
        """Tell whether other ops are like these: the users, so many producers, and as far as the barriers stand."""
        count = max(self.users + producers, max(self.places) + 1)
        return list(map(trait, near[:count])) == list(map(trait, self.near[:count]))

    def barriers_in(self, near: list[Operation]) -> dict[Key, str]:
        return {near[place].key: self.message for place in self.places}


class _Neighbourhoods:
    """Those of one block. Each excerpt is compiled with the barriers that were found before."""

    def __init__(self, excerpts: Excerpts, search: Search, barriers: dict[Key, str]) -> None:
        self.excerpts, self._search, self._barriers = excerpts, search, barriers
        self._uncured: tuple[Operation, Reach] | None = None

    def separate(self, named: Collection[Operation]) -> None:
        cures = list[_Cure]()
        for op in named:
            likely = cures[-1].reach[0] if cures else 0
            if self._uncured or self._copy(cures, op):
                continue
            if cure := self._cure(op, sorted(_NEIGHBOURHOODS, key=lambda size: size < likely)):
                cures.append(cure)
                for other in (other for other in self._like(op) if other not in named):
                    # Among ops of the same types, it is taken to fail in the same way. With other types, we ask.
                    near = self._around(other, cure.reach)
                    if cure.fits(near, attrgetter("kind", "signature"), _ENOUGH_ALIKE):
                        self._barriers |= cure.barriers_in(near)
                    elif cure.fits(near, attrgetter("kind"), _FEW):
                        self._cure(other, [cure.reach[0]])

    def rewrite(self) -> Knowledge | None:
        """Where no barrier helps, suspect the named op, and the furthest one that its failure needs."""
        if not self._uncured:
            return None
        (op, reach), search = self._uncured, self._search
        near = self._around(op, reach)
        count = 1 + bisect_left(range(1, len(near)), True, key=lambda n: any(search.ask(self._probe(near[:n]))))
        if search.rejects_any([op, near[count - 1]]):
            return search.knowledge
        runs = [self._around(each, reach)[:count] for each in dict.fromkeys([op, *self._like(op)])]
        runs = [run for run in runs if [each.kind for each in run] == [each.kind for each in near[:count]]]
        rejection, *_ = rejections = search.ask(*map(self._probe, runs))
        return by_rewriting(list(compress(runs, rejections)), rejection, search) if rejection else None

    def _cure(self, op: Operation, sizes: Sequence[int]) -> _Cure | None:
        """The op is fused with its producers and its users, but may need others for what they say of sizes."""
        search, nearby = self._search, partial(self._around, op)
        reaches = [(size, has_users) for size in sizes for has_users in (False, True) if has_users or size > _FEW]
        if reaches[0][1] and search.may_add_barriers:  # most end with the first place, so that is asked at once
            near = nearby(reaches[0])
            search.ask(self._probe(near), self._probe(near, barrier_places(self.excerpts.in_order(near))[:1]))
        for reach, rejection in search.in_turn(reaches, lambda reach: self._probe(nearby(reach))):
            if rejection:
                search.remember(run := self.excerpts.in_order(near := nearby(reach)), rejection)
                if not (places := places_for_barriers(run, search, self._barriers.keys())):
                    self._uncured = op, reach
                    return None
                self._barriers |= {place.key: rejection.message for place in places}
                users = len(self.excerpts.fusable_users(op)) * reach[1]
                return _Cure(reach, near, users, list(map(near.index, places)), rejection.message)
        return None

    def _copy(self, cures: Sequence[_Cure], op: Operation) -> bool:
        """The compiler has said that the op fails. Among the same ops of other types, the same places are likely."""
        for cure in cures:
            near = self._around(op, cure.reach)
            places = [near[place] for place in cure.places] if cure.fits(near, attrgetter("kind"), 1) else []
            if places and not any(self._search.ask(self._probe(near, places))):
                self._barriers |= cure.barriers_in(near)
                return True
        return False

    def _like(self, op: Operation) -> list[Operation]:
        return [other for other in self.excerpts.ops if other.kind == op.kind]

    def _probe(self, ops: Collection[Operation], places: Collection[Operation] = ()) -> Probe:
        return probe_with_barriers(self.excerpts.in_order(ops), {*self._barriers, *(op.key for op in places)})

    def _around(self, op: Operation, reach: Reach) -> list[Operation]:
        """Return the op, its users, its producers, and last what else those users read."""
        users = self.excerpts.fusable_users(op) if reach[1] else []
        read = [other for user in users for other in self.excerpts.nearest(user, _FEW)]
        return list(dict.fromkeys([op, *users, *self.excerpts.nearest(op, reach[0]), *read]))
