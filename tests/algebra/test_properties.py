"""Seeded random expressions mean what NumPy means: broadcasting, promotion, and dynamic and empty sizes.

Each seed draws many expressions over one set of inputs, and they share one compilation.
"""

from dataclasses import dataclass

import numpy as np
import pytest

from legalize_fix import tensor as t
from tests.algebra.evaluate import evaluate
from tests.harness import assert_close

DYNAMIC = 5  # a size that no draw makes by chance, so it can be declared `?` wherever it occurs
DTYPES = {"bool": t.boolean, "int8": t.i8, "int32": t.i32, "int64": t.i64, "float16": t.f16, "float32": t.f32}
EXPRESSIONS, DEPTH = 14, 3


@dataclass(frozen=True)
class Expression:
    text: str
    ours: object  # a function of the inputs, as tensors
    value: np.ndarray


def promoted(*arrays):
    """PyTorch's rule, which the algebra follows: the highest kind wins, and then its widest type."""
    return max((x.dtype for x in arrays), key=lambda dtype: ("bif".index(dtype.kind), dtype.itemsize))


def applied(name, function, *operands, numpy=None):
    """`function` takes the library first. NumPy gets its operands promoted already."""
    values = [each.value for each in operands]
    value = numpy(*values) if numpy else function(np, *(x.astype(promoted(*values)) for x in values))
    text = f"{name}({', '.join(each.text for each in operands)})"
    return Expression(text, lambda xs: function(t, *(each.ours(xs) for each in operands)), np.asarray(value))


class Draw:
    """Values are small whole numbers, so that every type computes exactly and any difference is a bug."""

    def __init__(self, seed, shapes, structural):
        self.random = np.random.default_rng(seed)
        dtypes = self.random.permutation(np.resize(list(DTYPES), len(shapes)))
        self.inputs = [np.asarray(self.random.integers(-2, 3, shape)).astype(d) for shape, d in zip(shapes, dtypes)]
        self.steps = [self.arithmetic, self.arithmetic, self.comparison, self.selection, self.cast, self.with_number]
        self.steps += [self.reduction, self.reduction, self.transposition, self.joining, self.product] * structural

    def pick(self, options):
        return options[self.random.integers(len(options))]

    def expression(self, depth):
        if depth == 0:
            n = self.random.integers(len(self.inputs))
            return Expression(f"{self.inputs[n].dtype}{list(self.inputs[n].shape)}", lambda xs: xs[n], self.inputs[n])
        while True:
            try:
                drawn = self.pick(self.steps)(lambda: self.expression(self.random.integers(depth)))
            except ValueError:  # shapes that do not fit, or a step that these types do not have
                continue
            if np.abs(drawn.value.astype(float)).max(initial=0) < 60:
                return drawn

    def number(self, operand):
        if (x := operand()).value.dtype == bool:
            raise ValueError
        return x

    def axis(self, x):
        return int(self.random.integers(-x.value.ndim, x.value.ndim))

    def arithmetic(self, operand):
        functions = {
            "add": lambda _, x, y: x + y,
            "sub": lambda _, x, y: x - y,
            "mul": lambda _, x, y: x * y,
            "maximum": lambda m, x, y: m.maximum(x, y),
            "minimum": lambda m, x, y: m.minimum(x, y),
        }
        return applied(*self.pick(list(functions.items())), self.number(operand), operand())

    def comparison(self, operand):
        functions = {"lt": lambda _, x, y: x < y, "ge": lambda _, x, y: x >= y, "eq": lambda _, x, y: x == y}
        return applied(*self.pick(list(functions.items())), self.number(operand), operand())

    def selection(self, operand):
        def numpy(condition, x, y):
            return np.where(condition > 0, x, y).astype(promoted(x, y))

        return applied("where", lambda m, c, x, y: m.where(c > 0, x, y), *map(self.number, [operand] * 3), numpy=numpy)

    def cast(self, operand):
        name = self.pick(list(DTYPES))
        return applied(name, lambda _, x: x.to(DTYPES[name]), operand(), numpy=lambda x: x.astype(name))

    def with_number(self, operand):
        """A Python number has a kind and no width."""
        number = self.pick([2, -1.0])

        def numpy(x):
            return (number - x).astype(x.dtype if x.dtype.kind == "f" or isinstance(number, int) else np.float32)

        return applied(f"{number} minus", lambda _, x: number - x, self.number(operand), numpy=numpy)

    def reduction(self, operand):
        x, name, keepdims = self.number(operand), self.pick(["sum", "amax", "amin"]), self.pick([True, False])
        axis = self.axis(x)

        return applied(f"{name}[{axis}]", lambda m, x: getattr(m, name)(x, axis, keepdims=keepdims), x)

    def transposition(self, operand):
        x = operand()
        first, second = self.axis(x), self.axis(x)
        return applied(f"swapaxes[{first}, {second}]", lambda m, x: m.swapaxes(x, first, second), x)

    def joining(self, operand):
        x, y = operand(), operand()
        axis = self.axis(x)
        return applied(f"concatenate[{axis}]", lambda m, x, y: m.concatenate([x, y], axis), x, y)

    def product(self, operand):
        x, y = (applied("float32", lambda _, x: x.to(t.f32), operand(), numpy=np.float32) for _ in range(2))
        return applied("matmul", lambda _, x, y: x @ y.mT, x, y, numpy=lambda x, y: x @ y.swapaxes(-1, -2))


def shapes_around(size):
    return [(2, size, 3), (size, 3), (size, 1), (2, 1, 1), (3,), (), (1, size, 3), (2, 1, 3)]


SIZES = {"static": shapes_around(4), "dynamic": shapes_around(DYNAMIC), "empty": shapes_around(0)}


def holds(draw, route):
    expressions = [draw.expression(DEPTH) for _ in range(EXPRESSIONS)]
    returned = [each for each in expressions if each.value.size]

    def everything(*tensors):
        results = [each.ours(tensors) for each in expressions]
        for each, result in zip(expressions, results):
            assert result.dtype == DTYPES[each.value.dtype.name], each.text
            assert t.agree(result.shape, each.value.shape), each.text
        return [result for each, result in zip(expressions, results) if each.value.size]

    for each, got in zip(returned, evaluate(everything, draw.inputs, route, dynamic=[DYNAMIC]), strict=True):
        assert_close(got, each.value, each.text)


@pytest.mark.parametrize("seed", range(2))
@pytest.mark.parametrize("sizes", SIZES)
@pytest.mark.parametrize("route", ["torch", "stablehlo"])
def test_expressions(route, sizes, seed):
    holds(Draw([seed, *sizes.encode(), *route.encode()], SIZES[sizes], structural=True), route)


@pytest.mark.parametrize("seed", range(2))
def test_elementwise_expressions_in_arith(seed):
    """This emitter stands in for elementwise ops only, whose operands have one shape."""
    holds(Draw(seed, [(2, 3)] * len(DTYPES), structural=False), "arith")
