"""Cuts a work's paragraphs where a speech or a letter starts or ends."""

from collections.abc import Iterator
from dataclasses import dataclass, field
from typing import NamedTuple

import numpy as np

from warehouse.connection import Connection

_TOKENS = """
    select
        paragraph_no,
        length(text) + has_space_after::integer as width,
        text in ('"', '''', '“', '”', '‘', '’', '«', '»', '„') as is_mark
    from tokens where work_id = ? order by token_no
"""
# The longest first, so that what lies inside another is painted over it.
_SPANS = """
    select utterance_no, first_token_no, last_token_no from (
        select utterance_no, first_token_no, last_token_no from quotations where work_id = $1
        union all
        select utterance_no, first_token_no, last_token_no
        from utterances where work_id = $1 and kind = 'letter'
    )
    order by first_token_no - last_token_no, utterance_no
"""
_UTTERANCES = """
    select
        u.utterance_no, u.kind, u.speaker_id, e.name, u.speaker_method, u.speaker_confidence
    from utterances as u
    left join (from entities where work_id = $1) as e on u.speaker_id = e.entity_id
    where u.work_id = $1
"""
_PARAGRAPHS = "select paragraph_no, chapter_no, text from paragraphs where work_id = ? order by 1"
_CHAPTERS = "select chapter_no, title, part from chapters where work_id = ? order by 1"


class Speech(NamedTuple):
    kind: str
    speaker_id: str | None
    name: str | None
    method: str | None
    confidence: float | None


class Piece(NamedTuple):
    text: str
    speech: Speech | None
    is_opening: bool


@dataclass
class Chapter:
    chapter_no: int
    title: str | None
    part: str | None
    paragraphs: list[tuple[int, list[Piece]]] = field(default_factory=list)


def _cuts(db: Connection, work_id: str) -> Iterator[tuple[int, int, int]]:
    """The paragraph, the offset in it, and the utterance (0 in narration) of each new stretch."""
    tokens = db.execute(_TOKENS, [work_id]).fetchnumpy()
    paragraph_nos, widths, is_mark = (np.asarray(column) for column in tokens.values())
    starts_paragraph = np.diff(paragraph_nos, prepend=0, append=0) != 0
    owners = np.zeros(len(widths), int)
    for utterance_no, first_no, end in db.execute(_SPANS, [work_id]).fetchall():
        start = first_no - 1
        # A quotation's own marks lie just outside it.
        start -= int(not starts_paragraph[start] and is_mark[start - 1])
        end += int(not starts_paragraph[end] and is_mark[end])
        owners[start:end] = utterance_no
    offsets = np.cumsum(widths) - widths
    offsets -= np.maximum.accumulate(offsets * starts_paragraph[:-1])
    is_cut = starts_paragraph[:-1] | (np.diff(owners, prepend=0) != 0)
    return zip(*(row[is_cut].tolist() for row in (paragraph_nos, offsets, owners)), strict=True)


def marked_chapters(db: Connection, work_id: str) -> list[Chapter]:
    speeches = {no: Speech(*rest) for no, *rest in db.execute(_UTTERANCES, [work_id]).fetchall()}
    chapters = {row[0]: Chapter(*row) for row in db.execute(_CHAPTERS, [work_id]).fetchall()}
    cuts: dict[int, list[tuple[int, int]]] = {}
    for paragraph_no, offset, owner in _cuts(db, work_id):
        cuts.setdefault(paragraph_no, []).append((offset, owner))
    opened = set()
    for paragraph_no, chapter_no, text in db.execute(_PARAGRAPHS, [work_id]).fetchall():
        starts, pieces = cuts.get(paragraph_no, [(0, 0)]), []
        ends = [offset for offset, _ in starts[1:]] + [len(text)]
        for (start, owner), end in zip(starts, ends, strict=True):
            pieces.append(Piece(text[start:end], speeches.get(owner), owner not in opened))
            opened.add(owner)
        chapters[chapter_no].paragraphs.append((paragraph_no, pieces))
    return list(chapters.values())
