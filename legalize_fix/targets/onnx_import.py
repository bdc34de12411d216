"""An ONNX model as the input: import it, in a child process, since that takes memory and may crash."""

from __future__ import annotations

import json
import sys
from collections.abc import Callable
from dataclasses import replace
from pathlib import Path
from typing import Any

from legalize_fix.errors import Error
from legalize_fix.source import sniff
from legalize_fix.source.staging import Input, OnnxModel, Source
from legalize_fix.source.stored import Stored
from legalize_fix.support.log import timed
from legalize_fix.targets.process import TIMEOUT_SECONDS, run
from legalize_fix.targets.scratch import scratch_file

# With this process's import path, and not the working directory, whose files must not run.
_CHILD = (
    "import sys; sys.path[:] = sys.argv[3:]; from legalize_fix.targets.onnx_importer import main; main(*sys.argv[1:3])"
)
_LONGEST_MESSAGE = 400


def as_mlir(source: Source, timeout: float | None, progress: Callable[[str], None] | None) -> Source:
    """The source itself, unless it is an ONNX model."""
    if source.model or not sniff.is_onnx(source.stored, source.name):
        return source
    sniff.refuse_placeholder(source.stored, source.name)
    if progress:
        progress("Importing")
    path = Path(source.name) if Path(source.name).is_file() else None  # a pipe has no folder for external data
    with timed("reading", "import"), scratch_file(() if path else source.stored.blocks()) as copy:
        output = copy.with_name("imported.mlir")
        answer = _import(source.name, path or copy, output, timeout or TIMEOUT_SECONDS)
        imported = Stored.at(output, borrow=True)[:]  # a slice has no path, and this one is about to go
    inputs = tuple(Input(name, tuple(sizes)) for name, sizes in answer["inputs"])
    model = OnnxModel(path or source.stored, tuple(map(Path, answer["data"])), inputs)
    return replace(source, stored=imported, model=model)


def _import(name: str, model: Path, output: Path, timeout: float) -> Any:
    finished = run([sys.executable, "-c", _CHILD, str(model), str(output), *sys.path], timeout)
    if finished.status:
        last_words = finished.signal.name if finished.signal else finished.stderr.strip().rpartition("\n")[2]
        raise Error(f"{name} cannot be imported: the importer crashed ({last_words[:_LONGEST_MESSAGE]})")
    answer = json.loads(finished.stdout.splitlines()[-1])
    if "error" in answer:
        raise Error(f"{name} {' '.join(answer['error'].split())[:_LONGEST_MESSAGE]}")
    return answer
