"""AMD GPUs and the CPU, through iree-compile."""

from __future__ import annotations

from collections.abc import Sequence
from pathlib import Path

from legalize_fix.targets.base import Rejection, Target
from legalize_fix.targets.batch import judge_in_chunks
from legalize_fix.targets.compiler import Compiler
from legalize_fix.targets.probe import Probe
from legalize_fix.targets.process import run

CPU_FLAGS = (
    "--iree-hal-target-device=local",
    "--iree-hal-local-target-device-backends=llvm-cpu",
    "--iree-llvmcpu-target-cpu=generic",
)


class IreeTarget(Target):
    def __init__(self, name: str, compiler: Compiler, flags: Sequence[str]) -> None:
        super().__init__(name)
        renamed = compiler.help and "--iree-rocm-target=" not in compiler.help
        gpu = ["--iree-hal-target-device=hip", f"--iree-{'hip' if renamed else 'rocm'}-target={name}"]
        given = {flag.partition("=")[0] for flag in flags}
        ours = [flag for flag in (CPU_FLAGS if name == "cpu" else gpu) if flag.partition("=")[0] not in given]
        self._compiler, self._flags = compiler, [*ours, *flags]

    def command(self, source: str) -> list[str]:
        return [self._compiler.shown, *self._flags, source, "-o", f"{source.removesuffix('.mlir')}.vmfb"]

    def compile(self, source: Path) -> Rejection | None:
        output = source.with_name("output.vmfb")
        return self.verdict(run([self._compiler.path, *self._flags, str(source), "-o", str(output)]), source)

    def judge(self, probes: Sequence[Probe], *, thorough: bool) -> list[Rejection | None]:
        # Never to the very end: a second .vmfb in one stream is padded with zeros without end.
        stop = f"--compile-to={'vm' if thorough else 'input'}"
        flags = self._flags if any(flag.startswith("--compile-to") for flag in self._flags) else [*self._flags, stop]
        return judge_in_chunks(self, [self._compiler.path, *flags], probes)
