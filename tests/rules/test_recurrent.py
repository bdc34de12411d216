import torch

import legalize_fix
from tests.harness import T, aten, onnx, table

GATES = {"lstm": 4, "gru": 3}
OPS = torch.ops.aten


def weights(kind, layers=1, directions=1, biases=True, projection=0):
    """For 5 features and a hidden size of 3."""
    rows, width = 3 * GATES.get(kind, 1), projection or 3
    return [
        weight
        for features in [5] * directions + [width * directions] * (layers - 1) * directions
        for weight in [
            T(f"{rows}x{features}"),
            T(f"{rows}x{width}"),
            *[T(rows)] * 2 * biases,
            *[T(f"{projection}x3")] * bool(projection),
        ]
    ]


def network(kind, x="2x4x5", layers=1, directions=1, biases=True, projection=0, dropout=0.0):
    """The batch comes first."""
    hidden, memory = (T(f"{layers * directions}x2x{size}") for size in (projection or 3, 3))
    state, parameters = (
        [hidden, memory] if kind == "lstm" else hidden,
        weights(kind, layers, directions, biases, projection),
    )
    options = (biases, layers, dropout, bool(dropout), directions == 2, True)
    return aten(f"{kind}.input", T(x), state, parameters, *options, operator=True)


def layer(name, directions, *optional, **attributes):
    rows = 3 * GATES.get(name.lower(), 1)
    operands = [T("4x2x5"), T(f"{directions}x{rows}x5"), T(f"{directions}x{rows}x3"), T(f"{directions}x{2 * rows}")]
    direction = "bidirectional" if directions == 2 else "reverse"
    return onnx(
        name, *operands, *optional, hidden_size=3, direction=direction, results=2 + (name == "LSTM"), **attributes
    )


def miopen_gru(x, parameters, _stride, hidden, *_):
    return OPS.gru.input(x, hidden, parameters, True, 1, 0.0, False, False, False)


def cudnn_lstm(x, parameters, _stride, _buffer, hidden, memory, *_):
    return OPS.lstm.input(x, [hidden, memory], parameters, True, 1, 0.0, False, False, True)


def mkldnn_layer(*operands):
    return OPS.mkldnn_rnn_layer(*operands)[:3]


def fused_lstm(from_input, from_hidden, memory):
    identity = torch.eye(12)
    return torch.lstm_cell(from_input + from_hidden, [memory, memory], identity, torch.zeros(12, 3))


test_recurrent_network = table(
    "recurrent-network",
    [
        network("lstm", directions=2, projection=2),
        network("gru", "2x?x5").on("linalg"),
        network("rnn_relu", layers=2).on("stablehlo"),
        network("gru", layers=2, dropout=0.5).declined("random").on("tosa"),
    ],
)
test_recurrent_cell = table(
    "recurrent-cell", [aten("lstm_cell", T("2x5"), [T("2x3"), T("2x3")], *weights("lstm"), operator=True).on("tosa")]
)
test_onnx_recurrent_layer = table(
    "onnx-recurrent-layer",
    [layer("GRU", 2, T(2, "i32", values=[3, 1]), T("2x2x3"), reference="onnxruntime").on("tosa")],
)
test_miopen_rnn = table(
    "miopen-rnn",
    [
        aten(
            "miopen_rnn",
            T("4x2x5"),
            weights("gru"),
            4,
            T("1x2x3"),
            None,
            3,
            3,
            1,
            False,
            0.0,
            False,
            False,
            [],
            None,
            reference=miopen_gru,
            operator=True,
        ).on("linalg")
    ],
)
test_cudnn_rnn = table(
    "cudnn-rnn",
    [
        aten(
            "_cudnn_rnn",
            T("2x4x5"),
            weights("lstm"),
            4,
            None,
            T("1x2x3"),
            T("1x2x3"),
            2,
            3,
            0,
            1,
            True,
            0.0,
            False,
            False,
            [],
            None,
            reference=cudnn_lstm,
            operator=True,
        ).on("linalg")
    ],
)
test_mkldnn_lstm_layer = table(
    "mkldnn-lstm-layer",
    [
        aten(
            "mkldnn_rnn_layer",
            T("3x2x5"),
            *weights("lstm"),
            T("1x2x3"),
            T("1x2x3"),
            False,
            [],
            2,
            3,
            1,
            True,
            False,
            False,
            False,
            reference=mkldnn_layer,
            operator=True,
        ).on("linalg")
    ],
)
test_fused_recurrent_cell = table(
    "fused-recurrent-cell",
    [aten("_thnn_fused_lstm_cell", T("2x12"), T("2x12"), T("2x3"), reference=fused_lstm, operator=True).on("tosa")],
)


def test_a_long_sequence_costs_no_more_ops():
    short, long = (legalize_fix.fix(network("lstm", x).case.text, targets="linalg") for x in ("2x4x5", "2x4096x5"))
    assert long.ok
    assert len(long.output.splitlines()) <= len(short.output.splitlines()) + 2
