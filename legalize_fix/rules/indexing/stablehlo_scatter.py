"""StableHLO's scatter, whose dimension numbers allow far more forms than IREE lowers."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any

from legalize_fix.rules import Step, rule
from legalize_fix.tensor import (
    Complex,
    NoteKind,
    Op,
    Results,
    Tensor,
    along,
    boolean,
    concatenate,
    flatten,
    full,
    i32,
    i64,
    iota,
    maximum,
    moveaxis,
    narrow,
    note,
    product,
    require,
    take,
    where,
)
from legalize_fix.tensor.lib.scatter import scatter
from legalize_fix.tensor.regions import bodies

_COMMUTATIVE = {f"stablehlo.{name}" for name in ("add", "multiply", "maximum", "minimum", "and", "or", "xor")}


@dataclass(frozen=True)
class _DimensionNumbers:
    update_window_dims: Sequence[int] = ()
    inserted_window_dims: Sequence[int] = ()
    input_batching_dims: Sequence[int] = ()
    scatter_indices_batching_dims: Sequence[int] = ()
    scatter_dims_to_operand_dims: Sequence[int] = ()
    index_vector_dim: int = 0


class _Rows:
    """A scatter as one of rows into a matrix. The axes that every update covers in full make up a row."""

    def __init__(self, x: Tensor, indices: Tensor, updates: Tensor, numbers: _DimensionNumbers) -> None:
        self._shape, self._numbers = x.shape, numbers
        unwindowed = {*numbers.inserted_window_dims, *numbers.input_batching_dims}
        update_axis = dict(zip((axis for axis in range(x.ndim) if axis not in unwindowed), numbers.update_window_dims))
        self._window = [updates.shape[update_axis[axis]] if axis in update_axis else 1 for axis in range(x.ndim)]
        whole = [axis for axis in update_axis if self._window[axis] == self._shape[axis]]
        self._addressed = [axis for axis in range(x.ndim) if axis not in whole]
        self._order = [*self._addressed, *whole]
        self._update_order = [
            *(axis for axis in range(updates.ndim) if axis not in numbers.update_window_dims),
            *(update_axis[axis] for axis in self._order if axis in update_axis),
        ]
        self.count, self._width = (product(self._shape[axis] for axis in axes) for axes in (self._addressed, whole))
        require(not isinstance(self.count, int) or self.count < i32.highest, "its rows cannot be numbered in 32 bits")
        self.targets = self._targets(indices)

    def _targets(self, indices: Tensor) -> Tensor:
        """The row that each row of updates goes to: one past the last, if any of its window is out of bounds."""
        numbers, vector_axis = self._numbers, self._numbers.index_vector_dim
        vectors = moveaxis(indices, vector_axis, -1) if vector_axis < indices.ndim else indices[..., None]
        vectors, points = vectors.to(i32 if indices.dtype.bits <= 32 else i64), vectors.shape[:-1]
        starts = {axis: flatten(vectors[..., i]) for i, axis in enumerate(numbers.scatter_dims_to_operand_dims)}
        fits = full([product(points)], True, boolean)
        for axis, start in starts.items():
            fits &= (start >= 0) & (start <= self._shape[axis] - self._window[axis])
        for axis, batch in zip(numbers.input_batching_dims, numbers.scatter_indices_batching_dims):
            batch -= batch > vector_axis
            starts[axis] = flatten(along(iota(points[batch], i32), batch, len(points)).broadcast_to(*points))
        corners, offsets = full(fits.shape, 0, i32), full([1], 0, i32)
        for axis in self._addressed:
            corners = corners * self._shape[axis] + starts.get(axis, 0)
            offsets = flatten(offsets[:, None] * self._shape[axis] + iota(self._window[axis], i32))
        return flatten(where(fits[:, None], corners[:, None] + offsets, self.count))

    def of_input(self, x: Tensor) -> Tensor:
        return x.transpose(*self._order).reshape(self.count, self._width)

    def of_updates(self, updates: Tensor) -> Tensor:
        return updates.transpose(*self._update_order).reshape(self.targets.size, self._width)

    def restored(self, matrix: Tensor) -> Tensor | Complex:
        x = matrix.reshape(*(self._shape[axis] for axis in self._order))
        x = x.transpose(*map(self._order.index, range(x.ndim)))
        return Complex.of(x) if x.dtype.is_complex else x


def _operands(operands: Sequence[Tensor | Complex]) -> tuple[list[Tensor], Tensor, list[Tensor]]:
    """The inputs, the indices and the updates. Complex numbers stay whole: only the region computes on them."""
    tensors, count = [x if isinstance(x, Tensor) else Tensor.of(x.value) for x in operands], len(operands) // 2
    return tensors[:count], tensors[count], tensors[count + 1 :]


@rule("stablehlo.scatter", step=Step.RESPELL)
def scatter_as_rows(
    op: Op,
    *operands: Tensor | Complex,
    scatter_dimension_numbers: dict[str, Any],
    indices_are_sorted: bool = False,
    unique_indices: bool = False,
) -> Tensor | Complex:
    """Transpose and reshape any scatter into one of whole rows into a matrix, with the same update computation.

    As in XLA, an update is dropped if any of its window is out of bounds. IREE does not check that, so such
    updates go to a spare row. A single row, as in `x.at[i].set(y)`, is selected into place.
    """
    [x, *others], indices, [updates, *_] = _operands(operands)
    require(not others, "it scatters several tensors at once")
    if x.is_empty or updates.is_empty:
        return operands[0]
    [body], rows = bodies(op), _Rows(x, indices, updates, _DimensionNumbers(**scatter_dimension_numbers))
    if not unique_indices and body.only_op not in _COMMUTATIVE:
        note("where an index repeats, the op leaves the updates' order open", NoteKind.FREEDOM, only_for_ties=True)
    matrix, new = rows.of_input(x).to(body.dtypes[0]), rows.of_updates(updates).to(body.dtypes[0])
    if rows.targets.size == 1 and not matrix.dtype.is_complex:  # IREE fails on a scatter of one row once it is fused
        [updated] = body(matrix, new.broadcast_to(*matrix.shape))
        return rows.restored(where(iota(rows.count, i32)[:, None] == rows.targets, updated, matrix))
    with_a_spare_row = concatenate([matrix, narrow(matrix, 0, 0, 1)])
    return rows.restored(narrow(body.scatter_rows(with_a_spare_row, rows.targets, new), 0, 0, rows.count))


@rule("stablehlo.scatter", step=Step.LAST_RESORT)
def scatter_as_gather(
    op: Op,
    *operands: Tensor | Complex,
    scatter_dimension_numbers: dict[str, Any],
    indices_are_sorted: bool = False,
    unique_indices: bool = False,
) -> Results:
    """Let each element gather its one update, and apply the update computation to whole tensors.

    This serves a scatter of several tensors at once, which IREE lacks. It needs `unique_indices`.
    """
    inputs, indices, updates = _operands(operands)
    require(unique_indices, "its indices may repeat, and the updates of an element would have to take turns")
    [body], rows = bodies(op), _Rows(inputs[0], indices, updates[0], _DimensionNumbers(**scatter_dimension_numbers))
    nobody, numbers = full([rows.count], -1, i32), iota(rows.targets.size, i32)
    source = scatter(nobody, rows.targets, numbers, 0, "max", mask=rows.targets < rows.count)
    old = [rows.of_input(x) for x in inputs]
    new = body(*old, *(take(rows.of_updates(each), maximum(source, 0), 0) for each in updates))
    return [rows.restored(where(source[:, None] < 0, before, after)) for before, after in zip(old, new)]
