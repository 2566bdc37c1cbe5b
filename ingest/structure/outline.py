"""The working state of one document while its structure is found."""

from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass, field
from itertools import accumulate, zip_longest
from typing import Literal

from ingest.document import Block, Matter
from ingest.structure.labels import Label, LabelKind

Role = Literal["group", "chapter", "subsection"]

_CHARS_A_WORD = 5.5
_TOP_PROMINENCE = 100


@dataclass(slots=True)
class Heading:
    """A heading over `blocks[start:end]`. A division with no heading has `start == end`."""

    start: int
    end: int
    label: Label | None = None
    role: Role = "chapter"
    depth: int = 0  # among groups, a deeper one lies inside a shallower one
    name: str | None = None  # stands for the title where no block gives one

    @property
    def kind(self) -> LabelKind | None:
        return self.label.kind if self.label else None

    @property
    def number(self) -> int:
        """Its number, or 0 if it has none."""
        return (self.label.number or 0) if self.label else 0

    @property
    def word(self) -> str:
        """The word before its number, such as "chapter" or "book", if it has one."""
        return self.label.word if self.label else ""

    @property
    def is_untitled(self) -> bool:
        """Whether it is a label alone, so that a title may stand under it."""
        return self.label is not None and not self.label.title


@dataclass(slots=True)
class Outline:
    blocks: list[Block]
    matter: list[Matter | None]  # for each block; None is story or heading
    headings: list[Heading] = field(default_factory=list)
    contents: list[str] = field(default_factory=list)  # the lines of the contents list
    matter_headings: dict[int, Matter] = field(default_factory=dict)  # such as "Preface"
    paragraph_gap: int = 0  # the blank lines between two paragraphs
    _offsets: list[int] = field(default_factory=list)

    @classmethod
    def of(cls, blocks: list[Block]) -> "Outline":
        """An outline that knows only what the blocks themselves say."""
        outline = cls(blocks, [block.matter if block.text else "other" for block in blocks])
        gaps = Counter(block.blank_lines_before for block in blocks)
        outline.paragraph_gap = min((g for g in gaps if gaps[g] > len(blocks) / 4), default=1)
        outline.measure()
        return outline

    def measure(self) -> None:
        """Count the story text as it now stands, for `words_between`."""
        sizes = (
            0 if matter else len(block.text) + 1
            for block, matter in zip(self.blocks, self.matter, strict=True)
        )
        self._offsets = [0, *accumulate(sizes)]

    def words_between(self, start: int, end: int) -> float:
        """About how many words of story `blocks[start:end]` holds."""
        return (self._offsets[end] - self._offsets[start]) / _CHARS_A_WORD

    @property
    def word_count(self) -> float:
        return self.words_between(0, len(self.blocks))

    def section_sizes(self, headings: list[Heading]) -> list[float]:
        """The words from each heading to the next."""
        ends = [*(heading.start for heading in headings[1:]), len(self.blocks)]
        return [
            self.words_between(h.end, max(h.end, end))
            for h, end in zip(headings, ends, strict=False)
        ]

    def omit(self, start: int, end: int, kind: Matter) -> None:
        """Set aside those of `blocks[start:end]` that are still story."""
        self.matter[start:end] = [matter or kind for matter in self.matter[start:end]]

    def story_indexes(self, start: int, end: int) -> list[int]:
        return [index for index in range(start, end) if not self.matter[index]]

    def has_story(self, start: int, end: int) -> bool:
        return not all(self.matter[start:end])

    def next_story_index(self, start: int) -> int | None:
        """The first story block at or soon after `start`, past any illustration."""
        near = range(start, min(start + 12, len(self.blocks)))
        return next((index for index in near if not self.matter[index]), None)

    def title_of(self, heading: Heading) -> str | None:
        indexes = self.story_indexes(heading.start, heading.end)
        lines = [self.blocks[index].text for index in indexes]
        # Without a stop, "I" over "Meet a Stranger" would read as a sentence.
        if len(lines) > 1 and (lines[0].isdecimal() or not lines[0].strip("IVXLC")):
            lines[0] += "."
        return " ".join(lines) or heading.name

    def prominence(self, index: int) -> int:
        """How strongly markup or white space sets a block off."""
        block = self.blocks[index]
        if block.heading_level is not None:
            return _TOP_PROMINENCE - block.heading_level
        # Counted as if paragraphs were one blank line apart, or touched.
        return min(block.blank_lines_before - max(self.paragraph_gap - 1, 0), 4)


def in_order(headings: list[Heading]) -> list[Heading]:
    return sorted(headings, key=lambda heading: heading.start)


def with_following(headings: list[Heading]) -> Iterator[tuple[Heading, Heading | None]]:
    return zip_longest(headings, headings[1:])
