"""Splitting a tensor into a list, and joining a list into a tensor."""

from __future__ import annotations

from collections.abc import Sequence
from itertools import accumulate, pairwise

from legalize_fix.rules import Step, rule
from legalize_fix.rules.spellings import names, stem
from legalize_fix.tensor import (
    Complex,
    Decline,
    Op,
    Results,
    Size,
    Tensor,
    along,
    axis_of,
    clip,
    concatenate,
    flatten,
    iota,
    length,
    note,
    pad,
    product,
    require,
    slice_along,
    split,
    stack,
    static,
    take,
    where,
    with_rank,
)
from legalize_fix.tensor.emitters.base import afford
from legalize_fix.tensor.layout import chunk, split_every, unstack


@rule("torch.prim.ListUnpack", step=Step.FOLD)
def unpack_known_list(op: Op, items: Sequence[Tensor | Complex]) -> Results:
    """Use the items of a list directly, so that one which the target cannot hold need not be made."""
    require(len(items) == len(op.result_types), f"it unpacks {len(op.result_types)} of {len(items)} items")
    return items


@rule("torch.aten.__getitem__.t", step=Step.FOLD)
def item_of_known_list(items: Sequence[Tensor | Complex], index: int) -> Tensor | Complex:
    """Use one item of a list directly, so that the list need not be made."""
    require(-len(items) <= index < len(items), f"a list of {len(items)} has no item {index}")
    return items[index]


@rule(
    *names("""aten.split aten.split.Tensor aten.split.sizes aten.split_copy.Tensor aten.unsafe_split.Tensor
        aten.split_with_sizes aten.split_with_sizes_copy aten.unsafe_split_with_sizes""")
)
def split_by_size(x: Tensor, sizes: Sequence[Size] | int, axis: int = 0) -> list[Tensor]:
    """Take a slice for each part. With one size for all, the last part may be shorter."""
    return split_every(x, sizes, axis) if isinstance(sizes, int) else split(x, sizes, axis)


@rule("torch.aten.chunk", "torch.aten.unsafe_chunk")
def split_into_chunks(x: Tensor, chunks: int, axis: int = 0) -> list[Tensor]:
    """Take slices of the size that rounding up gives, of which there may be fewer than asked for."""
    return chunk(x, chunks, axis)


@rule(*names("aten.tensor_split.sections aten.tensor_split.indices aten.tensor_split.tensor_indices_or_sections"))
def split_at_indices(x: Tensor, cuts: Tensor | Sequence[Size] | int, axis: int = 0) -> list[Tensor]:
    """Take a slice between each two cuts. A number asks for that many parts, the longer ones first."""
    if isinstance(cuts, Tensor):
        if cuts.constant is None:
            raise Decline("the places to cut at are known only at run time")
        return split_at_indices(x, cuts.constant.tolist(), axis)
    if isinstance(cuts, int):
        require(cuts > 0, f"it asks for {cuts} parts")
        afford(ops=cuts)
        return split(x, [(x.shape[axis] + (cuts - 1 - part)) // cuts for part in range(cuts)], axis)
    return [slice_along(x, axis, start, stop) for start, stop in pairwise([None, *cuts, None])]


@rule(
    *names("""aten.vsplit.int aten.vsplit.array aten.hsplit.int aten.hsplit.array aten.dsplit.int
        aten.dsplit.array""")
)
def split_named_axis(op: Op, x: Tensor, cuts: Sequence[int] | int) -> list[Tensor]:
    """Slice along the rows, the columns or the depth."""
    return split_at_indices(x, cuts, {"vsplit": 0, "hsplit": int(x.ndim > 1), "dsplit": 2}[stem(op.name)])


@rule("torch.aten.unbind.int", "torch.aten.unbind_copy.int")
def unbind_to_slices(x: Tensor, axis: int = 0) -> list[Tensor]:
    """Take each slice of the axis, and drop the axis."""
    return unstack(x, axis)


@rule("torch.aten.concat", "torch.aten.concatenate", "torch.prims.cat")
def plain_concatenation(parts: Sequence[Tensor], axis: int = 0) -> Tensor:
    """Spell it as `cat`, which lets a tensor of shape [0] stand beside tensors of any rank."""
    return concatenate([x for x in parts if x.shape != (0,)] or parts, axis)


@rule("torch.aten.cat", step=Step.LAST_RESORT)
def concatenate_by_selection(parts: Sequence[Tensor], axis: int = 0) -> Tensor:
    """Gather each part at every position of the result, and select the part that the position belongs to.

    IREE writes the parts of a concatenation in place, and on a GPU can fail where they are slices of another one.
    """
    parts = [x for x in parts if not x.is_empty]
    require(len(parts) > 1, "it has fewer than two parts with elements")
    ends = [0, *accumulate(length(x, axis) for x in parts)]
    position = iota(ends[-1])
    spread = [take(x, clip(position - start, 0, length(x, axis) - 1), axis) for x, start in zip(parts, ends)]
    joined = spread[0]
    for x, start in zip(spread[1:], ends[1:]):
        joined = where(along(position, axis, x.ndim) < start, joined, x)
    note("a concatenation became a gather of each part at the full size")
    return joined


@rule("torch.aten.stack")
def stack_on_new_axis(parts: Sequence[Tensor], axis: int = 0) -> Tensor:
    """Give each part the new axis, and concatenate."""
    return stack(parts, axis)


@rule(*names("aten.hstack aten.vstack aten.row_stack aten.dstack aten.column_stack"))
def stack_on_named_axis(op: Op, parts: Sequence[Tensor]) -> Tensor:
    """Raise each part to the rank that the op asks for, and concatenate."""
    match stem(op.name):
        case "hstack":
            return plain_concatenation([with_rank(x, 1) for x in parts], int(parts[0].ndim > 1))
        case "column_stack":
            return concatenate([x if x.ndim > 1 else flatten(x)[:, None] for x in parts], 1)
        case "dstack":
            return concatenate([x if x.ndim > 2 else with_rank(x, 2)[..., None] for x in parts], 2)
    return concatenate([with_rank(x, 2) for x in parts], 0)


@rule("torch.aten._chunk_cat")
def chunk_and_concatenate(parts: Sequence[Tensor], axis: int, chunks: int) -> Tensor:
    """Pad each part's axis to a multiple of the chunks, flatten each chunk, and concatenate those."""
    axis = axis_of(axis, parts[0].ndim)

    def chunked(x: Tensor) -> Tensor:
        padded = pad(x, [(0, -length(x, axis) % chunks), *[(0, 0)] * (x.ndim - axis - 1)])
        return padded.reshape(*x.shape[:axis], chunks, product(padded.shape[axis:]) // chunks)

    return concatenate([*map(chunked, parts)], -1)


@rule("torch.aten.block_diag")
def block_diagonal(parts: Sequence[Tensor]) -> Tensor:
    """Pad each block with zeros to the full width, and stack the rows."""
    blocks = [with_rank(x, 2) for x in parts]
    ends = [0, *accumulate(static(block.shape[1] for block in blocks))]
    return concatenate([pad(block, [(start, ends[-1] - stop)]) for block, (start, stop) in zip(blocks, pairwise(ends))])
