"""The speed of the code that a rule writes, beside IREE's own lowering of the same op, on this CPU."""

from __future__ import annotations

import json
import statistics
from collections.abc import Iterator
from pathlib import Path

import torch

from legalize_fix import fix
from legalize_fix.rules.rulebook import Rulebook
from testbed.aten_rows import aten, exported
from testbed.compilers import IREE_CPU, binary
from testbed.onnx_rows import onnx
from testbed.rows import Row
from testbed.tensors import T

from .runs import run

_FOR_THIS_CPU = [*IREE_CPU[:2], "--iree-llvmcpu-target-cpu=host"]


def _kernels() -> Iterator[tuple[str, str, Row]]:
    sdpa, heads = "scaled_dot_product_attention", "1x8x512x64"
    for dtype in ("f32", "bf16"):
        qkv, mask = [T(heads, dtype)] * 3, T("1x8x512x512", dtype)
        yield "attention", f"{heads} {dtype}", aten(sdpa, *qkv)
        yield "attention", f"{heads} {dtype}, masked", aten(sdpa, *qkv, mask)
        yield "attention-in-rank-4", f"{heads} {dtype}, masked", aten(sdpa, *qkv, mask)
        images, channels = T("8x64x56x56", dtype), [T(64, dtype)] * 4
        yield "batch-norm", f"8x64x56x56 {dtype}", aten("batch_norm", images, *channels, False, 0.1, 1e-5, False)
        training = aten("native_batch_norm", images, *channels, True, 0.1, 1e-5)
        yield "batch-norm", f"8x64x56x56 {dtype}, training", training
        tokens, features = T("1x1024x3072", dtype), [T(3072, dtype)] * 2
        yield "layer-norm", f"1x1024x3072 {dtype}", aten("layer_norm", tokens, [3072], *features, 1e-6, False)
    yield "layer-norm-in-f32", "1x1024x3072 bf16", onnx("LayerNormalization", tokens, *features, opset=17)


def timed_kernels(folder: Path, repeats: int) -> Iterator[tuple[str, float, float]]:
    """For each: its name, and the milliseconds of the rewritten op and of the original."""
    for rule, size, row in _kernels():
        ours, theirs = _median_times([(_forced(rule, row), row), (row.case.text.encode(), row)], folder, repeats)
        yield f"`{rule}`, {size}", ours, theirs


def _at_any_size(batch: str) -> Iterator[tuple[str, Row]]:
    """`batch` is "?" to make a leading size dynamic."""
    heads, tokens, images = T(f"1x8x{batch}512x64"), T(f"{batch}1024x1024"), T(f"{batch}8x64x56x56")
    yield "attention", aten("scaled_dot_product_attention", heads, heads, heads)
    yield "layer-norm", aten("layer_norm", tokens, [1024], T(1024), T(1024), 1e-6, False)
    yield "batch-norm", aten("batch_norm", images, *[T(64, positive=True)] * 4, False, 0.1, 1e-5, False)
    yield "hypot", aten("hypot", tokens, tokens)
    yield "differences", aten("diff", tokens)
    yield "portable-sort", aten("sort", T(f"{batch}256x256"))
    yield "fourier-transform", exported(lambda x: torch.fft.rfft(x).real, tokens)
    yield "onnx-instance-norm", onnx("InstanceNormalization", images, T(64), T(64))


def timed_at_dynamic_sizes(folder: Path, repeats: int) -> Iterator[tuple[str, float, float, bool]]:
    """For each: its name, the milliseconds at a dynamic and a static size, and whether the rule's page warns."""
    rules = Rulebook().registry.rules
    for (rule, dynamic), (_, static) in zip(_at_any_size("?"), _at_any_size("")):
        slow, quick = _median_times([(_forced(rule, row), row) for row in (dynamic, static)], folder, repeats)
        yield f"`{rule}`, dynamic to static", slow, quick, "times as long" in " ".join(rules[rule].doc.split())


def _forced(rule: str, row: Row) -> bytes:
    fixed = fix(row.case.text, targets="cpu", force=rule)
    assert fixed.output and any(rule in each.rules for each in fixed.fixes), f"{rule} was not applied"
    return fixed.output


def _median_times(kernels: list[tuple[bytes, Row]], folder: Path, repeats: int) -> list[float]:
    """Milliseconds for each. They take turns, so that a busy moment on the machine is shared out."""
    modules = [(_compiled(text, folder / f"kernel{n}.mlir"), row) for n, (text, row) in enumerate(kernels)]
    rounds = [[_milliseconds(module, row) for module, row in modules] for _ in range(repeats)]
    return [statistics.median(times) for times in zip(*rounds)]


def _compiled(text: bytes, source: Path) -> Path:
    source.write_bytes(text)
    run(binary("iree.compiler", "iree-compile"), *_FOR_THIS_CPU, source, "-o", module := source.with_suffix(".vmfb"))
    return module


def _milliseconds(module: Path, row: Row) -> float:
    types = ("x".join([*map(str, x.shape), "f32" if x.itemsize == 4 else "bf16"]) for x in row.case.inputs)
    inputs = [f"--input={type}=0.5" for type in types]
    said = run(
        binary("iree._runtime_libs", "iree-benchmark-module", folder=""),
        *(f"--module={module}", "--function=main", "--device=local-sync", *inputs),
        *("--benchmark_format=json", "--time_unit=ms"),
    )
    return min(each["real_time"] for each in json.loads(said)["benchmarks"])
