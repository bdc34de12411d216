"""From a pretrained checkpoint that IREE rejects, to a fixed file whose outputs on the CPU are PyTorch's.

Run it with `make checkpoint`. docs/models.md walks through it.
"""

from __future__ import annotations

import sys
from pathlib import Path

import numpy as np
import torch
from torch_mlir import fx
from transformers import AutoModelForCausalLM, AutoTokenizer

from legalize_fix.cli.command import main as legalize_fix

MODEL = "distilbert/distilgpt2"
PROMPT = "The compiler failed to legalize the"
FOLDER = Path("build", "checkpoint")


class Logits(torch.nn.Module):
    def __init__(self, model: torch.nn.Module) -> None:
        super().__init__()
        self.model = model

    def forward(self, tokens: torch.Tensor) -> torch.Tensor:
        return self.model(tokens, use_cache=False).logits


def export(model: torch.nn.Module, tokens: torch.Tensor, path: Path) -> None:
    """With no decompositions, as people export who want to keep attention fused."""
    module = fx.export_and_import(model, tokens, decomposition_table={})
    with path.open("wb") as file:
        module.operation.print(file=file, binary=True)


def main() -> None:
    FOLDER.mkdir(parents=True, exist_ok=True)
    source, data, fixed = FOLDER / "model.mlir", FOLDER / "data.npz", FOLDER / "fixed.mlir"
    model = Logits(AutoModelForCausalLM.from_pretrained(MODEL)).eval()
    tokens = AutoTokenizer.from_pretrained(MODEL)(PROMPT, return_tensors="pt").input_ids
    with torch.no_grad():
        np.savez(data, in0=tokens.numpy(), out0=model(tokens).numpy())
        export(model, tokens, source)
    legalize_fix([str(source), "-o", str(fixed), "--target", "cpu", "--verify-with", str(data), *sys.argv[1:]])


if __name__ == "__main__":
    main()
