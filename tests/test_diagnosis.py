"""Finding the culprits, whatever the compiler says about them."""

import sys

from legalize_fix import fix
from tests.modules import FIXABLE, VECTOR, function, operator

FIVE_CULPRITS = """
func.func @crashes(%a: !torch.vtensor<[3,0],f32>, %b: !torch.vtensor<[0,4],f32>, %c: !torch.vtensor<[3,4],f32>) -> !torch.vtensor<[3,4],f32> {
  %0 = torch.aten.mm %a, %b : !torch.vtensor<[3,0],f32>, !torch.vtensor<[0,4],f32> -> !torch.vtensor<[3,4],f32>
  %1 = torch.aten.maximum %0, %c : !torch.vtensor<[3,4],f32>, !torch.vtensor<[3,4],f32> -> !torch.vtensor<[3,4],f32>
  return %1 : !torch.vtensor<[3,4],f32>
}
func.func @blamed_on_a_constant(%x: !torch.vtensor<[1,1,4,4],f32>) -> !torch.vtensor<[1,4,9],f32> {
  %int0 = torch.constant.int 0
  %int1 = torch.constant.int 1
  %int2 = torch.constant.int 2
  %zeros = torch.prim.ListConstruct %int0, %int0 : (!torch.int, !torch.int) -> !torch.list<int>
  %ones = torch.prim.ListConstruct %int1, %int1 : (!torch.int, !torch.int) -> !torch.list<int>
  %twos = torch.prim.ListConstruct %int2, %int2 : (!torch.int, !torch.int) -> !torch.list<int>
  %0 = torch.aten.im2col %x, %twos, %ones, %zeros, %ones : !torch.vtensor<[1,1,4,4],f32>, !torch.list<int>, !torch.list<int>, !torch.list<int>, !torch.list<int> -> !torch.vtensor<[1,4,9],f32>
  return %0 : !torch.vtensor<[1,4,9],f32>
}
func.func @no_location(%x: tensor<8xf32>, %blank: tensor<8xi1>) -> tensor<8xi1> {
  %0 = linalg.map ins(%x : tensor<8xf32>) outs(%blank : tensor<8xi1>) (%in: f32, %out: i1) {
    %square = arith.mulf %in, %in : f32
    %huge = math.isinf %square : f32
    linalg.yield %huge : i1
  }
  return %0 : tensor<8xi1>
}
func.func @operators(%x: !torch.vtensor<[4],f32>) -> !torch.vtensor<[4],f32> {
  %0 = torch.operator "torch.acme.secret"(%x) : (!torch.vtensor<[4],f32>) -> !torch.vtensor<[4],f32>
  %1 = torch.operator "torch.aten.tanh"(%0) : (!torch.vtensor<[4],f32>) -> !torch.vtensor<[4],f32>
  return %1 : !torch.vtensor<[4],f32>
}
"""


def test_one_run_is_right_about_five_different_culprits():
    result = fix(FIVE_CULPRITS)
    assert [(each.line, each.op) for each in result.unfixed] == [(26, "torch.acme.secret")]
    assert [(each.line, each.op) for each in result.fixes] == [
        (3, "torch.aten.mm"),
        (14, "torch.aten.im2col"),
        (20, "math.isinf"),
        (27, "torch.aten.tanh"),
    ]


def test_each_of_the_five_fails_in_its_own_way():
    rules = {rule for each in fix(FIVE_CULPRITS).fixes for rule in each.rules}
    errors = {each.line: each.error for each in fix(FIVE_CULPRITS, skip=rules | ALTERNATIVES).unfixed}
    assert "crashed" in errors[3]
    assert "torch.constant.int" in errors[14]
    assert errors.keys() == {3, 14, 20, 26, 27}


ALTERNATIVES = {"padded-matmul", "matmul-as-sum", "matrix-product", "float-function"}


def silent_compiler(folder, condition):
    """Fails without a word when `condition` holds for the file's `text`, and counts its runs."""
    (script := folder / "compiler.py").write_text(
        f"import sys\ntext = open(sys.argv[1]).read()\nopen({str(folder / 'runs')!r}, 'a').write('.')\nsys.exit({condition})"
    )
    return f"{sys.executable} -S {script} {{}}"


def aten(result, name, operand):
    return f"{result} = torch.aten.{name} {operand} : {VECTOR} -> {VECTOR}"


def test_a_failure_that_needs_two_ops_is_cured_by_the_one_that_has_a_rule(tmp_path):
    source = function(
        aten("%a", "neg", "%x"),
        operator("%b", "torch.aten.tanh", "%a"),
        aten("%c", "relu", "%b"),
        aten("%y", "selu", "%c"),
    )
    result = fix(source, compile_cmd=silent_compiler(tmp_path, "'operator' in text and 'selu' in text"))
    assert result.ok
    assert len(result.fixes) == 1


