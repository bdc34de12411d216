"""JAX's primitive test harnesses, as StableHLO."""

from __future__ import annotations

from collections import defaultdict
from functools import cache
from typing import Any

import jax
import numpy as np
from jax._src.internal_test_util import test_harnesses

from ..case import Case, Sample, Unsuitable, has_dtype

NO_FIXED_ANSWER = ("random_", "rng_", "approx_")


def ops() -> list[str]:
    return [op for op in _harnesses() if not op.startswith(NO_FIXED_ANSWER)]


def labels(op: str, dtypes: tuple[str, ...]) -> list[str]:
    return [label for label, harness in _harnesses()[op].items() if has_dtype(_dtype(harness), dtypes)]


def build(sample: Sample) -> Case:
    harness = _harnesses()[sample.op][sample.label]
    arguments = [jax.numpy.asarray(x) for x in harness.dyn_args_maker(np.random.RandomState(0))]

    def on_real_pairs(*inputs: jax.Array) -> list[jax.Array]:
        operands = [_as_complex(x) if jax.numpy.iscomplexobj(like) else x for x, like in zip(inputs, arguments)]
        return [_as_real(x) for x in jax.tree.leaves(harness.dyn_fun(*operands))]

    inputs = [_as_real(x) for x in arguments]
    traced = jax.jit(on_real_pairs, keep_unused=True).trace(*inputs)
    # Lowered for the CPU, linear algebra becomes calls into LAPACK. IREE's plugin gets the generic form.
    try:
        module = traced.lower(lowering_platforms=("iree",)).as_text()
    except NotImplementedError as error:
        raise Unsuitable("JAX lowers it only to a platform's own library") from error
    expected = traced.lower().compile()(*inputs)
    return Case(sample, module, [np.array(x) for x in inputs], [np.array(x) for x in expected])


@cache
def _harnesses() -> dict[str, dict[str, Any]]:
    by_op: dict[str, dict[str, Any]] = defaultdict(dict)
    # Sorted, so that a label means the same harness in every process.
    for harness in sorted(test_harnesses.all_harnesses, key=lambda harness: harness.fullname):
        if harness.filter("cpu"):
            group = by_op[harness.group_name]
            group[f"{len(group)}-{_dtype(harness).name}"] = harness
    return by_op


def _dtype(harness: Any) -> np.dtype:
    return np.dtype(harness.dtype)


def _as_real(x: jax.Array) -> jax.Array:
    return jax.numpy.stack([x.real, x.imag], axis=-1) if jax.numpy.iscomplexobj(x) else x


def _as_complex(pairs: jax.Array) -> jax.Array:
    return jax.lax.complex(pairs[..., 0], pairs[..., 1])
