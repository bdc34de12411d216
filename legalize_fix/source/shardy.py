"""No parser that we have knows Shardy's custom syntax, so its annotations are given to them in the generic one."""

from __future__ import annotations

import re

from legalize_fix.source.edits import Edit, edited

_ATTRIBUTES = r"(?:\s*\{(?:[^{}]|\{(?:[^{}]|\{[^{}]*\})*\})*\})?"
_MESH = re.compile(rf'(?<![\w#."])sdy\.mesh\s+@(?:[\w$.]+|" *")\s*=\s*<(?P<axes>[^<>]*)>{_ATTRIBUTES}')
_ANNOTATION = re.compile(
    r'(?<![\w#."])(?P<name>sdy\.(?:sharding_constraint|reshard|propagation_barrier|sharding_group))'
    r"\s+(?P<operand>%[\w$.#-]+)\s*(?:<[^<>]*>|\w+\s*=\s*\w+)"
    + _ATTRIBUTES
    + r"\s*:\s*(?P<type>tensor<(?:[^<>]|<[^<>]*>)*>)"
)


def in_generic_form(text: str, code: str) -> str:
    """`code` is the text's syntax alone. Each op still starts where it did, unless it shares its line."""
    if "sdy." not in code:
        return text
    meshes = (_respelled(match, _mesh(match["axes"])) for match in _MESH.finditer(code))
    annotations = (_respelled(match, _annotation(**match.groupdict())) for match in _ANNOTATION.finditer(code))
    return edited(text, sorted([*meshes, *annotations]))


def _mesh(axes: str) -> str:
    sizes = re.findall(r'"\s*=\s*(\d+)', axes)
    return f'"sdy.mesh"() {{sizes = [{", ".join(sizes)}]}} : () -> ()'


def _annotation(name: str, operand: str, type: str) -> str:
    return f'"{name}"({operand}) : ({type}) -> {"()" if name == "sdy.sharding_group" else type}'


def _respelled(match: re.Match[str], generic: str) -> Edit:
    return Edit(*match.span(), generic + "\n" * match[0].count("\n"))
