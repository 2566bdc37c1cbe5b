"""Matter that can stand anywhere: illustrations, footnotes, transcribers' notes, ornaments."""

import re
from dataclasses import replace

from ingest.document import Block, Matter
from ingest.structure.labels import read_label

_BRACKETED = re.compile(
    r"\[ ?(?:(?P<illustration>illustration|picture|image|frontispiece|plate\b|abbildung)|"
    r"foot-?note|side-?note|note\b|transcriber|(?:editor|translator)['’]s note|(?:pg|page) \d)",
    re.IGNORECASE,
)
_BRACKET = re.compile(r"[\[\]]")
_MOST_BRACKETED_BLOCKS = 30
_TRANSCRIBER = re.compile(
    r"\W*(?:(?:original )?transcriber['’]?s?['’]? (?:note|comment)|e-?text (?:prepared|editor))",
    re.IGNORECASE,
)
_PRODUCER = re.compile(
    r"project gutenberg|distributed proofread|pgdp\.net|^\W*(?:produced by|transcribed (?:from|by)|"
    r"(?:scanned|digitized|typed|prepared) by|this (?:e-?text|e-?book|file) (?:was|is|has))",
    re.IGNORECASE,
)
_EDGE_BLOCKS = 12
_FOOTNOTE = re.compile(r"(\[\d{1,3}\]|\{\d{1,3}\}|\[[A-Z*]\]|\*{1,3}|[†‡]) ?[^\s*]")
_NOTE_MARK = re.compile(r" ?(?:\[\d{1,3}\]|\{\d{1,3}[a-z]?\})")
_NOTE_REACH = 15
_LONGEST_NOTE = 3000
_HAS_WORD = re.compile(r"[^\W_]")
_ORNAMENT = re.compile(r"[ *.·•#~=_+|\-—–⁂§]+")


def separate_asides(blocks: list[Block]) -> list[Block]:
    """Return the blocks with asides marked as matter, cut out of paragraphs where need be."""
    result: list[Block] = []
    called: set[str] = set()  # the footnote marks met so far
    end = 0
    for index, block in enumerate(blocks):
        text = block.text
        if index < end:
            continue
        # A short cut for most paragraphs. The letters are those that _TRANSCRIBER starts with.
        is_plain = text[0].isalnum() and text[0] not in "TOE" and "[" not in text
        is_at_edge = not _EDGE_BLOCKS <= index < len(blocks) - _EDGE_BLOCKS
        if block.matter or block.speech or (is_plain and not is_at_edge and "{" not in text):
            result.append(block)
        elif "]" not in text[:-1] and (opening := _BRACKETED.match(text)):
            end = _closing_block(blocks, index)
            result += _bracketed(blocks[index:end], _kind(opening)) or [block]
        elif _ORNAMENT.fullmatch(text):
            continue
        elif _is_footnote(blocks, index, called) or _is_transcribers(text, is_at_edge=is_at_edge):
            result.append(replace(block, matter="note"))
        elif "[" in text or "{" in text:
            called.update(mark.strip() for mark in _NOTE_MARK.findall(text, 1))
            result += _cut_out_brackets(block)
        else:
            result.append(block)
    return result


def _kind(opening: re.Match[str]) -> Matter:
    return "illustration" if opening["illustration"] else "note"


def _closing_block(blocks: list[Block], start: int) -> int:
    """The end of the blocks that a bracket spans. One never closed takes only a caption."""
    depth = 0
    for index in range(start, min(start + _MOST_BRACKETED_BLOCKS, len(blocks))):
        text = blocks[index].text
        if index > start and _BRACKETED.match(text):
            break
        depth += text.count("[") - text.count("]")
        if depth <= 0:
            return index + 1
    return start + 1 if len(blocks[start].text) < 300 else start


def _bracketed(blocks: list[Block], kind: Matter) -> list[Block]:
    if not blocks:
        return []
    marked = [replace(block, matter=kind) for block in blocks]
    # A decorated chapter heading is transcribed as part of its picture.
    last = blocks[-1].text.rstrip("]")
    if len(blocks) == 1:
        last = last.partition(":")[2].strip()
    label = read_label(last) if kind == "illustration" else None
    if label and label.kind == "chapter" and not label.title:
        marked[-1] = replace(blocks[-1], text=last, lines=())
    return marked


def _is_footnote(blocks: list[Block], index: int, called: set[str]) -> bool:
    """Whether the block starts with a mark that the text before it has used."""
    note = _FOOTNOTE.match(blocks[index].text)
    if not note or len(blocks[index].text) > _LONGEST_NOTE:
        return False
    mark = note[1]
    call = re.compile(rf"[^\s*]{re.escape(mark)}")
    earlier = blocks[max(0, index - _NOTE_REACH) : index]
    return mark in called or any(
        mark in block.text and call.search(block.text) for block in earlier
    )


def _is_transcribers(text: str, *, is_at_edge: bool) -> bool:
    if len(text) > _LONGEST_NOTE:
        return False
    if _TRANSCRIBER.match(text):
        return len(text) > 30  # a bare heading is left to take its section with it
    return is_at_edge and bool(_PRODUCER.search(text))


def _cut_out_brackets(block: Block) -> list[Block]:
    text = block.text
    kept, asides = [], []
    position = 0
    while opening := _BRACKETED.search(text, position):
        depth, end = 0, None
        for bracket in _BRACKET.finditer(text, opening.start()):
            depth += 1 if bracket[0] == "[" else -1
            if not depth:
                end = bracket.end()
                break
        if end is None:
            break
        kept.append(text[position : opening.start()].rstrip())
        asides.append(Block(text[opening.start() : end], matter=_kind(opening)))
        position = end
    rest = "".join([*kept, text[position:]]).strip()
    rest = rest[:1] + _NOTE_MARK.sub("", rest[1:])
    if rest == text:
        return [block]
    if not _HAS_WORD.search(rest):
        return [replace(block, matter=asides[0].matter if asides else "note")]
    return [replace(block, text=rest, lines=()), *asides]
