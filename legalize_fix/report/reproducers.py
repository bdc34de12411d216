"""For each op that is left, the smallest file that fails in the same way: a bug report to send upstream."""

from __future__ import annotations

import re
from collections.abc import Iterator
from dataclasses import replace
from pathlib import Path

from legalize_fix.result import Result, Unfixed
from legalize_fix.source.document import encode
from legalize_fix.source.files import make_folder, write_atomically
from legalize_fix.targets.base import Rejection, Target
from legalize_fix.targets.in_parts import InParts
from legalize_fix.targets.probe import Probe

_FLOAT_ELEMENTS = re.compile(r"dense(?:_resource)?<[^<>]*>( : tensor<(?:\d+x)*b?f\d\w*>)")
_MOST_PLAIN_NAME = 60


def write_reproducers(result: Result, folder: Path) -> Iterator[Path]:
    """Ops that fail alike share one file. A failure that was traced to no op has none."""
    targets = {target.name: target.whole if isinstance(target, InParts) else target for target in result._targets}
    failures = {entry._rejection.probe: entry for entry in reversed(result.unfixed) if entry._rejection}
    for probe, entry in reversed(failures.items()):
        if probe:
            make_folder(folder)
            path = folder / _file_name(result, entry)
            write_atomically(path, [encode(_reproducer(probe, entry, targets[entry.target], path.name))])
            yield path


def _file_name(result: Result, entry: Unfixed) -> str:
    source = Path(result.name).with_suffix("")
    parts = ["-".join(source.parts[-3:])[-_MOST_PLAIN_NAME:], str(entry.line), (entry.op or "")[:_MOST_PLAIN_NAME]]
    return re.sub(r"[^\w.-]+", "_", "-".join(parts)).lstrip("_.-") + ".mlir"


def _reproducer(probe: Probe, entry: Unfixed, target: Target, name: str) -> str:
    failure = target.compile_probe(probe)
    if (scrubbed := _without_floats(probe)) != probe and _alike(target.compile_probe(scrubbed), failure):
        probe = scrubbed
    header = [
        f"{entry.op} fails for {target.name}.",
        f"Command:  {target.command_line(name)}",
        f"Compiler: {target.version()}",
        f"Error:    {failure.message if failure else entry.error}",
        *(["It needs its float constants in order to fail. Look at them before you share it."] * (probe != scrubbed)),
    ]
    return "".join(f"// {' '.join(line.splitlines())}\n" for line in header) + probe.module()


def _without_floats(probe: Probe) -> Probe:
    """Large weights are arguments already. The few floats that a probe keeps could still be a small one."""
    function = _FLOAT_ELEMENTS.sub(r"dense<1.0>\1", probe.function)
    return replace(probe, function=function, blobs=tuple(blob for blob in probe.blobs if blob[0] in function))


def _alike(one: Rejection | None, other: Rejection | None) -> bool:
    return one is not None and other is not None and one.message == other.message
