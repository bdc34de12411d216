from onnx.reference.ops.aionnx_preview_training import op_adagrad, op_adam, op_momentum

from tests.harness import T, onnx, table


def row(name, reference, *state, **attributes):
    """The reference takes the numeric attributes in the order in which they are given here."""
    numbers = [value for value in attributes.values() if isinstance(value, float)]
    operands = [T("", values=0.1), T("", "i64", values=3), T(6), T(6), *state]
    return onnx(
        name,
        *operands,
        domain="ai.onnx.preview.training",
        results=1 + len(state),
        reference=lambda *arrays: [x.astype("f4") for x in reference(*arrays, *numbers)],
        **attributes,
    ).on("tosa")


SQUARES = T(6, positive=True)
test_adagrad = table(
    "adagrad",
    [row("Adagrad", op_adagrad._apply_adagrad, SQUARES, norm_coefficient=0.1, epsilon=0.01, decay_factor=0.2)],
)
test_momentum = table(
    "momentum",
    [row("Momentum", op_momentum._apply_nesterov, T(6), norm_coefficient=0.1, alpha=0.9, beta=0.5, mode="nesterov")],
)
test_adam = table(
    "adam",
    [
        row(
            "Adam",
            op_adam._apply_adam,
            T(6),
            SQUARES,
            norm_coefficient=0.1,
            norm_coefficient_post=0.2,
            alpha=0.9,
            beta=0.8,
            epsilon=0.01,
        )
    ],
)
