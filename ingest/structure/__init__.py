"""From documents to books: the body, its chapters, letters and stories."""

import re
from collections.abc import Sequence

from ingest.book import Book
from ingest.document import Document
from ingest.errors import UnreadableError
from ingest.structure.assembly import Draft
from ingest.structure.options import StructureOptions
from ingest.structure.outline import Outline
from ingest.structure.stories import find_stories
from ingest.structure.survey import survey_volumes
from ingest.structure.title_page import TitlePage, read_title_page

__all__ = ["StructureOptions", "shape_books"]

_NO_OPTIONS = StructureOptions()
_BANNER = re.compile(r"^(?:The )?Project Gutenberg\S* e-?(?:text|book),? (?:of )?", re.IGNORECASE)
_VOLUME_IN_TITLE = re.compile(
    r"[ ,.:;(—–-]+(?:vol(?:ume)?|tome|band)\b\.? (?:\d+|[ivx]+|one)\b.*", re.IGNORECASE
)


def shape_books(
    documents: Sequence[Document], options: StructureOptions = _NO_OPTIONS
) -> list[Book]:
    """Shape the volumes of one work, in order, into one book, or one for each story.

    Raises UnreadableError if there is no body text or an option does not fit the text.
    """
    outlines = survey_volumes(documents, options)
    drafts = _draft_stories(outlines) if options.split else [_draft_whole(outlines)]
    books = [draft.finish() for draft in drafts if draft.book.paragraphs]
    if not books:
        raise UnreadableError(
            "It has no body text, only a header, a licence or other front and back matter. "
            "Use a complete copy, or give its first words as body_start."
        )
    _describe(books, documents, read_title_page(outlines[0]))
    return books


def _draft_stories(outlines: list[Outline]) -> list[Draft]:
    drafts: list[Draft] = []
    for outline in outlines:
        for story in find_stories(outline):
            if story.title or not drafts:
                drafts.append(Draft(Book([], [], title=story.title)))
            drafts[-1].add(outline, story.headings, story.span)
    return drafts


def _draft_whole(outlines: list[Outline]) -> Draft:
    draft = Draft()
    for number, outline in enumerate(outlines, start=1):
        is_named = any(h.role == "group" and h.depth == 1 for h in outline.headings)
        volume = f"Volume {number}" if len(outlines) > 1 and not is_named else None
        draft.add(outline, outline.headings, range(len(outline.blocks)), volume=volume)
    return draft


def _describe(books: list[Book], documents: Sequence[Document], page: TitlePage) -> None:
    """Fill in title, author and the rest. What a file declares outranks its title page."""
    title = next((d.title for d in documents if d.title), page.title)
    if title and len(documents) > 1:
        title = _VOLUME_IN_TITLE.sub("", title)
    author = next((d.author for d in documents if d.author), page.author)
    if title:  # converters take it from a web page's "The Project Gutenberg eBook of X, by Y"
        title = _BANNER.sub("", title).removesuffix(f", by {author}")
    dated = next((d for d in documents if d.year), page)
    for book in books:
        book.collection = title if len(books) > 1 else None
        book.title = (book.title or title) if len(books) > 1 else (title or book.title)
        book.author = author
        book.year, book.year_source = dated.year, dated.year_source
        book.language = next((d.language for d in documents if d.language), None)
        book.people = tuple(dict.fromkeys(person for d in documents for person in d.people))
