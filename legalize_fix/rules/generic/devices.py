"""What an exporter leaves behind of the devices that a model ran on."""

from __future__ import annotations

from legalize_fix.rules import Step, rule
from legalize_fix.rules.spellings import calls
from legalize_fix.tensor import Op, Results, Tensor
from legalize_fix.tensor.emitters.torch import Device


def _device_positions(op: Op) -> list[int]:
    types = enumerate(op.operand_types)
    return [n for n, type in types if type.text == "!torch.Device" and op.operand(n) != "cpu"]


def _names_a_device(op: Op) -> bool:
    """Any ATen or prims op with a device other than the CPU, such as `cuda:0`."""
    return op.name.startswith(("torch.aten.", "torch.prims.")) and bool(_device_positions(op))


@rule(when=_names_a_device, step=Step.REPAIR)
def on_the_default_device(op: Op) -> Results:
    """Name the CPU as the device, which is the only one that the lowerings take. It decides nothing in them."""
    positions = _device_positions(op)
    return op.again(*(Device("cpu") if n in positions else operand for n, operand in enumerate(op.operands)))


@rule("stablehlo.custom_call", when=calls("Sharding|LayoutConstraint", "XLA's `Sharding` or `LayoutConstraint`"))
def drop_placement(x: Tensor, **_how_to_call: object) -> Tensor:
    """Drop a hint on where a tensor is to be stored. It changes no value."""
    return x
