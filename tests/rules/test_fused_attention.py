"""The GPU kernels have no CPU version, so their rows have only the results that the reference gives."""

from math import inf

from tests.harness import T, aten, table
from tests.rules.transformer_references import attention, attention_by_tokens

Q, KV, BIAS = T("1x2x3x16"), T("1x2x5x16"), T("1x2x3x5")
BY_TOKENS = T("1x3x2x16"), T("1x5x2x16"), T("1x5x2x16")
TOKENS, PROJECTIONS = T("2x3x8"), (T("24x8"), T(24), T("8x8"), T(8))
PADDING = T("2x3", "i1", values=[0, 0, 1, 0, 0, 0])


def kernel(name, *operands, reference, tensors=3, **options):
    """`options` are for the reference, which gets only the first `tensors` operands."""
    return aten(name, *operands, reference=lambda *given: reference(*given[:tensors], **options), operator=True)


def padded_to_32(*operands, **options):
    from torch.nn.functional import pad

    result, totals = attention(*operands, **options)
    return result, pad(totals, [0, 32 - totals.shape[-1]], value=inf)


test_flash_attention_for_cpu = table(
    "flash-attention-for-cpu",
    [aten("_scaled_dot_product_flash_attention_for_cpu", Q, KV, KV, 0.0, True, operator=True).on("tosa")],
)

FLASH = "_scaled_dot_product_flash_attention"
test_flash_attention = table(
    "flash-attention",
    [
        kernel(FLASH, T("1x4x3x16"), KV, KV, 0.0, True, reference=attention, causal=True, from_bottom=True),
        kernel(FLASH, Q, KV, KV, 0.1, reference=attention).declined("random").on("tosa"),
    ],
)

test_flash_attention_forward = table(
    "flash-attention-forward",
    [
        aten(
            "_flash_attention_forward",
            *(*BY_TOKENS, None, None, 3, 5, 0.0, True, False),
            window_size_left=1,
            reference=lambda *given, **_: attention_by_tokens(*given[:3], causal=True, from_bottom=True, left=1),
        ).on("tosa")
    ],
)

EFFICIENT = "_scaled_dot_product_efficient_attention"
test_efficient_attention = table(
    "efficient-attention",
    [kernel(EFFICIENT, Q, KV, KV, BIAS, True, 0.0, True, reference=padded_to_32, tensors=4, causal=True).on("linalg")],
)

test_efficient_attention_forward = table(
    "efficient-attention-forward",
    [
        aten(
            "_efficient_attention_forward",
            *(*BY_TOKENS, BIAS, None, None, None, None, 0.0, 2, True),
            window_size=2,
            reference=lambda *given, **_: attention_by_tokens(*given[:4], causal=True, from_bottom=True, left=1),
        ).on("tosa")
    ],
)

CUDNN = "_scaled_dot_product_cudnn_attention"
test_cudnn_attention = table(
    "cudnn-attention", [kernel(CUDNN, Q, KV, KV, None, True, 0.0, True, reference=attention, causal=True).on("tosa")]
)

OVERRIDEABLE = "_scaled_dot_product_fused_attention_overrideable"
test_overrideable_attention = table(
    "overrideable-attention", [kernel(OVERRIDEABLE, Q, KV, KV, reference=lambda *x: attention(*x)[0]).on("tosa")]
)

test_math_attention = table("math-attention", [aten("_scaled_dot_product_attention_math", Q, KV, KV, BIAS).on("tosa")])

test_native_multi_head_attention = table(
    "native-multi-head-attention",
    [aten("_native_multi_head_attention", *[TOKENS] * 3, 8, 2, *PROJECTIONS, PADDING, mask_type=1).on("tosa")],
)

test_transformer_encoder_layer = table(
    "transformer-encoder-layer",
    [
        aten(
            "_transformer_encoder_layer_fwd",
            *(TOKENS, 8, 2, *PROJECTIONS, False, False, 1e-5, *[T(8)] * 4),
            *(T("12x8"), T(12), T("8x12"), T(8), PADDING, 1),
        ).on("stablehlo")
    ],
)
