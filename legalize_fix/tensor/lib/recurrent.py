"""Recurrent cells, and running one along a sequence.

What a cell takes from the input does not depend on its state, so that product is made once for all steps.
"""

from __future__ import annotations

from collections.abc import Callable, Sequence

from legalize_fix.ir.types import i64
from legalize_fix.tensor.core import Tensor, flip, where
from legalize_fix.tensor.decline import require
from legalize_fix.tensor.elementary import sigmoid, tanh
from legalize_fix.tensor.layout import split
from legalize_fix.tensor.loops import Tensors, element, stacking_loop

Activation = Callable[[Tensor], Tensor]

#: From one step's projected input and the state, to the next state. The first tensor of a state is the output.
Cell = Callable[..., Tensors]


def gates(x: Tensor, count: int, axis: int = -1) -> list[Tensor]:
    """The equal parts of an axis."""
    require(x.shape[axis] % count == 0, f"{x.shape[axis]} values do not make {count} gates")
    return split(x, [int(x.shape[axis]) // count] * count, axis)


def lstm_update(
    inputs: Tensors,
    memory: Tensor,
    activations: Sequence[Activation] = (sigmoid, tanh, tanh),
    peepholes: Tensors = (),
    *,
    coupled: bool = False,
) -> list[Tensor]:
    """The output and the new memory. `inputs` go to the input, forget, candidate and output gates.

    `peepholes` let the input, forget and output gates see the memory. A `coupled` cell forgets as much as it takes in.
    """
    (write, keep, candidate, read), (gate, squash_candidate, squash_memory) = inputs, activations
    if peepholes:
        write, keep = write + peepholes[0] * memory, keep + peepholes[1] * memory
    write = gate(write)
    memory = (1 - write if coupled else gate(keep)) * memory + write * squash_candidate(candidate)
    return [gate(read + peepholes[2] * memory if peepholes else read) * squash_memory(memory), memory]


def gru_update(
    reset: Tensor,
    update: Tensor,
    candidate: Callable[[Tensor], Tensor],
    hidden: Tensor,
    activations: Sequence[Activation] = (sigmoid, tanh),
) -> Tensor:
    """The new state. `candidate` gets the open reset gate, since the frameworks differ in where that acts."""
    gate, squash = activations
    proposal = squash(candidate(gate(reset)))
    return proposal + gate(update) * (hidden - proposal)


def recur(
    cell: Cell, inputs: Tensor, state: Tensors, *, reverse: bool = False, lengths: Tensor | None = None
) -> tuple[Tensor, list[Tensor]]:
    """Run a cell over [steps, batch, features]. It gives the output of every step, and the last state.

    Beyond its length, a sequence's output is zero and its state stands still.
    """
    steps = inputs.shape[0]
    ordered = flip(inputs, 0) if reverse else inputs

    def advance(step: Tensor, *old: Tensor) -> tuple[Tensors, Tensors]:
        new = cell(element(ordered, step), *old)
        if lengths is None:
            return new, new[:1]
        running = (steps - 1 - step if reverse else step) < lengths.to(i64)[:, None]
        return [where(running, *pair) for pair in zip(new, old)], [where(running, new[0], 0)]

    last, [outputs] = stacking_loop(steps, advance, *state)
    return flip(outputs, 0) if reverse else outputs, last
