"""PyTorch's recurrent layers and cells, under their own names and those of cuDNN, MIOpen and oneDNN."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Literal

from legalize_fix.rules import rule
from legalize_fix.tensor import (
    Op,
    Results,
    Tensor,
    at_least_f32,
    concatenate,
    full,
    maximum,
    require,
    stack,
    swapaxes,
    tanh,
)
from legalize_fix.tensor.lib.linear import linear
from legalize_fix.tensor.lib.recurrent import gates, gru_update, lstm_update, recur

_KINDS = ("rnn_relu", "rnn_tanh", "lstm", "gru")  # in the order in which cuDNN and MIOpen number them


def _kind(op: Op) -> str:
    return next(kind for kind in _KINDS if kind in op.name)


def _as_state(hidden: Tensor | Sequence[Tensor]) -> Sequence[Tensor]:
    return [hidden] if isinstance(hidden, Tensor) else hidden


def _update(kind: str, from_input: Tensor, from_hidden: Tensor, carried: Tensor) -> list[Tensor]:
    """The next state. `carried` is the last tensor of the present one."""
    if kind == "lstm":
        return lstm_update(gates(from_input + from_hidden, 4), carried)
    if kind == "gru":
        reset, update, _ = gates(from_input + from_hidden, 3)
        new, recalled = gates(from_input, 3)[2], gates(from_hidden, 3)[2]
        return [gru_update(reset, update, lambda gate: new + gate * recalled, carried)]
    return [tanh(from_input + from_hidden) if kind == "rnn_tanh" else maximum(from_input + from_hidden, 0)]


@dataclass(frozen=True)
class _Layer:
    """One direction of one layer."""

    kind: str
    input_weight: Tensor
    hidden_weight: Tensor
    input_bias: Tensor | None = None
    hidden_bias: Tensor | None = None
    projection: Tensor | None = None

    @staticmethod
    def of(kind: str, weights: Sequence[Tensor]) -> _Layer:
        """Two matrices, then perhaps two biases, then perhaps a projection."""
        require(2 <= len(weights) <= 5, f"a layer has {len(weights)} weights")
        projection = weights[-1] if len(weights) % 2 else None
        input_bias, hidden_bias = weights[2:4] if len(weights) >= 4 else (None, None)
        return _Layer(kind, weights[0], weights[1], input_bias, hidden_bias, projection)

    def step(self, from_input: Tensor, *state: Tensor) -> list[Tensor]:
        output, *rest = _update(
            self.kind, from_input, linear(state[0], self.hidden_weight, self.hidden_bias), state[-1]
        )
        return [output if self.projection is None else linear(output, self.projection), *rest]

    def run(self, x: Tensor, state: Sequence[Tensor], *, reverse: bool) -> tuple[Tensor, list[Tensor]]:
        return recur(self.step, linear(x, self.input_weight, self.input_bias), state, reverse=reverse)


def _network(
    kind: str,
    x: Tensor,
    state: Sequence[Tensor],
    weights: Sequence[Tensor],
    layers: int,
    dropout: float,
    bidirectional: bool,
    batch_first: bool,
) -> list[Tensor]:
    require(not dropout or layers == 1, f"dropout between the layers is {dropout}: the result is random")
    directions = 1 + bidirectional
    each, spare = divmod(len(weights), layers * directions)
    require(not spare, f"{len(weights)} weights do not divide among {layers * directions} layers and directions")
    x, last = swapaxes(x, 0, 1) if batch_first else x, []
    for first in range(0, layers * directions, directions):
        outputs = []
        for n in range(first, first + directions):
            layer = _Layer.of(kind, weights[n * each : (n + 1) * each])
            output, final = layer.run(x, [part[n] for part in state], reverse=n > first)
            outputs.append(output)
            last.append(final)
        x = concatenate(outputs, -1)
    return [swapaxes(x, 0, 1) if batch_first else x, *map(stack, zip(*last))]


@rule("torch.aten.rnn_relu.input", "torch.aten.rnn_tanh.input", "torch.aten.lstm.input", "torch.aten.gru.input")
@at_least_f32
def recurrent_network(
    op: Op,
    x: Tensor,
    hidden: Tensor | Sequence[Tensor],
    weights: Sequence[Tensor],
    _has_biases: bool,
    layers: int,
    dropout: float,
    train: bool,
    bidirectional: bool,
    batch_first: bool,
) -> Results:
    """Loop over the steps of an LSTM, a GRU or a plain RNN, once for each layer and direction.

    On a target without loops the steps are unrolled, up to 20,000 ops. Dropout in training is declined.
    """
    return _network(_kind(op), x, _as_state(hidden), weights, layers, dropout * train, bidirectional, batch_first)


@rule("torch.aten.miopen_rnn")
@at_least_f32
def miopen_rnn(
    x: Tensor,
    weights: Sequence[Tensor],
    _weights_per_layer: int,
    hidden: Tensor,
    memory: Tensor | None,
    mode: Literal[0, 1, 2, 3],
    _hidden_size: int,
    layers: int,
    batch_first: bool,
    dropout: float,
    train: bool,
    bidirectional: bool,
    batch_sizes: Sequence[int],
    _dropout_state: Tensor | None,
) -> Results:
    """Compute MIOpen's fused network as `recurrent-network` does.

    Packed sequences are declined, and so is a use of the reserve or the weight buffer, whose layouts are MIOpen's.
    """
    require(not batch_sizes, "the sequences are packed")
    state = [hidden, memory] if memory is not None and _KINDS[mode] == "lstm" else [hidden]
    require(len(state) == 2 or _KINDS[mode] != "lstm", "an LSTM needs a cell state")
    results = _network(_KINDS[mode], x, state, weights, layers, dropout * train, bidirectional, batch_first)
    return [*results, full([0], 0, x.dtype)][:3]


@rule("torch.aten._cudnn_rnn")
def cudnn_rnn(
    x: Tensor,
    weights: Sequence[Tensor],
    weights_per_layer: int,
    _weight_buffer: Tensor | None,
    hidden: Tensor,
    memory: Tensor | None,
    mode: Literal[0, 1, 2, 3],
    hidden_size: int,
    _projection_size: int,
    layers: int,
    batch_first: bool,
    dropout: float,
    train: bool,
    bidirectional: bool,
    batch_sizes: Sequence[int],
    dropout_state: Tensor | None,
) -> Results:
    """Compute cuDNN's fused network as `recurrent-network` does, within the limits of `miopen-rnn`."""
    options = (layers, batch_first, dropout, train, bidirectional, batch_sizes, dropout_state)
    return miopen_rnn(x, weights, weights_per_layer, hidden, memory, mode, hidden_size, *options)


