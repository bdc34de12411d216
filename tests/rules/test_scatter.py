import pytest

from legalize_fix import fix
from tests.harness import T, aten, table

EDGES = T("6x3", edges=True)
ROWS = T("4x3")
REPEATED = T("6x3", "i64", between=(0, 3))
SLICES = T(6, "i64", values=[2, 0, 2, 2, 3, 0])

test_scatter = table(
    "scatter",
    [
        aten("scatter.reduce", T("4x5", "bf16"), -1, T("3x2", "i64", between=(0, 4)), T("4x4", "bf16"), reduce="add"),
        aten("scatter.src", ROWS, 0, REPEATED, EDGES).forced().on("tosa"),
    ],
)

test_scatter_add = table("scatter-add", [aten("scatter_add", ROWS, 0, REPEATED, EDGES).on("tosa")])

test_scatter_reduce = table(
    "scatter-reduce",
    [aten("scatter_reduce.two", T("9x3", "i64"), 0, REPEATED, T("6x3", "i64"), "amax", include_self=False).on("tosa")],
)

test_scatter_sum_as_scatter_add = table(
    "scatter-sum-as-scatter-add", [aten("scatter_reduce.two", ROWS, 0, REPEATED, EDGES, "sum").on("stablehlo")]
)

test_scatter_by_comparing = table(
    "scatter-by-comparing", [aten("scatter_reduce.two", ROWS, 0, REPEATED, EDGES, "amin").on("tosa")]
)

test_scatter_by_sorting = table(
    "scatter-by-sorting",
    [aten("scatter_reduce.two", T("6x3"), 0, REPEATED, EDGES, "prod").skipping("scatter-by-comparing").on("tosa")],
)

test_index_add = table("index-add", [aten("index_add", ROWS, 0, SLICES, EDGES, alpha=-2).forced().on("linalg")])

test_index_copy = table(
    "index-copy", [aten("index_fill.int_Scalar", T("?x4"), 1, T(2, "i64", values=[-1, 1]), 2.5).on("linalg")]
)

test_index_reduce = table(
    "index-reduce",
    [aten("index_reduce", T("4x3", "i32"), 0, SLICES, T("6x3", "i32"), "mean", include_self=False).on("linalg")],
)


@pytest.mark.parametrize(("nodes", "edges", "rule"), [(256, 1024, "comparing"), (20_000, 4096, "sorting")])
def test_a_large_scatter_takes_few_ops(nodes, edges, rule):
    index = T(f"{edges}x4", "i64", between=(0, nodes - 1))
    row = aten("scatter_reduce.two", T(f"{nodes}x4"), 0, index, T(f"{edges}x4"), "amax")
    result = fix(row.case.text.encode(), targets=("tosa",))
    assert f"scatter-by-{rule}" in result.fixes[0].rules
    assert result.output.count(b"\n") < 3000
