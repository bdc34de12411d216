"""Many probes in one process, through `--split-input-file`, which goes on after a failure."""

from __future__ import annotations

import re
from abc import abstractmethod
from collections.abc import Sequence

from legalize_fix.targets.base import PROBE_NAME, Rejection, Target, first_error, scratch_file
from legalize_fix.targets.process import run

# A chunk that cannot be parsed follows each probe. Its error marks in stderr where the probe's own end,
# which places errors that have no location, and crashes.
_FENCE = "\n// -----\nend_of_probe\n// -----\n"
_FENCE_ERROR = re.compile(r"^.*error: .*end_of_probe.*$", re.MULTILINE)
_NAME_IN_OUTPUT = re.compile(rb"probe_(\d+)_")


class BatchingTarget(Target):
    def _rejects_output(self, output: bytes) -> Rejection | None:
        """For a compiler that can exit 0 with its work undone."""
        return None

    @abstractmethod
    def judge(self, probes: Sequence[str], *, thorough: bool) -> list[Rejection | None]: ...

    def _batch(self, command: Sequence[str], probes: Sequence[str]) -> list[Rejection | None]:
        if not probes:
            return []
        text = "".join(probe.replace(PROBE_NAME, f"@probe_{n}_") + _FENCE for n, probe in enumerate(probes))
        with scratch_file([text.encode()]) as path:
            finished = run([*command, "--split-input-file", "--mlir-print-op-on-diagnostic=false", str(path)])
        *said, _ = _FENCE_ERROR.split(finished.stderr)
        pieces = _NAME_IN_OUTPUT.split(finished.stdout)
        outputs = {int(number): output for number, output in zip(pieces[1::2], pieces[2::2])}
        if len(said) < len(probes):  # a crash, which also loses the output that was still buffered
            crashed = len(said)
            before, after = (self._batch(command, probes[:crashed]), self._batch(command, probes[crashed + 1 :]))
            return [*before, self.compile_text(probes[crashed]), *after]
        return [self._one(probe, said[n], outputs.get(n)) for n, probe in enumerate(probes)]

    def _one(self, probe: str, said: str, output: bytes | None) -> Rejection | None:
        if output is not None:
            return self._rejects_output(output)
        message = first_error(said)
        return Rejection(self.name, message) if message else self.compile_text(probe)
