"""ATen's upsampling ops, which `torch.nn.functional.interpolate` becomes. Each works one axis at a time."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Literal

from legalize_fix.rules import rule
from legalize_fix.rules.spellings import names
from legalize_fix.tensor import (
    Dim,
    DType,
    Op,
    Size,
    Tensor,
    as_tensor,
    f32,
    floor,
    i64,
    iota,
    maximum,
    repeat,
    require,
    static,
    where,
    widened,
)
from legalize_fix.tensor.lib.pooling import adaptive_average
from legalize_fix.tensor.lib.resampling import (
    CUBIC,
    LANCZOS,
    LINEAR,
    Kernel,
    Real,
    as_real,
    cubic,
    pick,
    resample,
    scaled,
)
from legalize_fix.tensor.lib.windows import spatial_rank

#: The `.vec` overloads have one list of factors, and the others an operand for each axis.
Factors = Sequence[float] | float | None

_SMALL_IMAGE = 128  # height plus width
_KERNELS = {"linear": LINEAR, "cubic": CUBIC}
_ANTIALIASING_KERNELS = {"linear": LINEAR, "cubic": cubic(-0.5), "lanczos": LANCZOS}


@dataclass(frozen=True)
class _Axis:
    index: int
    length: Size
    count: Size
    factor: float | None

    def step(self, dtype: DType, align_corners: bool = False) -> Real:
        """How far apart the results lie in the input. A factor decides that, even where the count was rounded."""
        if align_corners:
            gaps = as_real(self.count - 1, dtype)
            return as_real(self.length - 1, dtype) / (gaps + (gaps == 0))
        return 1 / self.factor if self.factor else as_real(self.length, dtype) / as_real(self.count, dtype)


def _axes(x: Tensor, rank: int, sizes: Sequence[Size] | None, given: Sequence[Factors]) -> list[_Axis]:
    require(x.ndim == rank + 2, f"it resizes {rank} axes, and its input has rank {x.ndim}")
    factors = [each for item in given for each in (item if isinstance(item, Sequence) else [item])]
    require(all(factor is None or factor >= 0 for factor in factors), "a factor is negative")
    factors = factors if any(factors) else [None] * rank
    counts = sizes or [scaled(length, factor) for length, factor in zip(x.shape[2:], factors) if factor]
    require(len(counts) == len(factors) == rank, f"it needs a size or a factor for each of {rank} axes")
    require(0 not in (*counts, *x.shape[2:]), "an axis to resize has no elements")
    return [*map(_Axis, range(2, x.ndim), x.shape[2:], counts, factors)]


def _overloads(*names: str) -> list[str]:
    return [f"torch.aten.{name}{overload}" for name in names for overload in ("", ".vec")]


@rule(
    *names("""aten.upsample_nearest1d aten.upsample_nearest1d.vec aten.upsample_nearest2d
        aten.upsample_nearest2d.vec aten.upsample_nearest3d aten.upsample_nearest3d.vec
        aten._upsample_nearest_exact1d aten._upsample_nearest_exact1d.vec aten._upsample_nearest_exact2d
        aten._upsample_nearest_exact2d.vec aten._upsample_nearest_exact3d aten._upsample_nearest_exact3d.vec""")
)
def upsample_nearest(op: Op, x: Tensor, sizes: Sequence[Size] | None, *factors: Factors) -> Tensor:
    """Repeat the elements if the factor is a power of two, or else gather them, rounding as PyTorch does."""
    return _nearest(x, _axes(x, spatial_rank(op.name), sizes, factors), exact="exact" in op.name)


def _nearest(x: Tensor, axes: Sequence[_Axis], *, exact: bool) -> Tensor:
    # On a small image, PyTorch's CPU kernel ignores a factor that leaves an axis as it is, or doubles it.
    has_shortcuts = not exact and len(axes) == 2
    for axis in axes:
        step = axis.step(f32)
        if has_shortcuts and axis.factor not in (None, 1, 2):
            step = _with_shortcuts(axis, step, axes[0].count + axes[1].count)
        if (copies := _whole_factor(axis, step)) is not None:
            x = repeat(x, copies, axis.index)
        else:
            places = iota(axis.count, f32)
            x = pick(x, axis.index, floor((places + 0.5 if exact else places) * step))
    return x


def _with_shortcuts(axis: _Axis, step: Real, extent: Size) -> Real:
    if isinstance(extent, int) and isinstance(axis.length, int):
        shortcuts: dict[Size, float] = {axis.length: 1, 2 * axis.length: 0.5}
        return shortcuts.get(axis.count, step) if extent <= _SMALL_IMAGE else step
    count, is_small = as_tensor(axis.count, i64), as_tensor(extent, i64) <= _SMALL_IMAGE
    return where(is_small & (count == axis.length), 1.0, where(is_small & (count == axis.length * 2), 0.5, step))


def _whole_factor(axis: _Axis, step: Real) -> int | None:
    """Only for a power of two is the step exact, and so the gather sure to be a repetition."""
    if isinstance(step, Tensor) or not isinstance(axis.length, int):
        return None
    copies = round(1 / step)
    return copies if copies.bit_count() == 1 and copies * step == 1 and axis.count == axis.length * copies else None


@rule(
    *names("""aten.upsample_linear1d aten.upsample_linear1d.vec aten.upsample_bilinear2d
        aten.upsample_bilinear2d.vec aten.upsample_trilinear3d aten.upsample_trilinear3d.vec
        aten.upsample_bicubic2d aten.upsample_bicubic2d.vec""")
)
def upsample_smoothly(
    op: Op, x: Tensor, sizes: Sequence[Size] | None, align_corners: bool, *factors: Factors
) -> Tensor:
    """Gather the 2 or 4 neighbours of each position, and weigh them linearly or by cubic convolution.

    Integers are declined: PyTorch interpolates them in fixed point, and its kernels differ.
    """
    return _smoothly(x, _axes(x, spatial_rank(op.name), sizes, factors), _kernel(op.name, _KERNELS), align_corners)


def _smoothly(x: Tensor, axes: Sequence[_Axis], kernel: Kernel, align_corners: bool) -> Tensor:
    x = x.to(widened(x.dtype))
    for axis in axes:
        if axis.count == axis.length and (kernel is LINEAR or axis.factor in (None, 1)):
            continue
        places, step = iota(axis.count, x.dtype), axis.step(x.dtype, align_corners)
        if kernel is LINEAR and isinstance(axis.count, Dim) and axis.factor and 1 < axis.factor < 2:
            step = where(as_tensor(axis.count, i64) == axis.length, 1, as_tensor(step, x.dtype))  # as skipped above
        positions = places * step if align_corners else (places + 0.5) * step - 0.5
        # Past the last element PyTorch weighs it twice, where a weight of 0 would make a NaN of an infinity.
        x = resample(x, axis.index, maximum(positions, 0) if kernel is LINEAR else positions, kernel)
    return x


@rule(
    *names("""aten._upsample_bilinear2d_aa aten._upsample_bilinear2d_aa.vec aten._upsample_bicubic2d_aa
        aten._upsample_bicubic2d_aa.vec aten._upsample_lanczos2d_aa aten._upsample_lanczos2d_aa.vec""")
)
def upsample_antialiased(
    op: Op, x: Tensor, sizes: Sequence[Size] | None, align_corners: bool, *factors: Factors
) -> Tensor:
    """Interpolate with a kernel that is widened by as much as the axis shrinks. It needs static lengths."""
    return _antialiased(x, _axes(x, 2, sizes, factors), _kernel(op.name, _ANTIALIASING_KERNELS), align_corners)


def _antialiased(x: Tensor, axes: Sequence[_Axis], kernel: Kernel, align_corners: bool) -> Tensor:
    x = x.to(widened(x.dtype))
    for axis in axes:
        length, count = static([axis.length, axis.count])
        if count != length:
            step = axis.step(x.dtype, align_corners)
            assert not isinstance(step, Tensor)
            positions = (iota(count, x.dtype) + 0.5) * step - 0.5  # also if corners are aligned, in PyTorch
            x = resample(x, axis.index, positions, kernel, stretch=max(step, 1), exclude_outside=True)
    return x


def _kernel(name: str, kernels: dict[str, Kernel]) -> Kernel:
    return next(kernel for word, kernel in kernels.items() if word in name)


@rule("torch.aten.__interpolate.size_list_scale_list")
def interpolate(
    x: Tensor,
    sizes: Sequence[Size] | None,
    factors: Sequence[float] | None,
    mode: Literal["nearest", "nearest-exact", "linear", "bilinear", "trilinear", "bicubic", "area"],
    align_corners: bool | None,
    recompute_scale_factor: bool | None,
    antialias: bool = False,
) -> Tensor:
    """Write TorchScript's `interpolate` as the upsampling that its mode names.

    torch-mlir also uses this op inside its ONNX lowering, with modes of its own. Those are declined.
    """
    axes = _axes(x, x.ndim - 2, sizes, [factors])
    counts = [axis.count for axis in axes]
    if recompute_scale_factor or sizes:
        axes = _axes(x, x.ndim - 2, counts, [])
    if mode == "area":
        return adaptive_average(x.to(widened(x.dtype)), static(counts))
    if mode.startswith("nearest"):
        return _nearest(x, axes, exact=mode == "nearest-exact")
    if antialias:
        return _antialiased(x, axes, _kernel(mode, _ANTIALIASING_KERNELS), bool(align_corners))
    return _smoothly(x, axes, _kernel(mode, _KERNELS), bool(align_corners))
