"""The child process that runs IREE's ONNX importer. It prints its answer as JSON.

It writes what `iree-import-onnx` does, but infers shapes before the weights are loaded. So a model over 2 GB needs no
copy in its own folder. It also leaves out ONNX's checker, which refuses what ONNX Runtime's tools write.
"""

from __future__ import annotations

import json
import math
import os
from collections.abc import Iterator
from typing import Any

import onnx
from iree.compiler import ir
from iree.compiler.extras import onnx_importer
from onnx import external_data_helper

_MOST_FOR_INFERENCE = 1024  # elements; shapes and axes are far fewer


class _Refusal(Exception):
    """Its words follow the model's name."""


def main(model_path: str, output_path: str) -> None:
    try:
        answer = _import(model_path, output_path)
    except _Refusal as error:
        answer = {"error": str(error)}
    except MemoryError:
        answer = {"error": "cannot be imported: there is not enough memory"}
    except Exception as error:
        answer = {"error": f"cannot be imported: {error or type(error).__name__}"}
    print(f"\n{json.dumps(answer)}")


def _import(model_path: str, output_path: str) -> dict[str, object]:
    """Returns the files that hold its external data, and the names of its inputs and of their sizes."""
    model, folder = _loaded(model_path), os.path.dirname(os.path.abspath(model_path))
    locations = sorted({_location(tensor) for tensor in _external_tensors(model)})
    if missing := [location for location in locations if not os.path.isfile(os.path.join(folder, location))]:
        raise _Refusal(f"keeps its weights in {missing[0]}, which is not beside it")

    _load_data(model, folder, most_elements=_MOST_FOR_INFERENCE)
    model = onnx.shape_inference.infer_shapes(model, data_prop=True)
    _load_data(model, folder, most_elements=math.inf)

    info = onnx_importer.ModelInfo(model)
    module = info.create_module(context=ir.Context()).operation
    onnx_importer.NodeImporter.define_function(info.main_graph, module).import_all()
    module.verify()
    with open(output_path, "wb") as file:
        module.print(file=file, binary=True, assume_verified=True)
        file.write(b"\n")
    sizes = {name: each.type.tensor_type.shape.dim for name, each in info.main_graph.input_map.items()}
    inputs = [(name, [dim.dim_param or None for dim in dims]) for name, dims in sizes.items()]
    return {"data": [os.path.join(folder, location) for location in locations], "inputs": inputs}


def _loaded(path: str) -> Any:
    try:
        model = onnx.load(path, format="protobuf", load_external_data=False)
    except (OSError, MemoryError):
        raise
    except Exception as error:
        raise _Refusal("is not an ONNX model, or is cut off or damaged") from error
    if not model.graph.output:
        raise _Refusal("is not an ONNX model: it has no graph with outputs")
    return model


def _load_data(model: Any, folder: str, most_elements: float) -> None:
    for tensor in [each for each in _external_tensors(model) if math.prod(each.dims) <= most_elements]:
        try:
            external_data_helper.load_external_data_for_tensor(tensor, folder)
        except (ValueError, OSError, onnx.checker.ValidationError) as error:
            is_link = os.path.islink(os.path.join(folder, _location(tensor)))
            reason = "onnx follows no symbolic link, so copy the folder with cp -rL" if is_link else error
            raise _Refusal(f"keeps its weights in {_location(tensor)}, which cannot be read: {reason}") from error
        tensor.data_location = onnx.TensorProto.DEFAULT
        del tensor.external_data[:]


def _location(tensor: Any) -> str:
    return next((str(entry.value) for entry in tensor.external_data if entry.key == "location"), "")


def _external_tensors(message: Any) -> Iterator[Any]:
    """In initializers, attributes, subgraphs and functions."""
    if isinstance(message, onnx.TensorProto):
        yield from [message] * external_data_helper.uses_external_data(message)
        return
    for field, value in message.ListFields():
        if field.message_type:
            for inner in [value] if hasattr(value, "ListFields") else value:
                yield from _external_tensors(inner)
