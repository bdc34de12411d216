"""Seeded inputs for an instance: ordinary values first, and then the edges."""

from __future__ import annotations

import math
from collections.abc import Iterator
from dataclasses import dataclass
from typing import Any

import numpy as np

from legalize_fix.ir.graph import Value
from legalize_fix.verify import domains
from legalize_fix.verify.arrays import Array, ArrayType, converted, float_limits, is_float
from legalize_fix.verify.cpu import CannotRun
from legalize_fix.verify.instance import Instance

_MILD_EDGES = (0.0, -0.0, 1.0, -1.0, 0.5, -0.5, 2.0, -2.0, 3.0, -1.5, 1e-4, -1e-4)
_INTEGER_EDGES = (0, 1, -1, 2, 7, -8, 100, -100, 127, -127)
_USUAL_DYNAMIC_SIZE = 6
_ENOUGH_ELEMENTS, _MOST_REPEATS = 128, 4


@dataclass(frozen=True)
class Regime:
    """A kind of input: normal values times `scale`, of which the share `density` gives way to `edges`."""

    name: str
    scale: float = 1.0
    edges: tuple[float, ...] = ()
    density: float = 0.0


ORDINARY = Regime("ordinary values")
_SCALED = (
    Regime("small values", 1e-3),  # their variance is below a usual epsilon
    Regime("large values", 300.0),  # their squares overflow f16
    Regime("zeros", 0.0),
)
_MILD = (Regime("edge values", 2.0, _MILD_EDGES, 0.7),)
_HARSH = (
    Regime("edge values", 2.0, (*_MILD_EDGES, 100.0, -100.0, 1e4, -1e4), 0.7),
    Regime("infinities and NaN", 1.0, (math.nan, math.inf, -math.inf, 0.0), 0.3),
)


def regimes(instance: Instance) -> list[Regime]:
    """An op with few elements is run more often, so that the edges still meet each other."""
    if all(value in instance.constants for value in instance.arguments):
        return [ORDINARY]
    count = max(math.prod(size or 1 for size in value.type.shape or ()) for value in instance.arguments)
    repeats = min(_MOST_REPEATS, math.ceil(_ENOUGH_ELEMENTS / count))
    edges = _MILD if domains.is_weighted_sum(instance.op) else _HARSH
    return [*[ORDINARY] * repeats, *_SCALED, *edges * repeats]


def dynamic_sizes(instance: Instance) -> Iterator[int]:
    """The numbers to try for every `?`. One that is tied to a static size must be that size."""
    sizes = [size for value in (*instance.arguments, *instance.op.results) for size in value.type.shape or ()]
    yield _USUAL_DYNAMIC_SIZE
    if None in sizes:
        yield from sorted({size for size in (*sizes, 1, 32) if size}, reverse=True)


def draw(instance: Instance, regime: Regime, seed: int, dynamic_size: int) -> dict[Value, Array]:
    random = np.random.default_rng(seed)
    arrays = {}
    for value in instance.arguments:
        type = array_type(value)
        shape = tuple(dynamic_size if size is None else size for size in type.shape)
        if value in instance.constants:
            values = np.resize(instance.constants[value], shape)
        else:
            values = _values(regime, shape, type.dtype, random)
            if values.size:
                operand = domains.Operand(instance.op, value, type.dtype, dynamic_size, random)
                values = domains.made_valid(values, operand)
            if is_float(type.dtype):  # hardware may take a subnormal for zero, or not
                values = np.where(np.abs(values) < float(float_limits(type.dtype).tiny), 0, values)
        arrays[value] = converted(values, type.dtype)
    return arrays


def array_type(value: Value) -> ArrayType:
    try:
        return ArrayType.parse(value.type.text)
    except ValueError as error:
        raise CannotRun(str(error)) from None


def _values(regime: Regime, shape: tuple[int, ...], dtype: np.dtype[Any], random: np.random.Generator) -> Array:
    if dtype.kind == "b":
        return np.asarray(random.random(shape) < (0.5 if regime.scale else 0))
    if dtype.kind == "c":
        real, imaginary = (_values(regime, shape, np.dtype(float), random) for _ in range(2))
        return np.asarray(real + 1j * imaginary)
    values: Array
    if is_float(dtype):
        values, edges = random.normal(size=shape) * regime.scale + 0.0, regime.edges
    else:
        values, edges = random.integers(-9, 10, shape) * bool(regime.scale), _INTEGER_EDGES
    if regime.density:
        values = np.where(random.random(shape) < regime.density, random.choice(edges, shape), values)
    return np.asarray(np.abs(values) if dtype.kind == "u" else values)
