"""XLA runs each input, and is the reference."""

import pytest
from jax import numpy as jnp

from legalize_fix import fix
from tests.harness import T, assert_computes, jitted, mlir, table


def region(dtype, text):
    """A function of the scalars %p and %q, whose last op gives %r."""
    result = "i1" if text.startswith("compare") else dtype
    types = f"(tensor<{dtype}>, tensor<{dtype}>) -> tensor<{result}>"
    return f"""{{ ^bb0(%p: tensor<{dtype}>, %q: tensor<{dtype}>):
        %r = stablehlo.{text} %p, %q : {types}
        stablehlo.return %r : tensor<{result}> }}"""


def op(name, operands, regions, attributes, results):
    names = ", ".join(f"%{letter}" for letter in "abcde"[: len(operands)])
    types = [", ".join(tensor.builtin_type for tensor in tensors) for tensors in (operands, results)]
    text = f'%out:{len(results)} = "stablehlo.{name}"({names}) ({", ".join(regions)}) {{{attributes}}}'
    return mlir(f"{text} : ({types[0]}) -> ({types[1]})", *operands)


def scatter(x, indices, updates, combiner, numbers):
    attributes = f"scatter_dimension_numbers = #stablehlo.scatter<{numbers}>"
    return op("scatter", [x, indices, updates], [region(x.dtype, combiner)], attributes, [x])


def scatter_a_pair(unique):
    larger_with_its_tag = """{ ^bb0(%p: tensor<f32>, %i: tensor<i32>, %q: tensor<f32>, %j: tensor<i32>):
        %wins = stablehlo.compare GT, %q, %p : (tensor<f32>, tensor<f32>) -> tensor<i1>
        %r = stablehlo.maximum %p, %q : tensor<f32>
        %k = stablehlo.select %wins, %j, %i : tensor<i1>, tensor<i32>
        stablehlo.return %r, %k : tensor<f32>, tensor<i32> }"""
    numbers = "inserted_window_dims = [0], scatter_dims_to_operand_dims = [0], index_vector_dim = 1"
    attributes = f"scatter_dimension_numbers = #stablehlo.scatter<{numbers}>, unique_indices = {unique}"
    inputs = [T(5), T(5, "i32")]
    operands = [*inputs, T(4, "i32", values=[3, 7, 0, 1]), T(4), T(4, "i32")]
    return op("scatter", operands, [larger_with_its_tag], attributes, inputs)


LAST_AXES = "update_window_dims = [0], inserted_window_dims = [1, 2], scatter_dims_to_operand_dims = [2, 1]"
BATCHED_WINDOWS = (
    "update_window_dims = [0, 3], input_batching_dims = [1], scatter_indices_batching_dims = [2], "
    "scatter_dims_to_operand_dims = [2, 0], index_vector_dim = 0"
)
SOME_OUTSIDE = T("2x5x2", "i32", values=[0, 1, 2, 1, -1, 0, 3, 1, 2, 0, 0, 0, 0, 0, 0, 1, 0, 0, 0, 0])

test_scatter_as_rows = table(
    "scatter-as-rows",
    [
        scatter(T("3x2x4"), SOME_OUTSIDE, T("3x5x2x2"), "add", BATCHED_WINDOWS),
        scatter(T("2x3x4", "ui8"), T(2, "ui32", values=[3, 1]), T(2, "ui8", values=[200]), "maximum", LAST_AXES),
        scatter(T("2x3x4"), T(2, "i32", values=[4, 1]), T(2), "add", LAST_AXES),
    ],
)

test_scatter_as_gather = table(
    "scatter-as-gather", [scatter_a_pair("true"), scatter_a_pair("false").declined("may repeat")]
)

test_select_and_scatter = table(
    "select-and-scatter",
    [
        op(
            "select_and_scatter",
            [T("4x5", between=(-4, -1)), T("2x5"), T("")],
            [region("f32", "compare GE,"), region("f32", "add")],
            "window_dimensions = array<i64: 3, 2>, window_strides = array<i64: 2, 1>, "
            "padding = dense<[[1, 1], [0, 1]]> : tensor<2x2xi64>",
            [T("4x5")],
        )
    ],
)

test_reduce_window = table(
    "reduce-window",
    [
        op(
            "reduce_window",
            [T("2x5"), T("", values=[1])],
            [region("f32", "multiply")],
            "window_dimensions = array<i64: 1, 3>, window_strides = array<i64: 1, 2>, "
            "base_dilations = array<i64: 1, 2>, window_dilations = array<i64: 1, 3>, "
            "padding = dense<[[0, 0], [2, 1]]> : tensor<2x2xi64>",
            [T("2x3")],
        ).forced()
    ],
)


@pytest.mark.parametrize("at", [2, 7], ids=["inside", "outside"])
def test_one_element_is_set_with_no_scatter(at):
    case = jitted(lambda x, i, y: jnp.asarray(x).at[i].set(y), T(4), T("", "i32", values=at), T("")).case
    result = fix(case.text, targets="cpu", force="scatter-as-rows", cross_check=False)
    assert b"stablehlo.scatter" not in result.output
    assert_computes(result.output, case, "cpu")
