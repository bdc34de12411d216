"""Many probes in one process: in one module, or through `--split-input-file`, which goes on after a failure."""

from __future__ import annotations

import os
import re
from collections.abc import Callable, Sequence, Set
from dataclasses import replace
from pathlib import Path

from legalize_fix.support.process import Finished
from legalize_fix.support.scratch import scratch_file
from legalize_fix.targets import diagnostics
from legalize_fix.targets.probes.probe import Probe, joined, merged
from legalize_fix.targets.rejection import Rejection, Verdicts
from legalize_fix.targets.target import Target, in_batches

WORTH_SCREENING = 3  # probes; for fewer, a second process costs more than it saves

#: A probe's output or its rejection. None says that it was accepted, and that its output is not at hand.
Outcome = bytes | Rejection | None

# A chunk that cannot be parsed follows each probe. Its error marks in stderr where the probe's own end,
# which places errors that have no location, and crashes.
_FENCE = "\n// -----\nend_of_probe\n// -----\n"
_FENCE_ERROR = re.compile(r"^.*error: .*end_of_probe.*$", re.MULTILINE)
_BRIEF = "--mlir-print-op-on-diagnostic=false"
_NAME_IN_OUTPUT = re.compile(rb"probe_(\d+)_")


def suspects(probes: Sequence[Probe], compile_text: Callable[[str], Rejection | None]) -> list[Probe]:
    """Return the probes that cannot be shown to pass together, in one module. All others are accepted.

    For pipelines that load torch-mlir's shape library, which takes far longer than a probe, once a module.
    """
    if len(probes) < WORTH_SCREENING:
        return list(probes)
    text, owners = merged(probes)
    if not (rejection := compile_text(text)):
        return []
    if rejection.met_cap:  # halving would meet it again at each step
        return list(probes)
    if named := dict.fromkeys(owners[line - 2] for line in rejection.lines if 0 <= line - 2 < len(owners)):
        return [*named, *suspects([probe for probe in probes if probe not in named], compile_text)]
    half = len(probes) // 2
    return [*suspects(probes[:half], compile_text), *suspects(probes[half:], compile_text)]


def first_failures(target: Target, command: Sequence[str], probes: Sequence[Probe]) -> Verdicts:
    """Compile all the probes in one module. That stops at the first pass that fails, far sooner than a run on each.

    All are accepted, or those that an error points at are rejected and the rest are left open.
    """
    if not all(probe.function.lstrip().startswith("func.func") for probe in probes):
        return {}  # the modules around them have one name, and would clash
    text, owners = merged(probes)
    with scratch_file([text.encode()]) as path:
        finished = target.run([*command, _BRIEF, str(path), "-o", os.devnull], path, is_probe=True)
    if not (rejection := target.verdict(finished, path)):
        return dict.fromkeys(probes)
    if rejection.met_cap:
        return verdicts_in_chunks(target, command, probes, slow=False)
    return rejected_by_line(rejection, finished, path, owners)


def rejected_by_line(rejection: Rejection, finished: Finished, path: Path, owners: Sequence[Probe]) -> Verdicts:
    """Return the probes that errors point at. `owners` has the probe of each line of a module, from the second on."""
    errors = diagnostics.errors_by_line(finished.stderr, path).items()
    return {
        owners[line - 2]: replace(rejection, message=said, lines=())
        for line, said in errors
        if 0 <= line - 2 < len(owners)
    }


def verdicts_by_op(target: Target, command: Sequence[str], probes: Sequence[Probe], failing: Set[str]) -> Verdicts:
    """Let the probes of one op share a chunk until it fails, since a chunk costs five times what a function does."""
    groups: dict[str | Probe, list[Probe]] = {}
    for probe in probes:
        groups.setdefault(probe if probe.subject in failing else probe.subject, []).append(probe)
    members = {joined(group): group for group in groups.values()}
    together = verdicts_in_chunks(target, command, list(members), slow=False)
    verdicts = {probe: together[each] for each, group in members.items() for probe in group}
    doubtful = [probe for each, group in members.items() if together[each] and len(group) > 1 for probe in group]
    return verdicts | verdicts_in_chunks(target, command, doubtful, slow=False)


def verdicts_in_chunks(target: Target, command: Sequence[str], probes: Sequence[Probe], *, slow: bool) -> Verdicts:
    """Give each probe a chunk of its own. `slow` says that each takes longer than the start of a process."""

    def ask(batch: Sequence[Probe]) -> list[Rejection | None]:
        outcomes = outputs_in_chunks(target, command, batch)
        return [target.rejects_output(each) if isinstance(each, bytes) else each for each in outcomes]

    return in_batches(ask, probes, at_least=1 if slow else 6)


def outputs_in_chunks(target: Target, command: Sequence[str], probes: Sequence[Probe]) -> list[Outcome]:
    """Return what the command makes of each probe. It starts again after one that crashes it."""
    outcomes: list[Outcome] = []
    while len(outcomes) < len(probes):
        outcomes += _until_crash(target, command, probes[len(outcomes) :])
    return outcomes


def failing_chunks(target: Target, command: Sequence[str], chunks: Sequence[str]) -> list[str]:
    """Return the modules that the command fails on. It starts again after one that crashes it."""
    failing: list[str] = []
    while chunks:
        with scratch_file([(chunk + _FENCE).encode() for chunk in chunks]) as path:
            arguments = ["--split-input-file", _BRIEF, str(path), "-o", os.devnull]
            finished = target.run([*command, *arguments], path, is_probe=True)
        *said, _ = _FENCE_ERROR.split(finished.stderr)
        failing += [chunk for chunk, words in zip(chunks, said) if diagnostics.first_error(words)]
        if not (finished.signal or finished.excess):
            break
        failing += chunks[len(said) : len(said) + 1]
        chunks = chunks[len(said) + 1 :]
    return failing


def _until_crash(target: Target, command: Sequence[str], probes: Sequence[Probe]) -> list[Outcome]:
    text = "".join(probe.module(f"probe_{number}_") + _FENCE for number, probe in enumerate(probes))
    with scratch_file([text.encode()]) as path:
        finished = target.run([*command, "--split-input-file", _BRIEF, str(path)], path, is_probe=True)
    *said, last_words = _FENCE_ERROR.split(finished.stderr)
    crashed = len(said) < len(probes)
    chunks = finished.stdout.split(b"// -----")
    outputs = {int(number): chunk for chunk in chunks for number in _NAME_IN_OUTPUT.findall(chunk)}

    def verdict(number: int) -> Outcome:
        if number in outputs:
            return outputs[number]
        if diagnostics.first_error(said[number]):
            rejection = target.verdict(Finished(1, b"", said[number]), path)
            return rejection and replace(rejection, lines=())
        # No word and no output is a silent failure, unless a crash lost the output in its buffer.
        return None if crashed else target.compile_probe(probes[number])

    verdicts = [verdict(number) for number in range(min(len(said), len(probes)))]
    if crashed and finished.excess and said:
        return verdicts  # the earlier probes had their share of the cap, so this one starts the next run
    if crashed and (finished.signal or finished.excess):
        verdicts.append(target.verdict(replace(finished, stdout=b"", stderr=last_words), path))
    elif crashed:
        verdicts.append(target.compile_probe(probes[len(said)]))
    return verdicts
