"""The passes for what exporters leave behind: mutation, sharding, and symbols for sizes."""

import numpy as np
import pytest
import torch

from legalize_fix import fix
from legalize_fix.verify import cpu
from tests.harness import T, assert_computes, mlir


def mutable(sizes):
    return f"!torch.tensor<[{sizes}],f32>"


MATRIX, TURNED, ROW, COLUMN, FLAT = map(mutable, ("3,4", "4,3", "4", "3", "12"))
START = f"""%int0 = torch.constant.int 0
    %int1 = torch.constant.int 1
    %int12 = torch.constant.int 12
    %flat = torch.prim.ListConstruct %int12 : (!torch.int) -> !torch.list<int>
    %x = torch.copy.to_tensor %a : {MATRIX}
"""


def script(a):
    x = a.clone()
    row, rows = x[1], []
    x.t()[0].mul_(12)
    rows.append(row)
    x.view(12).add_(1)
    rows.append(torch.hypot(row, x[0]))
    return torch.cat(rows)


def test_writes_through_views_reach_the_other_views_and_the_lists():
    body = f"""%row = torch.aten.select.int %x, %int0, %int1 : {MATRIX}, !torch.int, !torch.int -> {ROW}
    %rows = torch.prim.ListConstruct : () -> !torch.list<tensor>
    %t = torch.aten.t %x : {MATRIX} -> {TURNED}
    %column = torch.aten.select.int %t, %int0, %int0 : {TURNED}, !torch.int, !torch.int -> {COLUMN}
    %0 = torch.aten.mul_.Scalar %column, %int12 : {COLUMN}, !torch.int -> {COLUMN}
    %1 = torch.aten.append.t %rows, %row : !torch.list<tensor>, {ROW} -> !torch.list<tensor>
    %all = torch.aten.view %x, %flat : {MATRIX}, !torch.list<int> -> {FLAT}
    %2 = torch.aten.add_.Scalar %all, %int1, %int1 : {FLAT}, !torch.int, !torch.int -> {FLAT}
    %top = torch.aten.select.int %x, %int0, %int0 : {MATRIX}, !torch.int, !torch.int -> {ROW}
    %long = torch.operator "torch.aten.hypot"(%row, %top) : ({ROW}, {ROW}) -> {ROW}
    %3 = torch.aten.append.t %1, %long : !torch.list<tensor>, {ROW} -> !torch.list<tensor>
    %joined = torch.aten.cat %rows, %int0 : !torch.list<tensor>, !torch.int -> {mutable(8)}
    %r = torch.copy.to_vtensor %joined : !torch.vtensor<[8],f32>"""
    case = mlir(START + body, T("3x4"), reference=script).case
    result = fix(case.text, targets="linalg")
    assert [cause.name for cause in result.causes] == ["remove-mutation"]
    assert [each.op for each in result.fixes] == ["torch.aten.hypot"]
    assert_computes(result.output, case, "linalg")


def test_a_write_that_may_or_may_not_be_shared_is_left():
    body = f"""%all = torch.aten.reshape %x, %flat : {MATRIX}, !torch.list<int> -> {FLAT}
    %2 = torch.aten.add_.Scalar %all, %int1, %int1 : {FLAT}, !torch.int, !torch.int -> {FLAT}
    %r = torch.copy.to_vtensor %x : !torch.vtensor<[3,4],f32>"""
    result = fix(mlir(START + body, T("3x4")).case.text, targets="torch")
    assert not result.ok and "a later read may share" in result.notes[0]


SHARDED = """sdy.mesh @mesh = <["x"=1, "y"=DEVICES]> {stablehlo.mesh = {axes = [{name = "x", size = 1 : i64}]}}
func.func @main(%x: tensor<4xf32> {sdy.sharding = #sdy.sharding<@mesh, [{"x"}]>}) -> tensor<4xf32> {
  %0 = sdy.sharding_constraint %x
      <@mesh, [{"x", "y":(1)2}]> : tensor<4xf32> loc("a")
  %1 = stablehlo.negate %0 : tensor<4xf32>  // sdy.mesh @other = <[]>
  return %1 : tensor<4xf32>
}
"""


def test_sharding_on_one_device_is_removed():
    result = fix(SHARDED.replace("DEVICES", "1"), targets="cpu")
    assert [(cause.name, cause.lines) for cause in result.causes] == [("remove-sharding", (1, 3))]
    assert cpu.run(result.output, "main", [np.ones(4, np.float32)])[0].tolist() == [-1] * 4


def test_sharding_on_several_devices_is_removed_only_if_forced():
    text = SHARDED.replace("DEVICES", "4")
    assert "sharded over 4 devices" in fix(text, targets="cpu").notes[0]
    assert fix(text, targets="cpu", force="remove-sharding").ok


@pytest.mark.parametrize(("target", "causes"), [("linalg", ["drop-size-symbols"]), ("cpu", [])])
def test_size_symbols_are_read_and_dropped_only_where_they_are_rejected(target, causes):
    vector = "!torch.vtensor<[?],f32>"
    body = f"""%n = torch.symbolic_int "s0" {{min_val = 0, max_val = 9}} : !torch.int
    torch.bind_symbolic_shape %a, [%n], affine_map<()[s0] -> (s0)> : {vector}
    torch.bind_symbolic_shape %b, [%n], affine_map<()[s0] -> (s0)> : {vector}
    %r = torch.operator "torch.aten.hypot"(%a, %b) : ({vector}, {vector}) -> {vector}"""
    result = fix(mlir(body, T("?"), T("?")).case.text, targets=target)
    assert result.ok and [cause.name for cause in result.causes] == causes
    assert b"index_select" not in result.output  # equal sizes need no broadcast
