"""From outlines to books: numbered chapters and paragraphs, and what was left out."""

from dataclasses import dataclass, field

from ingest.book import Book, Chapter, Omission, Paragraph
from ingest.document import MarkedLetter, Matter
from ingest.structure.letters import find_letters
from ingest.structure.outline import Heading, Outline, with_following

_TITLE_DEPTH = 6  # an unnumbered title lies inside any volume, book or part


@dataclass(slots=True)
class _Name:
    """A heading that is waiting for text, or that stands over the chapters now being added."""

    text: str | None
    depth: int
    is_shown: bool = False  # in some chapter's title or part


@dataclass(slots=True)
class Draft:
    """A book being put together, from one stretch of an outline after another."""

    book: Book = field(default_factory=lambda: Book([], []))
    _marks: list[MarkedLetter | None] = field(default_factory=list)
    _omitted: list[tuple[Matter, int, list[str]]] = field(default_factory=list)
    _names: list[_Name] = field(default_factory=list)  # outermost first
    _is_chapter_due: bool = True

    def add(
        self, outline: Outline, headings: list[Heading], span: range, *, volume: str | None = None
    ) -> None:
        """Add the blocks in `span`, which the given headings divide."""
        self._names = [_Name(volume, 0, is_shown=True), _Name(None, _TITLE_DEPTH + 1)]
        self._is_chapter_due = True
        position = span.start
        for heading, following in with_following(headings):
            self._add_text(outline, position, heading.start)
            position = heading.end
            for index in range(heading.start, heading.end):
                if kind := outline.matter[index]:
                    self._omit(kind, outline.blocks[index].text)
            title = outline.title_of(heading)
            if heading.role != "subsection":
                self._open(_Name(title, _depth(outline, heading, following)))
            elif heading.end > heading.start:
                self._omit("heading", title)
        self._add_text(outline, position, span.stop)
        self._open(_Name(None, 0))

    def finish(self) -> Book:
        book = self.book
        book.omissions = [
            Omission(kind, "\n".join(texts), after) for kind, after, texts in self._omitted
        ]
        book.letters = find_letters(book, self._marks)
        return book

    def _open(self, name: _Name) -> None:
        closed = [old for old in self._names if old.depth >= name.depth]
        for old in closed:
            if not old.is_shown:
                self._omit("heading", old.text)
        self._names = [*self._names[: len(self._names) - len(closed)], name]
        self._is_chapter_due = True

    def _add_text(self, outline: Outline, start: int, end: int) -> None:
        chapters, paragraphs = self.book.chapters, self.book.paragraphs
        for block, matter in zip(outline.blocks[start:end], outline.matter[start:end], strict=True):
            if matter or block.heading_level is not None:
                self._omit(matter or "heading", block.text)
                continue
            if self._is_chapter_due:
                self._start_chapter()
            paragraphs.append(Paragraph(block.text, len(chapters), block.speech))
            self._marks.append(block.letter)

    def _start_chapter(self) -> None:
        *parts, own = self._names
        part = " / ".join(name.text for name in parts if name.text)
        self.book.chapters.append(Chapter(own.text, part or None))
        for name in self._names:
            name.is_shown = True
        self._is_chapter_due = False

    def _omit(self, kind: Matter, text: str | None) -> None:
        if not text:
            return
        after = len(self.book.paragraphs)
        if not self._omitted or self._omitted[-1][:2] != (kind, after):
            self._omitted.append((kind, after, []))
        self._omitted[-1][2].append(text)


def _depth(outline: Outline, heading: Heading, following: Heading | None) -> int:
    """How deep a heading lies. It closes those before it that are as deep or deeper."""
    if heading.depth:
        return heading.depth
    is_part = (
        following is not None
        and following.role == "chapter"
        and heading.kind in (None, "extra", "story")
        and not outline.has_story(heading.end, following.start)
    )
    if heading.kind == "extra" and heading.word.endswith("epilogue"):
        return 2  # it ends the last book or part, but not the volume
    return _TITLE_DEPTH if is_part else _TITLE_DEPTH + 1
