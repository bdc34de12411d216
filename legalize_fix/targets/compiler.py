"""Find the compilers: those that were installed with us, or the user's own."""

from __future__ import annotations

import shutil
from dataclasses import dataclass
from importlib import metadata

from legalize_fix.errors import UsageError
from legalize_fix.targets.process import bundled, run

IREE, TORCH_MLIR = "iree-compile", "torch-mlir-opt"

_ANSWER_SECONDS = 60
_PACKAGES = {IREE: ("iree.compiler", "iree-base-compiler"), TORCH_MLIR: ("torch_mlir", "torch-mlir")}
_TELLING_FLAGS = {IREE: "--compile-to", TORCH_MLIR: "--torch-backend-to-linalg-on-tensors-backend-pipeline"}


@dataclass(frozen=True)
class Compiler:
    tool: str
    path: str
    shown: str
    help: str = ""  # of a user's own, which may be a release with other flags

    def version(self) -> str:
        """torch-mlir-opt only tells LLVM's version, so its package is asked too."""
        package = _PACKAGES[self.tool][1]
        try:
            prefix = "" if self.help else f"{package} {metadata.version(package)}; "
        except metadata.PackageNotFoundError:
            prefix = ""
        return prefix + version_of(self.path)


def installed(tool: str) -> Compiler:
    module, package = _PACKAGES[tool]
    path = bundled(module, "_mlir_libs", tool) or shutil.which(tool)
    if path is None:
        raise UsageError(f"{tool} was not found. Install it with 'pip install {package}', or name it with --compiler")
    return Compiler(tool, path, tool)


def version_of(path: str) -> str:
    said = run([path, "--version"], _ANSWER_SECONDS).stdout.decode(errors="replace")
    return "; ".join(line.strip() for line in said.splitlines() if "version" in line.lower()) or "unknown"


def users_own(path: str) -> Compiler:
    help = run([path, "--help"], _ANSWER_SECONDS).stdout.decode(errors="replace")
    for tool, flag in _TELLING_FLAGS.items():
        if flag in help:
            return Compiler(tool, path, path, help)
    raise UsageError(
        f"{path} does not answer --help as {IREE} or {TORCH_MLIR} do. For any other tool, use --compile-cmd"
    )
