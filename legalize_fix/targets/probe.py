"""A probe: one small function that a compiler is asked about, alone or in a module with others."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass, field

#: What stands for the function's name in a probe's text.
NAME = "@probe"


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

    def module(self, name: str = "main") -> str:
        return _module([self.function.replace(NAME, f"@{name}", 1)], [self])


def merged(probes: Sequence[Probe]) -> tuple[str, list[int]]:
    """One module of all the functions, and for each of its lines, from the second on, the probe's number."""
    names = ["@main", *(f"@probe_{n}_" for n in range(1, len(probes)))]  # the StableHLO back end needs a `main`
    functions = [probe.function.replace(NAME, name, 1) for probe, name in zip(probes, names)]
    owners = [number for number, function in enumerate(functions) for _ in range(function.count("\n") + 1)]
    return _module(functions, probes), owners


def joined(probes: Sequence[Probe]) -> Probe:
    """One that is accepted only if they all are."""
    first, *others = probes
    functions = [probe.function.replace(NAME, f"@other_{number}", 1) for number, probe in enumerate(others)]
    blobs = {name: blob for probe in probes for name, blob in probe.blobs}
    return Probe("\n".join([first.function, *functions]), first.module_attributes, tuple(blobs.items()))


def _module(functions: Sequence[str], probes: Sequence[Probe]) -> str:
    text = "\n".join([f"module{probes[0].module_attributes} {{", *functions, "}\n"])
    blobs = {name: blob for probe in probes for name, blob in probe.blobs}
    entries = ", ".join(f'{name}: "{blob}"' for name, blob in blobs.items())
    return f"{text}{{-# dialect_resources: {{ builtin: {{ {entries} }} }} #-}}\n" if blobs else text
