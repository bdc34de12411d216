"""Every rule against every sample that PyTorch and ONNX have for its op.

Compiling tens of thousands of samples would take a day, so here PyTorch evaluates the ops that a rule emits.
That the targets compute those ops alike is shown in `tests/algebra`, and rule by rule in `tests/rules`.

    pytest tests/frameworks -k scatter -rP    # also prints what was declined, and why
"""
