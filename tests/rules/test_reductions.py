from math import inf

import numpy as np
import torch

from tests.harness import T, aten, group, onnx, table

ops, prims = torch.ops.aten, torch.ops.prims

test_totals_and_extremes = group(
    "stablehlo",
    T("4x6", edges=True),
    reduce_axes=lambda x: (x.mean(1, keepdim=True), x.amin(0)),
    reduce_everything=lambda x: x[2:].prod(),
    prims_reduction=lambda x: prims.sum(x, [0]),
    sum_to_shape=lambda x: x.sum_to_size(4, 1),
    all_or_any=lambda x: (ops.all.dims(x, [-1]), ops.any.dims(x, [])),
    count_nonzero=lambda x: x.count_nonzero(0),
    overall_extreme=lambda x: x.max(),
    extreme_with_position=lambda x: tuple(x.min(0)),
    position_of_extreme=lambda x: x.argmax(1),
    both_extremes=lambda x: tuple(x.aminmax(dim=0)),
    skip_nans=lambda x: (x.nansum(0), x.nanmean(0)),
    log_of_summed_exponentials=lambda x: x.logsumexp(0),
)

test_spreads_and_norms = group(
    "tosa",
    T("4x6"),
    spread=lambda x: torch.std_mean(x, 1, correction=2),
    overall_spread=lambda x: ops.var_mean.default(x, False),
    p_norm=lambda x: [torch.linalg.vector_norm(x, order, 1) for order in (0, -1.5, inf)],
    overall_p_norm=lambda x: ops.norm.ScalarOpt_dtype(x, 3, dtype=torch.float32),
    frobenius_norm=lambda x: ops.frobenius_norm.dim(x, [0, 1]),
    norm_of_difference=lambda x: torch.dist(x, x[0], 1),
    matrix_norm_by_sums=lambda x: torch.linalg.matrix_norm(x, -inf),
    vector_or_matrix_norm=lambda x: torch.linalg.norm(x, 1),
    limit_norms=lambda x: x.renorm(2, 0, 2.0),
    shifted_softmax=lambda x: x.log_softmax(0),
    widened_softmax=lambda x: ops._softmax(x, 1, False),
)

test_scans_and_ranges = group(
    "tosa",
    T("2x5"),
    running_total=lambda x: (x.cumprod(1), (x > 0).cumsum(0)),
    running_extreme=lambda x: tuple(x.cummin(1)),
    running_log_sum=lambda x: (100 * x).logcumsumexp(0),
    vandermonde=lambda x: torch.linalg.vander(x[0], N=3),
    counted_range=lambda x: prims.iota(4, start=3, step=-2, dtype=torch.int64, device="cpu", requires_grad=False),
    even_steps=lambda x: (torch.linspace(-1, 2, 7), torch.linspace(0, 10, 4, dtype=torch.int64)),
    even_ratios=lambda x: torch.logspace(-1, 2, 4, 3.0),
    differences=lambda x: x.diff(2, prepend=x[:, :1]),
    trapezoid_areas=lambda x: (torch.trapezoid(x, x[0]), torch.cumulative_trapezoid(x, dx=0.5)),
)

test_dynamic_variance = table("spread", [aten("std_mean.correction", T("2x?"), [1]).on("linalg")])

test_scan_of_a_dynamic_axis = table("running-extreme", [aten("cummax", T("2x?"), 1).on("linalg")])

test_onnx_reduction = table(
    "onnx-reduction", [onnx("ReduceLogSumExp", T("2x3x4", "f16"), [0, -1], keepdims=0).forced().on("tosa")]
)
test_onnx_position_of_extreme = table(
    "onnx-position-of-extreme",
    [onnx("ArgMax", T("2x4", values=[1, 3, 3]), axis=1, select_last_index=1).forced().on("stablehlo")],
)
test_onnx_softmax = table("onnx-softmax", [onnx("LogSoftmax", T("2x3x4"), axis=1).forced().on("stablehlo")])
test_onnx_running_total = table(
    "onnx-running-total", [onnx("CumProd", T("2x5"), 1, exclusive=1, reverse=1, opset=26).on("stablehlo")]
)
test_onnx_running_log_sum = table(
    "onnx-running-log-sum", [onnx("LogCumSumExp", T("2x3"), reference=np.logaddexp.accumulate).on("stablehlo")]
)
test_lp_normalization = table(
    "lp-normalization", [onnx("LpNormalization", T("3x2", values=[0, 0, 3, 4, 1e30, 1e30])).forced().on("linalg")]
)
