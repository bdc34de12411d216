"""A probe: one small function that a compiler is asked about, alone or in a module with others."""

from __future__ import annotations

import re
from collections.abc import Sequence
from dataclasses import dataclass, field

#: What stands for the function's name in a probe's text.
NAME = "@probe"

_SIZES = re.compile(r"vtensor<\[[\d?,]*\]|tensor<(?:[\d?]+x)+|torch\.constant\.int \d+|dense<\d+>(?= : tensor<1xi)")
_OVER_ONE = re.compile(r"[2-9]\d*|1\d+")


@dataclass(frozen=True)
class Probe:
    function: str
    module_attributes: str = ""
    blobs: tuple[tuple[str, str], ...] = ()  # named after their contents, so that probes can share a module
    subject: str = field(default="", compare=False)  # the name of the op that it tests, if there is one

    @property
    def description(self) -> str:
        header = self.function.partition(NAME)[2].partition("\n")[0]
        return f"{self.subject or 'an excerpt'} {header.partition(' attributes ')[0].removesuffix(' {')}"

    @property
    def without_sizes(self) -> str:
        """Probes that agree in this nearly always get one verdict."""
        return self.module_attributes + without_sizes(self.function)

    @property
    def resources(self) -> str:
        """The section at the end of a file that holds its blobs."""
        entries = ", ".join(f'{name}: "{blob}"' for name, blob in dict(self.blobs).items())
        return f"{{-# dialect_resources: {{ builtin: {{ {entries} }} }} #-}}\n" if entries else ""

    def with_opset(self) -> Probe:
        """The ONNX pipelines reject a function that has none."""
        return Probe(self.function.replace(" {", " attributes {torch.onnx_meta.opset_version = 17 : si64} {", 1))

    def module(self, name: str = "main") -> str:
        function = self.function.replace(NAME, f"@{name}", 1)
        return f"module{self.module_attributes} {{\n{function}\n}}\n{self.resources}"


def without_sizes(text: str) -> str:
    """Return IR with one letter for each size over 1."""
    return _SIZES.sub(lambda match: _OVER_ONE.sub("n", match[0]), text)


def merged(probes: Sequence[Probe]) -> tuple[str, list[Probe]]:
    """Return one module of all the functions, and the probe of each of its lines, from the second on."""
    return joined(probes).module(), [probe for probe in probes for _ in range(probe.function.count("\n") + 1)]


def joined(probes: Sequence[Probe]) -> Probe:
    """Return a probe that is accepted only if they all are. The first function keeps its name."""
    first, *others = probes
    functions = [probe.function.replace(NAME, f"@other_{number}", 1) for number, probe in enumerate(others)]
    blobs = tuple(blob for probe in probes for blob in probe.blobs)
    return Probe("\n".join([first.function, *functions]), first.module_attributes, blobs)
