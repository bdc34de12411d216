"""Compile each op that the compiler named with the ops that it may be fused with, and cure those that fail."""

from __future__ import annotations

from collections.abc import Callable, Collection, Sequence
from contextlib import suppress
from dataclasses import dataclass
from operator import attrgetter

from legalize_fix.driver.isolation.cures import by_rewriting, places_for_barriers
from legalize_fix.driver.isolation.search import BudgetSpent, Search
from legalize_fix.driver.knowledge import Knowledge
from legalize_fix.ir.graph import Key, Operation
from legalize_fix.ir.traits import bodies
from legalize_fix.support.minimize import shortest_failing_start
from legalize_fix.targets.probes.excerpts import Excerpts
from legalize_fix.targets.rejection import Rejection

_FEW = 8  # ops
_NEIGHBOURHOODS = (_FEW, 32, 128)
_ENOUGH_ALIKE = 32  # ops; further away, the first layer differs from the others

Reach = tuple[int, bool]  # how many producers an excerpt holds, and whether it holds the users


def near_named_ops(named: Collection[Operation], search: Search) -> Knowledge | None:
    """The same ops in other layers are cured too: the compiler names only the first few that fail."""
    barriers, rewritten = dict[Key, str](), None
    with suppress(BudgetSpent):
        for block in (_Neighbourhoods(Excerpts(each), search, barriers) for each in search.blocks):
            block.separate({op.line: op for op in block.excerpts.ops if op in named and not bodies(op)}.values())
            rewritten = rewritten or block.rewrite()
    return (rewritten or search.knowledge).with_barriers(barriers) or rewritten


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
            sizes = sorted(_NEIGHBOURHOODS, key=lambda size: size < likely)
            if not self._copy(cures, op) and (cure := self._cure(op, sizes)):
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
        run = shortest_failing_start(self._around(op, reach), self._fails)
        if search.rejects_any([op, run[-1]]):
            return search.knowledge
        others = (self._around(other, reach)[: len(run)] for other in self._like(op))
        alike = (each for each in others if [x.kind for x in each] == [x.kind for x in run])
        runs = [run, *filter(self._fails, alike)]
        return by_rewriting(runs, rejection, search) if (rejection := self._fails(run)) else None

    def _cure(self, op: Operation, sizes: Sequence[int]) -> _Cure | None:
        """The op is fused with its producers and its users, but may need others for what they say of sizes."""
        for reach in ((size, users) for size in sizes for users in (False, True) if users or size > _FEW):
            if rejection := self._fails(near := self._around(op, reach)):
                places = places_for_barriers(self.excerpts.in_order(near), self._search, self._barriers.keys())
                if not places:
                    if rejection == self._search.failed.rejection:  # or it fails only for want of its context
                        self._uncured = self._uncured or (op, reach)
                    return None
                self._barriers |= {place.key: rejection.message for place in places}
                users = len(self.excerpts.fusable_users(op)) * reach[1]
                return _Cure(reach, near, users, list(map(near.index, places)), rejection.message)
        return None

    def _copy(self, cures: Sequence[_Cure], op: Operation) -> bool:
        """The compiler has said that the op fails. Among the same ops of other types, the same places are likely."""
        for cure in cures:
            near = self._around(op, cure.reach)
            if cure.fits(near, attrgetter("kind"), 1) and not self._fails(near, cure.barriers_in(near)):
                self._barriers |= cure.barriers_in(near)
                return True
        return False

    def _fails(self, ops: list[Operation], more_barriers: Collection[Key] = ()) -> Rejection | None:
        return self._search.fails(ops, self.excerpts, {*self._barriers, *more_barriers})

    def _like(self, op: Operation) -> list[Operation]:
        return [other for other in self.excerpts.ops if other.kind == op.kind and other is not op]

    def _around(self, op: Operation, reach: Reach) -> list[Operation]:
        """Return the op, its users, its producers, and last what else those users read."""
        users = self.excerpts.fusable_users(op) if reach[1] else []
        read = [other for user in users for other in self.excerpts.nearest(user, _FEW)]
        return list(dict.fromkeys([op, *users, *self.excerpts.nearest(op, reach[0]), *read]))