@rule("torch.aten.mkldnn_rnn_layer")
@at_least_f32
def mkldnn_lstm_layer(
    x: Tensor,
    input_weight: Tensor,
    hidden_weight: Tensor,
    input_bias: Tensor,
    hidden_bias: Tensor,
    hidden: Tensor,
    memory: Tensor,
    reverse: bool,
    batch_sizes: Sequence[int],
    _mode: Literal[2],
    hidden_size: int,
    _layers: int,
    has_biases: bool,
    _bidirectional: bool,
    _batch_first: bool,
    _train: bool,
) -> Results:
    """Loop over the steps of one direction of one LSTM layer, as oneDNN's kernel does.

    The flags that describe the whole network do not affect it: its input always has the steps first.
    """
    require(not batch_sizes, "the sequences are packed")
    layer = _Layer.of("lstm", [input_weight, hidden_weight, input_bias, hidden_bias][: 4 if has_biases else 2])
    state = [part.reshape(x.shape[1], hidden_size) for part in (hidden, memory)]
    output, last = layer.run(x, state, reverse=reverse)
    return [output, *(part.reshape(*hidden.shape) for part in last)]


@rule("torch.aten.rnn_relu_cell", "torch.aten.rnn_tanh_cell", "torch.aten.lstm_cell", "torch.aten.gru_cell")
@at_least_f32
def recurrent_cell(
    op: Op,
    x: Tensor,
    hidden: Tensor | Sequence[Tensor],
    input_weight: Tensor,
    hidden_weight: Tensor,
    input_bias: Tensor | None = None,
    hidden_bias: Tensor | None = None,
) -> Results:
    """Take one step of an LSTM, a GRU or a plain RNN: two matrix products, and the gates."""
    layer = _Layer(_kind(op), input_weight, hidden_weight, input_bias, hidden_bias)
    return layer.step(linear(x, input_weight, input_bias), *_as_state(hidden))


@rule("torch.aten._thnn_fused_lstm_cell", "torch.aten._thnn_fused_gru_cell")
@at_least_f32
def fused_recurrent_cell(
    op: Op,
    from_input: Tensor,
    from_hidden: Tensor,
    carried: Tensor,
    input_bias: Tensor | None = None,
    hidden_bias: Tensor | None = None,
) -> Results:
    """Apply the gates of an LSTM or a GRU to products that are already made.

    The last result is a workspace for the backward kernel, and a use of it is declined.
    """
    from_input = from_input if input_bias is None else from_input + input_bias
    from_hidden = from_hidden if hidden_bias is None else from_hidden + hidden_bias
    return _update(_kind(op), from_input, from_hidden, carried)
