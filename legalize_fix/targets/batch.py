"""Many probes in one process, through `--split-input-file`, which goes on after a failure."""

from __future__ import annotations

import re
from collections.abc import Sequence
from dataclasses import replace

from legalize_fix.targets.base import Rejection, Target, first_error, scratch_file
from legalize_fix.targets.probe import Probe

# A chunk that cannot be parsed follows each probe. Its error marks in stderr where the probe's own end,
# which places errors that have no location, and crashes.
_FENCE = "\n// -----\nend_of_probe\n// -----\n"
_FENCE_ERROR = re.compile(r"^.*error: .*end_of_probe.*$", re.MULTILINE)
_NAME_IN_OUTPUT = re.compile(rb"probe_(\d+)_")


def judge_in_chunks(target: Target, command: Sequence[str], probes: Sequence[Probe]) -> list[Rejection | None]:
    verdicts: list[Rejection | None] = []
    while len(verdicts) < len(probes):
        verdicts += _until_crash(target, command, probes[len(verdicts) :])
    return verdicts


def _until_crash(target: Target, command: Sequence[str], probes: Sequence[Probe]) -> list[Rejection | None]:
    text = "".join(probe.module(f"probe_{number}_") + _FENCE for number, probe in enumerate(probes))
    with scratch_file([text.encode()]) as path:
        finished = target.run([*command, "--split-input-file", "--mlir-print-op-on-diagnostic=false", str(path)])
    *said, last_words = _FENCE_ERROR.split(finished.stderr)
    crashed = len(said) < len(probes)
    pieces = _NAME_IN_OUTPUT.split(finished.stdout)
    outputs = {int(number): output for number, output in zip(pieces[1::2], pieces[2::2])}

    def verdict(number: int) -> Rejection | None:
        if number in outputs:
            return target.rejects_output(outputs[number])
        if message := first_error(said[number]):
            return Rejection(target.name, message)
        # No word and no output is a silent failure, unless a crash lost the output in its buffer.
        return None if crashed else target.compile_probe(probes[number])

    verdicts = [verdict(number) for number in range(min(len(said), len(probes)))]
    if crashed and finished.signal:
        verdicts.append(target.verdict(replace(finished, stdout=b"", stderr=last_words), path))
    elif crashed:
        verdicts.append(target.compile_probe(probes[len(said)]))
    return verdicts
