"""An EPUB's contents, which tell the chapters where its pages have no headings."""

import re
from dataclasses import dataclass
from itertools import pairwise

from ingest.document import Block, Matter
from ingest.formats.archive import Target, resolve
from ingest.formats.html.elements import meaning, text_of
from ingest.formats.safe_xml import Element

_NOT_A_LETTER = re.compile(r"[\W_]+")
_NOT_A_TITLE = re.compile(r"start|begin(ning| reading)?|text|(page|p\.|section) ?\d+|.*\.x?html?")
_MATTER_OF_LABEL: dict[str, Matter] = {
    "cover": "title page",
    "title": "title page",
    "title page": "title page",
    "titlepage": "title page",
    "imprint": "title page",
    "half title": "title page",
    "copyright": "licence",
    "copyright page": "licence",
    "dedication": "dedication",
    "epigraph": "epigraph",
}
_LONGEST_LABELLED_MATTER_CHARS = 4000
_LONGEST_HEADING_CHARS = 150


@dataclass(frozen=True, slots=True)
class Entry:
    label: str
    target: Target
    depth: int


def read_entries(root: Element, *, base: str) -> list[Entry]:
    """Read an NCX or a navigation page, without its lists of pages and landmarks."""
    is_ncx = root.tag == "ncx"
    if is_ncx:
        found = [
            (point.find("navlabel"), point.find("content"), "src", point.iterancestors("navpoint"))
            for point in root.iter("navpoint")
        ]
    else:
        lists = [nav for nav in root.iter("nav") if "toc" in meaning(nav).types][:1]
        links = (link for nav in lists for link in nav.iter("a"))
        found = [(link, link, "href", link.iterancestors("li")) for link in links]
    return [
        Entry(text_of(label), resolve(link.get(key, ""), base=base), len(list(above)) + is_ncx)
        for label, link, key, above in found
        if label is not None and link is not None
    ]


def follow_entries(blocks: list[Block], entries: list[tuple[int, Entry]]) -> list[Block]:
    """Give a heading to each entry's block, if most have none; the label serves where need be."""
    starts = sorted({index for index, _ in entries} | {len(blocks)})
    ends = dict(pairwise(starts))
    titled: dict[int, list[Entry]] = {}
    for index, entry in entries:
        if index not in ends:
            continue
        if matter := _MATTER_OF_LABEL.get(entry.label.lower()):
            _set_aside(blocks[index : ends[index]], matter)
        elif entry.label and not _NOT_A_TITLE.fullmatch(entry.label.lower()):
            titled.setdefault(index, []).append(entry)
    bare = {
        index: own
        for index, own in titled.items()
        if not blocks[index].matter
        and not any(block.heading_level for block in blocks[index : min(index + 3, ends[index])])
    }
    if len(bare) < max(2, len(titled) / 2):
        return blocks
    result: list[Block] = []
    unclaimed, level = "", 0  # what is left of the label, for the lines of a heading to match
    for index, block in enumerate(blocks):
        if index in bare:
            *outer, entry = bare[index]
            result += [Block(one.label, one.depth + 1) for one in outer]
            unclaimed, level = _letters(entry.label), entry.depth + 1
            if _is_reworded(block, unclaimed):
                block.heading_level = level
            elif not _is_heading_line(block, unclaimed):
                result.append(Block(entry.label, level))
        if unclaimed and _is_heading_line(block, unclaimed):
            block.heading_level = level
            unclaimed = unclaimed.replace(_letters(block.text), "", 1)
        else:
            unclaimed = ""
        result.append(block)
    return result


def _set_aside(blocks: list[Block], matter: Matter) -> None:
    if sum(len(block.text) for block in blocks) < _LONGEST_LABELLED_MATTER_CHARS:
        for block in blocks:
            block.matter = block.matter or matter


def _letters(text: str) -> str:
    return _NOT_A_LETTER.sub("", text).casefold()


def _is_heading_line(block: Block, label: str) -> bool:
    letters = _letters(block.text) if len(block.text) < _LONGEST_HEADING_CHARS else ""
    return bool(letters) and letters in label


def _is_reworded(block: Block, label: str) -> bool:
    """Whether the page words the heading otherwise: "CHAPTER ONE" for the label "1"."""
    text = block.text
    is_display = text.isupper() or (text.istitle() and text[-1].isalnum())
    return len(text) < _LONGEST_HEADING_CHARS and (
        is_display or (len(label) > 5 and _letters(text).startswith(label))
    )
