"""Tell a text's syntax from its comments and strings, on which no decision may rest."""

from __future__ import annotations

import re

STRING_OR_COMMENT = re.compile(r'"[^"\\\n]*(?:\\.[^"\\\n]*)*"|//[^\n\r]*')

_QUOTED_NAME = re.compile(r'[\w.]*"\s*=')


def syntax_only(text: str) -> str:
    """With spaces in place of comments and of the insides of strings."""
    return STRING_OR_COMMENT.sub(_mask, text)


def mentions(text: str, word: str) -> bool:
    """Whether a name in the code starts so. Only the lines that hold the word are lexed."""
    for match in re.finditer(re.escape(word), text):
        start = match.start()
        if start and re.match(r"[\w%@^$.]", text[start - 1]):
            continue
        tokens = STRING_OR_COMMENT.finditer(text, text.rfind("\n", 0, start) + 1)
        token = next((each for each in tokens if each.end() > start), None)
        if token is None or token.start() > start:
            return True
        if token.start() == start - 1 and _QUOTED_NAME.match(text, match.end()):  # an attribute's name may be quoted
            return True
    return False


def _mask(match: re.Match[str]) -> str:
    return f'"{" " * (len(match[0]) - 2)}"' if match[0][0] == '"' else " " * len(match[0])
