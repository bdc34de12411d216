"""The elementwise primitives in `arith` and `math`, on scalars, vectors and tensors alike."""

from __future__ import annotations

from collections.abc import Callable, Sequence

from legalize_fix.ir.graph import Operation, Value
from legalize_fix.ir.numbers import format_number
from legalize_fix.ir.printer import FLOAT_PREDICATES, INTEGER_PREDICATES
from legalize_fix.ir.types import DType, Type, f32, parse_type, shaped
from legalize_fix.tensor.emitters.base import Emitter, dtype_of
from legalize_fix.tensor.sizes import Dim, Measured, Shape, Size, declared

_FLOAT_OPS = {
    **{name: f"arith.{name}f" for name in ("add", "sub", "mul", "div", "neg")},
    **{name: f"math.{name}" for name in ("exp", "log", "sqrt", "rsqrt", "tanh", "sin", "cos", "erf", "floor", "ceil")},
    "exact_div": "arith.divf",
    "abs": "math.absf",
    "pow": "math.powf",
    "round": "math.roundeven",
}
_INTEGER_OPS = {
    **{name: f"arith.{name}i" for name in ("add", "sub", "mul", "and", "or", "xor")},
    "abs": "math.absi",
    "quotient": "arith.divsi",
    "left_shift": "arith.shli",
    "right_shift": "arith.shrsi",
}
_COMPARISONS = ("eq", "ne", "lt", "le", "gt", "ge")


class ArithEmitter(Emitter):
    def type(self, shape: Sequence[Size | None], dtype: DType) -> Type:
        """These dialects do not broadcast, so a new value is shaped like one that the op already has."""
        for value in (*self.replaced.results, *self.replaced.operands):
            if value.type.dtype and value.type.shape == declared(shape):
                return value.type.with_dtype(dtype)
        return super().type(shape, dtype)

    def literal(self, elements: str, shape: Shape, dtype: DType) -> Value:
        return self._constant(elements, self.type(shape, dtype))

    def _constant(self, elements: str, type: Type) -> Value:
        if type.container != "scalar":
            elements = f"dense<{elements}>"
        return self.op("arith.constant", [], type, {"value": elements if type.text == "i1" else f"{elements} : {type}"})

    def full(self, shape: Shape, number: float, dtype: DType) -> Value:
        self._require_in_range(number, dtype)
        type = self.type(shape, dtype)
        if type.is_static or type.container == "vector":
            return self._constant(format_number(number, dtype), type)
        scalar = self._constant(format_number(number, dtype), shaped("scalar", (), dtype))
        return self._elementwise_loop([], shape, dtype, lambda: scalar)

    def _elementwise_loop(
        self, operands: Sequence[Value], shape: Shape, dtype: DType, compute: Callable[..., Value]
    ) -> Value:
        """For tensors of dynamic size, which `arith` can neither make nor choose between."""
        type, axes = self.type(shape, dtype), ", ".join(f"d{axis}" for axis in range(len(shape)))
        blank = self.op("tensor.empty", [self._size(size) for size in shape if isinstance(size, Dim)], type)
        with self.inside([shaped("scalar", (), dtype_of(value)) for value in (*operands, blank)]) as body:
            self.add(Operation("linalg.yield", [compute(*body.arguments[:-1])]), [])
        attributes = {
            "indexing_maps": f"[{', '.join([f'affine_map<({axes}) -> ({axes})>'] * (len(operands) + 1))}]",
            "iterator_types": f"[{', '.join(['#linalg.iterator_type<parallel>'] * len(shape))}]",
            "operandSegmentSizes": f"array<i32: {len(operands)}, 1>",
        }
        return self.op("linalg.generic", [*operands, blank], type, attributes, body)

    def _size(self, size: Dim) -> Value:
        if not isinstance(size, Measured):
            self._lacks("a computed size")
        index = parse_type("index")
        return self.op("tensor.dim", [size.value, self._constant(str(size.axis), index)], index)

    def elementwise(self, name: str, operands: Sequence[Value], shape: Shape, dtype: DType) -> Value:
        type, is_float = self.type(shape, dtype), dtype_of(operands[-1]).is_float
        if name == "where" and type.container == "tensor" and not type.is_static:
            return self._elementwise_loop(operands, shape, dtype, lambda *x: self.op("arith.select", x, x[1].type))
        if name == "where":
            return self.op("arith.select", operands, type)
        if name == "not":
            return self.op("arith.xori", [*operands, self.full(shape, -1, dtype)], type)
        if name in _COMPARISONS:
            if is_float:
                predicate = FLOAT_PREDICATES.index("une" if name == "ne" else f"o{name}")
            else:
                predicate = INTEGER_PREDICATES.index(name if name in ("eq", "ne") else f"s{name}")
            return self.op(f"arith.cmp{'f' if is_float else 'i'}", operands, type, {"predicate": f"{predicate} : i64"})
        return self.op((_FLOAT_OPS if is_float else _INTEGER_OPS).get(name) or self._lacks(name), operands, type)

    def cast(self, x: Value, dtype: DType) -> Value:
        source = dtype_of(x)
        sign = "s" if source.kind == "int" else "u"
        if source.is_float and dtype.is_float:
            if source.bits == dtype.bits:  # bf16 and f16: neither holds the other
                return self.cast(self.cast(x, f32), dtype)
            name = "extf" if dtype.bits > source.bits else "truncf"
        elif source.is_float or dtype.is_float:
            name = "fptosi" if source.is_float else f"{sign}itofp"
        else:
            name = f"ext{sign}i" if dtype.bits > source.bits else "trunci"
        return self.op(f"arith.{name}", [x], x.type.with_dtype(dtype))
