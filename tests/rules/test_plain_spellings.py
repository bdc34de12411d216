"""The rules that `tosa-1.0` needs for ops that other targets take, here forced on those."""

import torch

from tests.harness import T, exported, group, table, together
from tests.test_valid_tosa import QDQ

test_numbers = group(
    "linalg",
    T("2x3", edges=True),
    compare_tensors=lambda x: x >= 0.5,
    select_among_tensors=lambda x: torch.where(x > 0, 2.0, x),
    fill_by_selection=lambda x: x.masked_fill(x < 0, 7),
    arithmetic_on_tensors=lambda x: torch.ops.aten.sub.Scalar(x, 2, 3),
    integer_range=lambda x: torch.arange(9, -3, -4),
    within_tosa_types=lambda x: x.view(1, 1, 1, 2, 1, 3, 1).transpose(3, 5).reshape(6),
)

test_products_of_codes = together("multiply-codes convolve-codes", QDQ.row("qdq").on("linalg"))
test_signed_codes = together("signed-codes", QDQ.row("qdq").on("tosa"))

test_saturation = table(
    "round-before-f8-cast",
    [
        exported(lambda x: x.to(torch.float8_e4m3fn).float(), T(4, values=[500, -0.0148, 0.003, 3.3]))
        .on("linalg")
        .forced()
    ],
)
