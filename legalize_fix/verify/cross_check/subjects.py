"""What the cross-check gives a verdict on: an op, or its rewrite, with what is known of its integers."""

from __future__ import annotations

import json
from collections.abc import Mapping
from dataclasses import dataclass
from functools import cached_property

from legalize_fix.ir.graph import Operation, Value
from legalize_fix.passes.narrowing.ranges import Ranges
from legalize_fix.rules.applying import Rewrite
from legalize_fix.source.stored import digest
from legalize_fix.targets.probes.probe import without_sizes
from legalize_fix.verify.instances.instance import Instance

_EXACT_IN_F32 = 1 << 24


@dataclass(frozen=True)
class Bounds:
    """What the function shows of an integer operand. Positions that are counted from 0 are neither of these."""

    may_be_large: bool = True
    may_be_negative: bool = True


@dataclass(frozen=True)
class Subject:
    instance: Instance
    bounds: Mapping[Value, Bounds]

    @staticmethod
    def of(op: Operation, rewrite: Rewrite | None, ranges: Ranges) -> Subject:
        instance = Instance.of(op, rewrite)
        integers = {
            value: ranges[value] for value in instance.arguments if value.type.dtype and value.type.dtype.is_integer
        }
        return Subject(
            instance, {value: Bounds(each.magnitude > _EXACT_IN_F32, each.low < 0) for value, each in integers.items()}
        )

    @cached_property
    def key(self) -> str:
        """It is equal for the same op in two layers or two files, and for a broadcast that differs only in sizes."""
        if self.instance.op.kind.endswith("broadcast_in_dim") and not self.instance.rewrite:
            return hashed(without_sizes(self.instance.module()))
        return hashed([self.instance.fingerprint(), [self.bounds.get(value) for value in self.instance.arguments]])


def hashed(parts: object) -> str:
    return digest([json.dumps(parts, default=repr).encode()]).hex()