def test_a_rewrite_that_fails_in_the_same_way_gives_way_to_the_next(tmp_path):
    (rules := tmp_path / "rules.py").write_text(
        "from legalize_fix.rules import *\nfrom legalize_fix.tensor import *\n"
        '@rule("torch.acme.c")\ndef first(x: Tensor) -> Tensor:\n    return exp(x)\n'
        '@rule("torch.acme.c")\ndef second(x: Tensor) -> Tensor:\n    return tanh(x)\n'
    )
    source = function(operator("%a", "torch.acme.a", "%x"), operator("%y", "torch.acme.c", "%a"))
    command = silent_compiler(tmp_path, "'acme.a' in text and ('acme.c' in text or 'aten.exp' in text)")
    assert [each.rules for each in fix(source, compile_cmd=command, rules=rules).fixes] == [("second",)]
    [entry] = fix(source, compile_cmd=command, rules=rules, skip="second").unfixed
    assert (entry.op, entry.reasons[0]) == ("torch.acme.c", "first: the compiler fails on that too")


def test_a_failure_that_needs_two_ops_names_both(tmp_path):
    source = function(
        operator("%a", "torch.acme.a", "%x"),
        aten("%b", "relu", "%a"),
        operator("%c", "torch.acme.c", "%b"),
        aten("%y", "neg", "%c"),
    )
    [entry] = fix(source, compile_cmd=silent_compiler(tmp_path, "'acme.a' in text and 'acme.c' in text")).unfixed
    assert entry.line == 4
    assert "line 2 and line 4 together" in entry.error


def test_an_op_that_fails_only_out_of_its_context_is_not_blamed(tmp_path):
    source = function(
        aten("%a", "relu", "%x"), operator("%b", "torch.acme.b", "%a"), operator("%y", "torch.acme.secret", "%b")
    )
    condition = "'secret' in text or ('acme.b' in text and 'relu' not in text)"
    assert [each.line for each in fix(source, compile_cmd=silent_compiler(tmp_path, condition)).unfixed] == [4]


def test_a_repeated_layer_is_asked_about_once(tmp_path):
    command, runs = silent_compiler(tmp_path, "'operator' in text"), tmp_path / "runs"
    assert fix(FIXABLE, compile_cmd=command).ok
    for_one = len(runs.read_text())
    layers = [operator(f"%x{n + 1}", "torch.aten.tanh", f"%x{n or ''}") for n in range(32)]
    assert len(fix(function(*layers, returns="%x32"), compile_cmd=command).fixes) == 32
    assert len(runs.read_text()) == 2 * for_one


def test_weights_that_are_globals_as_iree_turbine_exports_them():
    source = f"""module @module {{
      util.global private @__auto.weight = #flow.parameter.named<"model"::"weight"> : tensor<4xf32>
      func.func @main(%x: {VECTOR}) -> {VECTOR} attributes {{torch.assume_strict_symbolic_shapes}} {{
        %__auto.weight = util.global.load @__auto.weight : tensor<4xf32>
        %w = torch_c.from_builtin_tensor %__auto.weight : tensor<4xf32> -> {VECTOR}
        %y = torch.operator "torch.aten.hypot"(%x, %w) : ({VECTOR}, {VECTOR}) -> {VECTOR}
        return %y : {VECTOR}
      }}
    }}"""
    result = fix(source)
    assert result.ok
    assert [(each.line, each.op) for each in result.fixes] == [(6, "torch.aten.hypot")]


def test_a_split_is_judged_with_its_users_and_so_left_alone():
    half = "!torch.vtensor<[2],f32>"
    source = function(
        "%int0 = torch.constant.int 0",
        "%int2 = torch.constant.int 2",
        f"%list = torch.aten.split.Tensor %x, %int2, %int0 : {VECTOR}, !torch.int, !torch.int -> !torch.list<vtensor>",
        f"%half:2 = torch.prim.ListUnpack %list : !torch.list<vtensor> -> {half}, {half}",
        f"%swapped = torch.prim.ListConstruct %half#1, %half#0 : ({half}, {half}) -> !torch.list<vtensor>",
        f"%t = torch.aten.cat %swapped, %int0 : !torch.list<vtensor>, !torch.int -> {VECTOR}",
        operator("%y", "torch.aten.tanh", "%t"),
    )
    assert [each.op for each in fix(source, targets="linalg").fixes] == ["torch.aten.tanh"]


def test_a_pair_that_fails_in_every_layer_is_bisected_once(tmp_path):
    lines = [
        line
        for n in range(32)
        for line in (aten(f"%a{n}", "selu", f"%x{n or ''}"), operator(f"%x{n + 1}", "torch.aten.tanh", f"%a{n}"))
    ]
    command = silent_compiler(tmp_path, "'operator' in text and 'selu' in text")
    assert len(fix(function(*lines, returns="%x32"), compile_cmd=command).fixes) == 32
    assert len((tmp_path / "runs").read_text()) < 32


def test_a_long_chain_of_constants_is_cut_short(tmp_path):
    chain = [aten(f"%c{n + 1}", "neg", f"%c{n}") for n in range(1200)]
    start = f"%c0 = torch.vtensor.literal(dense<1.0> : tensor<4xf32>) : {VECTOR}"
    assert fix(function(start, *chain, operator("%y", "torch.aten.tanh", "%c1200")), targets="torch").ok
