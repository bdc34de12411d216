"""Loops give the same numbers as an op and unrolled."""

import numpy as np
import pytest

from legalize_fix.tensor import Decline, boolean, f32, full
from legalize_fix.tensor.loops import element, loop, stacking_loop
from tests.algebra.evaluate import evaluate, module

ROWS = np.arange(15, dtype=np.float32).reshape(5, 3)


def running_sums(x):
    def add_row(step, total, is_odd, previous):
        row = element(x, step)
        return [total + row, ~is_odd, total], [total + row, step]

    zeros = full(x.shape[1:], 0, f32)
    state, stacks = stacking_loop(x.shape[0], add_row, zeros, full((), False, boolean), zeros)
    return [*state, *stacks]


@pytest.mark.parametrize(
    ("route", "dynamic", "has_loops"),
    [
        ("torch", (), True),
        ("torch", (5,), True),
        ("torch-linalg", (), True),
        ("stablehlo", (), True),
        ("torch-tosa", (), False),
    ],
)
def test_carries_and_stacks(route, dynamic, has_loops):
    results = evaluate(running_sums, [ROWS], route, dynamic, has_loops)
    expected = [ROWS.sum(0), True, ROWS[:-1].sum(0), ROWS.cumsum(0), np.arange(5)]
    for result, wanted in zip(results, expected, strict=True):
        np.testing.assert_array_equal(result, wanted)


def test_nested_loops():
    def doubled(x):
        return loop(3, lambda _, y: loop(2, lambda _, z: [z + z], y), x)

    np.testing.assert_array_equal(evaluate(doubled, [ROWS], "torch")[0], ROWS * 64)


def test_unrolling_has_a_limit():
    with pytest.raises(Decline, match="unroll to more than"):
        module(lambda x: loop(100_000, lambda _, y: [y * y], x), [ROWS], "torch", has_loops=False)
