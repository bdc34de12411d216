import torch
from torch.nn.functional import pad

from tests.harness import T, aten, group, onnx, table

test_aten_padding = group(
    "stablehlo",
    T("2x3x4", edges=True),
    pad_by_concatenation=lambda x: torch.constant_pad_nd(x, [2, -1, 0, 1], 7),
    pad_in_mode=lambda x: (pad(x, (3, -1, 1, 2), "reflect"), pad(x, (-1, 5), "replicate")),
    pad_from_border=lambda x: torch.ops.aten.replication_pad2d(x, [1, 0, 0, 2]),
    pad_circularly=lambda x: torch.ops.aten._pad_circular(x, [2, -1]),
)

test_dynamic_axis = table("pad-in-mode", [aten("pad", T("1x2x?"), [2, 3], "reflect").forced().on("linalg")])

test_onnx_pad = table(
    "onnx-pad",
    [
        onnx("Pad", T("2x3"), [1, -1, 0, 2], T("")).on("tosa"),
        onnx("Pad", T("2x3"), [0, 2, -1, 1], mode="edge").forced().on("tosa"),
    ],
)

test_center_crop_or_pad = table("center-crop-or-pad", [onnx("CenterCropPad", T("7x2"), [4, 5]).on("tosa")])
