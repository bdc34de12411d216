"""The diagonals and triangles of matrices. To read or write a diagonal, its two axes must be static."""

from __future__ import annotations

from legalize_fix.rules import rule
from legalize_fix.rules.spellings import stem
from legalize_fix.tensor import Op, Size, Tensor, flatten, sum
from legalize_fix.tensor.lib.rearrange import diagonal, diagonal_matrix, moveaxes, triangle, with_diagonal

_LAST_TWO = (-2, -1)


@rule("torch.aten.diagonal", "torch.aten.diagonal_copy", "torch.aten.linalg_diagonal")
def diagonal_as_slice(x: Tensor, offset: int, first: int, second: int) -> Tensor:
    """Flatten the two axes, and take a slice whose step is one more than a row."""
    return diagonal(moveaxes(x, (first, second), _LAST_TWO), offset)


@rule("torch.aten.trace")
def sum_of_diagonal(x: Tensor) -> Tensor:
    """Slice out the diagonal, and add it up."""
    return sum(diagonal(x))


@rule("torch.aten.diag_embed")
def embed_diagonal(x: Tensor, offset: int, first: int, second: int) -> Tensor:
    """Select the values on the diagonal and zero elsewhere. A product with the identity would spread NaN."""
    return moveaxes(diagonal_matrix(x, offset), _LAST_TWO, (first, second))


@rule("torch.aten.diagflat")
def embed_flat_diagonal(x: Tensor, offset: int = 0) -> Tensor:
    """Flatten, then select the values on the diagonal and zero elsewhere."""
    return diagonal_matrix(flatten(x), offset)


@rule("torch.aten.diag")
def to_or_from_diagonal(x: Tensor, offset: int = 0) -> Tensor:
    """Put a vector on the diagonal of a matrix of zeros, or slice out the diagonal of a matrix."""
    return diagonal_matrix(x, offset) if x.ndim == 1 else diagonal(x, offset)


@rule("torch.aten.diagonal_scatter")
def replace_diagonal(x: Tensor, values: Tensor, offset: int, first: int, second: int) -> Tensor:
    """Select the new values on the diagonal, and the old ones elsewhere."""
    matrices = moveaxes(x, (first, second), _LAST_TWO)
    return moveaxes(with_diagonal(matrices, values, offset), _LAST_TWO, (first, second))


@rule("torch.aten.tril", "torch.aten.triu")
def keep_triangle(op: Op, x: Tensor, offset: Size = 0) -> Tensor:
    """Select by the number of each element's diagonal."""
    return triangle(x, offset, upper=stem(op.name) == "triu")
