"""Find the compilers: those that were installed with us, or the user's own."""

from __future__ import annotations

import os
import re
import resource
import shutil
from dataclasses import dataclass

from legalize_fix.errors import UsageError
from legalize_fix.support.cache import file_identity
from legalize_fix.targets.process import bundled, run

IREE, TORCH_MLIR = "iree-compile", "torch-mlir-opt"

_ANSWER_SECONDS = 60
_BUNDLE = "_mlir_libs"
_ENVIRONMENT = ("IREE_", "MLIR_", "LLVM_", "LD_", "DYLD_")
_LIMITS = (resource.RLIMIT_AS, resource.RLIMIT_DATA, resource.RLIMIT_STACK)  # a compiler crashes at these
_LOADED = re.compile(r"(?:calling init:|initialize program:|^dyld\S* <\S+>) (.+)", re.MULTILINE)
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
        from importlib import metadata  # slow to load, and rarely needed

        package = _PACKAGES[self.tool][1]
        try:
            prefix = "" if self.help else f"{package} {metadata.version(package)}; "
        except metadata.PackageNotFoundError:
            prefix = ""
        return prefix + version_of(self.path)

    def identity(self) -> list[object]:
        """The program is often a shell around a library, or a script around a program. Those count too."""
        variables = sorted((name, value) for name, value in os.environ.items() if name.startswith(_ENVIRONMENT))
        environment = variables, list(map(resource.getrlimit, _LIMITS))
        if os.path.basename(folder := os.path.dirname(self.path)) == _BUNDLE and not self.help:
            files = [entry.path for entry in os.scandir(folder) if entry.is_file()]
            return [environment, *map(file_identity, sorted(files))]
        # The dynamic loaders of Linux and macOS name all that they load.
        telling = {"LD_DEBUG": "files", "DYLD_PRINT_LIBRARIES": "1"}
        said = run([self.path, "--version"], _ANSWER_SECONDS, environment=telling)
        files = [shutil.which(self.path) or self.path, *_LOADED.findall(said.stderr)]
        return [environment, self.help, said.stdout.hex(), *map(file_identity, sorted(set(files)))]


def installed(tool: str) -> Compiler:
    module, package = _PACKAGES[tool]
    path = bundled(module, _BUNDLE, tool) or shutil.which(tool)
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
