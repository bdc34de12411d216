"""What ONNX Runtime's optimizer and its quantizers write, with the types that the importer loses there."""

import numpy as np

from tests.harness import together
from tests.harness.onnx_graphs import Graph

CODES = np.random.default_rng(0).integers(0, 256, 97)

FUSED = Graph(
    """(float[n,2,5,5] x, float[3,2,3,3] w, float[3] b, float[n,4] rows, float[3,4] weight) => (float[n,3,5,5] y, float[n,3] z)
    {
        y = com.microsoft.FusedConv<pads=[1,1,1,1], activation="Clip", activation_params=[0.0, 2.0]>(x, w, b)
        z = com.microsoft.FusedGemm<transB=1, alpha=0.5, activation="LeakyRelu", activation_alpha=0.2>(rows, weight, b)
    }"""
)
test_fused_activations = together("fused-conv fused-gemm", FUSED.row("fused").on("linalg"))

QUANTIZED = Graph(
    """(int32[n,m] ids, int32[n,m] mask, uint8[3,8] words, uint8[6,8] places, uint8[8] gamma, uint8[n,m,8] hidden,
        int8[8,24] w, float[24] b, uint8[1,2,4,4] image, uint8[3,16] table, float[3,2] scales, uint8[3,1] zeros)
    => (float[n,m,8] embedded, float[n,m,8] attended, uint8[1,2,2,2] pooled, float[n,m,32] looked_up)
    <float s = {0.01}, float t = {0.013}, uint8 z = {120}, int8 none = {0}>
    {
        embedded, lengths = com.microsoft.QEmbedLayerNormalization<epsilon=1e-5>(
            ids, ids, words, places, words, gamma, gamma, mask, s, t, s, t, s, z, z, z, z, z)
        attended = com.microsoft.QAttention<num_heads=2>(hidden, w, b, s, t, lengths, z, none)
        pooled = com.microsoft.QLinearAveragePool<kernel_shape=[3,3], strides=[2,2], pads=[1,1,1,1]>(image, s, z, t, z)
        looked_up = com.microsoft.GatherBlockQuantized<block_size=16>(table, ids, scales, zeros)
    }""",
    values=dict.fromkeys(["words", "places", "gamma", "hidden", "image", "table", "zeros"], CODES)
    | {"w": CODES // 4 - 32, "mask": [1, 1, 1, 1, 0]},
)
test_quantized_layers = together(
    "quantized-embed-layer-norm quantized-attention qlinear-average-pool gather-block-quantized",
    QUANTIZED.row("quantized").on("cpu"),
)
