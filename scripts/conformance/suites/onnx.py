"""ONNX's node tests, through torch-mlir's importer."""

from __future__ import annotations

from collections import defaultdict
from functools import cache
from typing import Any

import numpy as np
import onnx
from onnx.backend.test.loader import load_model_tests
from torch_mlir import ir
from torch_mlir.dialects import torch as torch_dialect
from torch_mlir.extras import onnx_importer

from ..case import ENTRY_POINT, Case, Sample, Unsuitable, has_dtype

# The tests pass these at run time, but real models hold them as constants. The names are the schemas'.
SHAPE_LIKE = {
    "axes", "axis", "block_shape", "count", "delta", "depth", "dft_length", "ends", "frame_length",
    "frame_step", "image_shape", "limit", "max_output_boxes_per_class", "num_mel_bins", "output_shape",
    "pads", "repeats", "roi", "scales", "shape", "size", "sizes", "split", "start", "starts", "steps",
    "ConstantOfShape.input", "Dropout.ratio", "Dropout.training_mode", "Loop.M", "TopK.K", "Trilu.k",
}  # fmt: skip
RANDOM_OPS = ("Bernoulli", "Multinomial", "Random")


def ops() -> list[str]:
    return [op for op in _tests() if not op.startswith(RANDOM_OPS)]


def labels(op: str, dtypes: tuple[str, ...]) -> list[str]:
    return [label for label, test in _tests()[op].items() if has_dtype(_leading_dtype(test), dtypes)]


def build(sample: Sample) -> Case:
    test = _tests()[sample.op][sample.label]
    if sample.label.startswith("training_dropout") and "zero_ratio" not in sample.label:
        raise Unsuitable("the result is random")
    inputs, expected = ([_to_numpy(value) for value in values] for values in test.data_sets[0])
    model = onnx.ModelProto()
    model.CopyFrom(test.model)
    model.graph.name = ENTRY_POINT
    inputs = _freeze_shape_like_inputs(model.graph, inputs)
    return Case(sample, import_model(onnx.shape_inference.infer_shapes(model, data_prop=True)), inputs, expected)


@cache
def _tests() -> dict[str, dict[str, Any]]:
    by_op: dict[str, dict[str, Any]] = defaultdict(dict)
    for test in load_model_tests(kind="node"):
        if "_expanded" not in test.name:  # those repeat a test with the op replaced by its function body
            by_op[test.model.graph.node[0].op_type][test.name.removeprefix("test_")] = test
    return by_op


def _leading_dtype(test: Any) -> np.dtype:
    graph = test.model.graph
    element = (graph.input or graph.output)[0].type.tensor_type.elem_type
    return onnx.helper.tensor_dtype_to_np_dtype(element) if element else np.dtype(object)


def _to_numpy(value: Any) -> np.ndarray:
    if value is None or isinstance(value, list):
        raise Unsuitable("an input or result is a sequence or is absent")
    array = onnx.numpy_helper.to_array(value) if isinstance(value, onnx.TensorProto) else np.asarray(value)
    if array.dtype.kind in "OSU":
        raise Unsuitable("an input or result holds strings")
    return array


def _freeze_shape_like_inputs(graph: onnx.GraphProto, arrays: list[np.ndarray]) -> list[np.ndarray]:
    """Turn them into initializers, and return the arrays of the inputs that remain."""
    node = graph.node[0]
    formals = onnx.defs.get_schema(node.op_type, node.domain).inputs
    frozen = {
        actual
        for actual, formal in zip(node.input, formals)
        if {formal.name, f"{node.op_type}.{formal.name}"} & SHAPE_LIKE
    }
    remaining = []
    for declared, array in zip(list(graph.input), arrays):
        if declared.name in frozen:
            graph.initializer.append(onnx.numpy_helper.from_array(array, declared.name))
            graph.input.remove(declared)
        else:
            remaining.append(array)
    return remaining


def import_model(model: onnx.ModelProto) -> str:
    context = ir.Context(load_on_create_dialects=["func"])
    torch_dialect.register_dialect(context)
    info = onnx_importer.ModelInfo(model)
    module = info.create_module(context=context).operation
    try:
        onnx_importer.NodeImporter.define_function(info.main_graph, module).import_all()
    except onnx_importer.OnnxImportError as error:
        raise Unsuitable("the importer does not know one of its types") from error
    module.verify()
    return str(module)
