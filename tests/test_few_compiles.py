"""A model costs few whole compiles: the search stops when the answer is known, and asks ahead where it can."""

import pytest

from legalize_fix import fix
from legalize_fix.targets.confirm import Confirmer
from tests.modules import VECTOR, function, operator

LAYERS = 120  # a model has over 100 ops


@pytest.fixture
def whole_compiles(monkeypatch):
    """The distinct texts whose verdict the driver waited for."""
    asked, confirm = set(), Confirmer.__call__

    def recording(self, document, **options):
        asked.add(document.text)
        return confirm(self, document, **options)

    monkeypatch.setattr(Confirmer, "__call__", recording)
    return asked


def torch_layers():
    return [f"%x{n + 1} = torch.aten.tanh %x{n or ''} : {VECTOR} -> {VECTOR}" for n in range(LAYERS)]


def stablehlo_model(*lines, result):
    layers = [f"%x{n + 1} = stablehlo.tanh %x{n} : tensor<8x16xf32>" for n in range(LAYERS)]
    body = "\n".join([*layers, *lines]).replace("$x", f"%x{LAYERS}")
    return f"func.func @main(%x0: tensor<8x16xf32>) -> {result} {{\n{body}\nreturn %y : {result}\n}}"


def test_a_model_that_cannot_pass_gets_no_code_generation(whole_compiles):
    result = fix(function(*torch_layers(), operator("%y", "torch.acme.secret", f"%x{LAYERS}")))
    assert [each.op for each in result.unfixed] == ["torch.acme.secret"]
    assert "did not go through code generation; --partial" in result.notes[-1]
    assert len(whole_compiles) == 1


def test_a_rejected_signature_costs_one_compile_of_the_model(whole_compiles):
    body = "\n".join(torch_layers())
    source = f"func.func @main(%x: {VECTOR}, %name: !torch.str) -> {VECTOR} {{\n{body}\nreturn %x1 : {VECTOR}\n}}"
    result = fix(source)
    assert [each.op for each in result.unfixed] == ["func.func"]
    assert "the ops were not looked at" in result.notes[-1]
    assert len(whole_compiles) == 1


def test_the_sum_of_a_negation_gets_its_barrier_before_a_second_compile_is_lost(whole_compiles):
    source = stablehlo_model(
        "%zero = stablehlo.constant dense<0.0> : tensor<f32>",
        "%minus = stablehlo.negate $x : tensor<8x16xf32>",
        "%y = stablehlo.reduce(%minus init: %zero) applies stablehlo.add across dimensions = [1]"
        " : (tensor<8x16xf32>, tensor<f32>) -> tensor<8xf32>",
        result="tensor<8xf32>",
    )
    result = fix(source.replace("8x16x", "8x1024x"))
    assert [(cause.name, len(cause.lines)) for cause in result.causes] == [("fusion-barrier", 1)]
    assert len(whole_compiles) == 2
