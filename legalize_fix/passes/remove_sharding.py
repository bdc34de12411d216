"""The pass that removes Shardy's annotations from a program for one device."""

from __future__ import annotations

import math
import re

from legalize_fix.ir.graph import Operation
from legalize_fix.ir.rewriter import Rewriter
from legalize_fix.passes.base import Pass, Prepared, Repair, counted

_ANNOTATIONS = {"sdy.mesh", "sdy.sharding_constraint", "sdy.reshard", "sdy.propagation_barrier", "sdy.sharding_group"}


class RemoveSharding(Pass):
    """Remove `sdy.mesh`, and the ops that say how a tensor is to be spread over it. Neither compiler can read them.

    JAX writes them even for one device, where they mean nothing. A program for several devices is left alone, since
    it would then run on one; `--force remove-sharding` asks for that, and the results stay the same. Attributes that
    name the mesh stay, and are ignored.
    """

    name = "remove-sharding"

    def __init__(self, *, on_any_mesh: bool = False) -> None:
        self._on_any_mesh = on_any_mesh

    def run(self, given: Prepared) -> Prepared:
        if not any(op.name in _ANNOTATIONS for op in given.root.walk()):
            return given
        rewriter = Rewriter(given.root)
        found = [op for op in rewriter.root.walk() if op.name in _ANNOTATIONS]
        devices = max((_devices(op) for op in found if op.name == "sdy.mesh"), default=1)
        if devices > 1 and not self._on_any_mesh:
            return given.noting(f"the program is sharded over {devices} devices; --force {self.name} puts it on one")
        for op in found:
            rewriter.replace(op, [], op.inputs()[: len(op.results)])
        message = f"sharding over {counted(devices, 'device')}: {counted(len(found), 'op')} removed"
        return given.then(rewriter.finish(), [Repair(self.name, found[0].line, message, tuple(found))])


def _devices(mesh: Operation) -> int:
    """A file in the generic form has the sizes in Shardy's own attribute."""
    spelled = re.findall(r'"\s*=\s*(\d+)', mesh.attributes.get("mesh", ""))
    return math.prod(mesh.attribute("sizes") or map(int, spelled))
