"""Cure a run of ops that fail together, with barriers or else with a rewrite. Only that run is compiled."""

from __future__ import annotations

from collections.abc import Sequence, Set
from dataclasses import replace

from legalize_fix.driver.isolation.search import Search
from legalize_fix.driver.knowledge import Knowledge
from legalize_fix.ir.graph import Key, Operation
from legalize_fix.ir.traits import is_a_model, tensor_blocks
from legalize_fix.passes.fusion_barrier import barrier_places, probe_with_barriers, risky_pairs
from legalize_fix.support.minimize import minimize
from legalize_fix.targets.probes.excerpts import Excerpts
from legalize_fix.targets.rejection import Rejection
from legalize_fix.verify.objections import Objections


def barriers_in_risky_pairs(search: Search) -> dict[Key, str]:
    pairs = risky_pairs(search.root) if search.may_add_barriers and is_a_model(search.root) else []
    probes = {pair[0].key: probe_with_barriers(pair, set()) for pair in pairs}
    search.legality.ask(probes.values(), thorough=True)
    rejections = {key: search.legality.verdicts.get(probe) for key, probe in probes.items()}
    return {key: each.message for key, each in rejections.items() if each and each.is_typical_of_fusion}


def places_for_barriers(run: list[Operation], search: Search, given: Set[Key] = frozenset()) -> list[Operation]:
    """Return the ops of a failing run whose results need a barrier, as near to its end as can be. None may help."""
    places = [op for op in barrier_places(run) if op.key not in given] if search.may_add_barriers else []

    def cures(chosen: Sequence[Operation]) -> bool:
        return bool(chosen) and not search.ask(probe_with_barriers(run, given | {op.key for op in chosen}))

    doubling = (places[: 1 << power] for power in range((2 * len(places)).bit_length()))
    return minimize(next(filter(cures, doubling), []), cures)


def by_rewriting(runs: Sequence[list[Operation]], rejection: Rejection, search: Search) -> Knowledge | None:
    """Mark the first or the last op of some like runs illegal. If neither's rewrite helps, the first is blamed."""
    run, ends, blamed = runs[0], [0], None
    if len(run) > 1:
        ends.append(-1)
        lines = " and ".join(f"line {line}" for line in sorted({run[0].line, run[-1].line}))
        rejection = replace(rejection, message=f"{rejection.message} (only with {lines} together)")
    for end in (end for end in ends if run[end].key not in search.knowledge.illegal):
        knowledge, is_cured = _try_each_rule(run, [each[end].key for each in runs], rejection, search)
        if is_cured:
            return knowledge
        blamed = blamed or knowledge
    return blamed


def _try_each_rule(run: list[Operation], keys: list[Key], why: Rejection, search: Search) -> tuple[Knowledge, bool]:
    """Rewrite the ops of these keys, and rule out each rewrite after which the run fails in the same way."""
    knowledge = search.knowledge.with_illegal(dict.fromkeys(keys, why))
    origins = {op.key[0] for op in run}
    while True:
        *_, (plan, knowledge) = search.converter.plans(search.root, knowledge)
        rewrites = [each for top in plan.rewrites for each in top.walk() if keys[0][: len(each.op.key)] == each.op.key]
        if not rewrites:
            return knowledge, False
        blocks = [each for each in tensor_blocks(plan.root) if any(op.key[0] in origins for op in each.ops)]
        outermost = Excerpts(blocks[-1], plan.failed_ops).ops if blocks else []
        rewritten = [op for op in outermost if op.key[0] in origins]
        again = rewritten and search.ask(probe_with_barriers(rewritten, knowledge.barriers.keys()))
        if not (again and why.message.startswith(again.message)):
            return knowledge, True
        last = rewrites[-1]
        ruled_out = {(key[: len(last.op.key)], last.rule.name): "the compiler fails on that too" for key in keys}
        knowledge = replace(knowledge, objections=knowledge.objections | Objections(rules=ruled_out))
