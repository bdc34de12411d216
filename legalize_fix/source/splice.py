"""Write a draft's changes into the user's text, and leave every other byte as it was."""

from __future__ import annotations

import re
from collections import defaultdict
from collections.abc import Iterable, Iterator
from dataclasses import dataclass

from legalize_fix.ir.graph import Block, Operation, Span
from legalize_fix.ir.printer import FileNames, print_op
from legalize_fix.source.document import Document
from legalize_fix.source.edits import Edit, edited
from legalize_fix.source.lexer import VALUE_NAME, canonical
from legalize_fix.source.parse import Program

_REST_OF_LINE = re.compile(r"[ \t]*\r?\n")


@dataclass(frozen=True)
class Spliced:
    document: Document
    edits: list[Edit]
    _program: Program

    def original_lines(self, lines: Iterable[int]) -> Iterator[int]:
        """The lines of the user's file that these lines of the new text came from, in order."""
        lexed, gained, waiting = self._program.lexed, 0, sorted(lines, reverse=True)
        for edit in self.edits:
            first, added = lexed.line(edit.start), edit.text.count("\n")
            while waiting and waiting[-1] < first + gained + (added + 1 if edit.text else 0):
                yield min(waiting.pop() - gained, first)
            gained += added - (lexed.line(edit.end) - first)
        yield from (line - gained for line in reversed(waiting))


def splice(program: Program, draft: Operation) -> Spliced:
    """`draft` is a clone of the program's root, in which some ops were replaced or erased."""
    edits = sorted(_Splicer(program).inside(draft))
    return Spliced(program.document.with_text(edited(program.lexed.text, edits)), edits, program)


class _Splicer:
    def __init__(self, program: Program) -> None:
        self._lexed, self._text, self._code = program.lexed, program.lexed.text, program.lexed.code
        self._names = FileNames({name.partition("#")[0] for name in VALUE_NAME.findall(self._code)})

    def inside(self, op: Operation) -> Iterator[Edit]:
        for block in op.blocks:
            yield from self._block(block)

    def _block(self, block: Block) -> Iterator[Edit]:
        standing_at: defaultdict[Span | None, list[Operation]] = defaultdict(list)
        for op in block.ops:
            standing_at[(op.origin or op).span].append(op)
        for span in block.spans:
            ops = standing_at[span]
            if not ops:
                yield self._erase(span)
            elif ops[0].origin or _implied_body_changed(ops[0]) or _operand_types_changed(ops[0], span):
                yield self._replace(span, ops)
            else:
                yield from self._rename_operands(ops[0], span)
                yield from self.inside(ops[0])

    def _erase(self, span: Span) -> Edit:
        """Take the op's lines too, unless a comment or another op shares them."""
        line_start = self._text.rfind("\n", 0, span.start) + 1
        rest = _REST_OF_LINE.match(self._text, span.end)
        if rest and not self._text[line_start : span.start].strip():
            return Edit(line_start, rest.end(), "")
        return Edit(span.start, span.end, "")

    def _replace(self, span: Span, ops: list[Operation]) -> Edit:
        line_start = self._text.rfind("\n", 0, span.start) + 1
        before = self._text[line_start : span.start]
        indent = before[: len(before) - len(before.lstrip())]
        line_end = self._text.find("\n", span.start)
        newline = "\r\n" if self._text.endswith("\r", 0, line_end if line_end >= 0 else line_start - 1) else "\n"
        lines = self._lexed.comments(span.start, span.end)
        for op in ops:
            lines += print_op(op, self._names)
            lines[-1] += f" {span.location}" if span.location else ""
        return Edit(span.start, span.end, (newline + indent).join(lines))

    def _rename_operands(self, op: Operation, span: Span) -> Iterator[Edit]:
        renamed = {old: new for old, value in zip(span.operands, op.operands) if old != (new := self._names(value))}
        if not renamed:
            return
        inner = [span for block in op.blocks for span in block.spans]
        for token in VALUE_NAME.finditer(self._code, span.start, span.end):
            name = canonical(token[0])
            if name in renamed and not any(child.start <= token.start() < child.end for child in inner):
                yield Edit(token.start(), token.end(), renamed[name])


def _operand_types_changed(op: Operation, span: Span) -> bool:
    """Only where a rule found the type of a value whose type the ONNX importer had lost."""
    return tuple(value.type for value in op.operands) != span.operand_types


def _implied_body_changed(op: Operation) -> bool:
    """A short form such as `linalg.map { math.exp }` has no text to edit, so it is written out."""
    return any(child.origin and not child.origin.span for block in op.blocks for child in block.ops)
