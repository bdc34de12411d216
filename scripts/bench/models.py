"""Small models with random weights, each of which iree-compile rejects for gfx942."""

from __future__ import annotations

import re
from collections.abc import Callable

import numpy as np
import torch
from onnx import numpy_helper, parser, shape_inference
from torch import nn
from torch_mlir import fx

from scripts.conformance.suites.onnx import import_model

WIDTH, HEADS, TOKENS, WORDS, EXPERTS = 64, 4, 16, 128, 4


class Attention(nn.Module):
    def __init__(self) -> None:
        super().__init__()
        self.into, self.out = nn.Linear(WIDTH, 3 * WIDTH), nn.Linear(WIDTH, WIDTH)

    def forward(self, x: torch.Tensor) -> torch.Tensor:
        q, k, v = self.into(x).reshape(1, TOKENS, 3, HEADS, -1).permute(2, 0, 3, 1, 4)
        return self.out(((q @ k.mT / 4).softmax(-1) @ v).transpose(1, 2).flatten(2))


class Fourier(nn.Module):
    def forward(self, x: torch.Tensor) -> torch.Tensor:
        return torch.fft.fftn(x, dim=(1, 2)).real


class Experts(nn.Module):
    def __init__(self) -> None:
        super().__init__()
        self.router, self.experts = nn.Linear(WIDTH, EXPERTS), nn.ModuleList(feed_forward() for _ in range(EXPERTS))

    def forward(self, x: torch.Tensor) -> torch.Tensor:
        gates = self.router(x).softmax(-1)
        load = torch.histc(gates.argmax(-1).float(), EXPERTS, 0, EXPERTS - 1)
        return (torch.stack([expert(x) for expert in self.experts], -1) * (gates / (1 + load))[:, :, None]).sum(-1)


class Residual(nn.Sequential):
    def forward(self, x: torch.Tensor) -> torch.Tensor:
        return x + super().forward(x)


def feed_forward() -> nn.Module:
    return nn.Sequential(nn.Linear(WIDTH, 2 * WIDTH), nn.GELU(), nn.Linear(2 * WIDTH, WIDTH))


def transformer(*sublayers: Callable[[], nn.Module]) -> str:
    blocks = [Residual(nn.LayerNorm(WIDTH), make()) for make in sublayers * 2]
    model = nn.Sequential(nn.Embedding(WORDS, WIDTH), *blocks, nn.LayerNorm(WIDTH), nn.Linear(WIDTH, WORDS))
    return str(fx.export_and_import(model.eval(), torch.randint(WORDS, (1, TOKENS))))


def resnet() -> str:
    """As a ROCm build of PyTorch exports it, with MIOpen's batch norm."""

    def convolution(before: int, after: int, stride: int = 1) -> list[nn.Module]:
        return [nn.Conv2d(before, after, 3, stride, 1, bias=False), nn.BatchNorm2d(after), nn.ReLU()]

    stages = [[*convolution(a, b, 2), Residual(*convolution(b, b))] for a, b in [(3, 16), (16, 32), (32, 64)]]
    layers = [layer for stage in stages for layer in stage]
    model = nn.Sequential(*layers, nn.AdaptiveAvgPool2d(1), nn.Flatten(), nn.Linear(64, 10))
    text = str(fx.export_and_import(model.eval(), torch.randn(1, 3, 32, 32), decomposition_table={}))
    nothing = "!torch.vtensor<[0],f32>"
    return re.sub(
        r"(%\w+) = torch.aten.batch_norm (.*), %\w+ : (.*), !torch.bool -> (.*)",
        rf'\1:3 = torch.operator "torch.aten.miopen_batch_norm"(\2) : (\3) -> (\4, {nothing}, {nothing})',
        text,
    )


def onnx_decoder(layers: int = 2) -> str:
    """Llama's layer, in the fused ops of opset 23."""
    layer = """
        a{n} = RMSNormalization(x{n}, first{n})
        q{n} = MatMul(a{n}, wq{n})  k{n} = MatMul(a{n}, wk{n})  v{n} = MatMul(a{n}, wv{n})
        qr{n} = RotaryEmbedding<num_heads={heads}>(q{n}, cos, sin)
        kr{n} = RotaryEmbedding<num_heads={heads}>(k{n}, cos, sin)
        t{n} = Attention<q_num_heads={heads}, kv_num_heads={heads}, is_causal=1>(qr{n}, kr{n}, v{n})
        o{n} = MatMul(t{n}, wo{n})  h{n} = Add(x{n}, o{n})
        b{n} = RMSNormalization(h{n}, second{n})
        g{n} = MatMul(b{n}, wg{n})  s{n} = Sigmoid(g{n})  silu{n} = Mul(g{n}, s{n})
        u{n} = MatMul(b{n}, wu{n})  m{n} = Mul(silu{n}, u{n})
        d{n} = MatMul(m{n}, wd{n})  x{next} = Add(h{n}, d{n})"""
    model = parser.parse_model(f"""
        <ir_version: 10, opset_import: ["": 23]>
        main (int64[1,{TOKENS}] tokens) => (float[1,{TOKENS},{WORDS}] logits) {{
            x0 = Gather(words, tokens)
            {"".join(layer.format(n=n, next=n + 1, heads=HEADS) for n in range(layers))}
            logits = MatMul(x{layers}, head)
        }}""")
    angles = (1, TOKENS, WIDTH // HEADS // 2)
    shapes = {"words": (WORDS, WIDTH), "head": (WIDTH, WORDS), "cos": angles, "sin": angles}
    for n in range(layers):
        shapes |= {f"first{n}": (WIDTH,), f"second{n}": (WIDTH,), f"wd{n}": (2 * WIDTH, WIDTH)}
        shapes |= {f"w{name}{n}": (WIDTH, WIDTH * (1 + (name in "gu"))) for name in "qkvogu"}
    random = np.random.default_rng(0)
    model.graph.initializer.extend(numpy_helper.from_array(random.random(s, "f4"), name) for name, s in shapes.items())
    return import_model(shape_inference.infer_shapes(model))


MODELS: dict[str, Callable[[], str]] = {
    "fnet": lambda: transformer(Fourier, feed_forward),
    "experts": lambda: transformer(Attention, Experts),
    "resnet": resnet,
    "onnx_decoder": onnx_decoder,
}
