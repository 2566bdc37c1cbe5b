"""Gather one block's text from fragments of markup, keeping track of the spans marked in it.

Positions travel through whitespace collapsing as control characters, which XML cannot contain.
A reader of a format that can contain them must remove them from its text first.
"""

import re
from collections.abc import Callable
from typing import Generic, TypeVar

from ingest.formats.typography import one_line, plain_typography

Value = TypeVar("Value")

GLUE = "\x01"  # add this to close up the whitespace on both sides
_OPEN, _CLOSE = "\x02", "\x03"
_MARK = re.compile(f"([{GLUE}{_OPEN}{_CLOSE}])")
_ACCENT_AFTER_MARK = re.compile(f"([{GLUE}{_OPEN}{_CLOSE}])([\u0300-\u036f]+)")


class BlockBuilder(Generic[Value]):
    """Call `add` for text, `open` and `close` around spans, and `take` at each block's end.

    A span that is still open at the end of a block goes on in the next. `mend` may rewrite a
    block's raw text before its whitespace is collapsed.
    """

    def __init__(self, *, mend: Callable[[str], str] = str) -> None:
        self._mend = mend
        self._parts: list[str] = []
        self._opened: list[Value] = []  # in this block, in order
        self._still_open: list[Value] = []
        self.add = self._parts.append

    def open(self, value: Value) -> None:
        self.add(_OPEN)
        self._opened.append(value)
        self._still_open.append(value)

    def close(self) -> Value:
        self.add(_CLOSE)
        return self._still_open.pop()

    @property
    def has_open_span(self) -> bool:
        return bool(self._still_open)

    def close_all(self) -> list[Value]:
        """Close every span, and return their values in the order in which to reopen them."""
        return [self.close() for _ in range(len(self._still_open))][::-1]

    def take(self) -> tuple[str, list[tuple[int, int, Value]]]:
        """Return the text and its non-empty spans, outer before inner, and start afresh."""
        if not self._parts:
            return "", []
        carried = self.close_all() if self._still_open else ()
        # A soft hyphen may stand at a line's end.
        raw = plain_typography(self._mend("".join(self._parts)).replace("\xad", GLUE))
        self._parts.clear()
        if not self._opened:
            if GLUE in raw:
                raw = "".join([piece.strip() for piece in raw.split(GLUE)])
            return one_line(raw), []
        values, self._opened = self._opened, []
        for value in carried:
            self.open(value)
        text, offsets = _locate(raw)
        spans = zip(offsets, values, strict=True)
        return text, [(start, end, value) for (start, end), value in spans if start < end]


def _locate(raw: str) -> tuple[str, list[list[int]]]:
    """Collapse whitespace, and find each span's start and end without its outer spaces."""
    words: list[str] = []
    offsets: list[list[int]] = []
    unclosed: list[list[int]] = []
    length = started = 0
    has_space = has_glue = False
    for piece in _MARK.split(_ACCENT_AFTER_MARK.sub(r"\2\1", raw)):
        if piece == _OPEN:
            offsets.append([0, 0])
            unclosed.append(offsets[-1])
        elif piece == _CLOSE:
            unclosed.pop()[1] = length
        elif piece == GLUE:
            has_glue = True
        elif text := one_line(piece):
            if length and not has_glue and (has_space or piece[0].isspace()):
                words.append(" ")
                length += 1
            for span in offsets[started:]:
                span[0] = length
            started = len(offsets)
            words.append(text)
            length += len(text)
            has_space, has_glue = piece[-1].isspace(), False
        elif piece:
            has_space = True
    for span in offsets[started:]:
        span[0] = length
    return "".join(words), offsets
