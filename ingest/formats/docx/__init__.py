"""Word documents, as they read with every tracked change accepted."""

import re
from collections import Counter
from collections.abc import Iterator
from dataclasses import replace

from ingest.document import Block, Document, Matter
from ingest.errors import UnreadableError
from ingest.formats.archive import DOCX_FOLDER, Archive, resolve
from ingest.formats.docx.styles import Style, Styles
from ingest.formats.gutenberg import mark_wrapping
from ingest.formats.lines import BREAK, LONGEST_DISPLAY_CHARS, PAGE_GAP, blocks_of, heading_of
from ingest.formats.safe_xml import Element, parse_xml
from ingest.formats.text import plain_blocks

_UNREAD = frozenset({"ppr", "rpr", "del", "movefrom", "drawing", "pict", "alternatecontent", "rt"})
_CHARACTERS = {"tab": " ", "ptab": " ", "nobreakhyphen": "-", "cr": BREAK}
_STYLES = f"{DOCX_FOLDER}styles.xml"
# Most of a template's styles are for tables, and would take longer to parse than a short story.
_UNUSED_STYLES = re.compile(
    rb'<w:style w:type="table"[^>]*(?<!/)>(?:[^<]++|<(?!/?w:style[ >]))*+</w:style>'
)
_MATTER_OF_STYLE: dict[str, Matter] = {
    **dict.fromkeys(("title", "author", "date"), "title page"),
    **{f"toc {level}": "contents" for level in (*range(1, 10), "heading")},
    **dict.fromkeys(("caption", "image caption", "table of figures"), "illustration"),
}


def read_docx(archive: Archive) -> Document:
    root = _parse(archive, _main_part(archive))
    sheet = _parse(archive, _STYLES, without=_UNUSED_STYLES) if _STYLES in archive else None
    reader = _Reader(Styles(root.get("namespace"), sheet))
    document = Document(reader.read_body(root), title=reader.title, author=reader.author)
    mark_wrapping(document)
    for name in (f"{DOCX_FOLDER}footnotes.xml", f"{DOCX_FOLDER}endnotes.xml"):
        if name in archive:
            document.blocks += reader.read_aside(_parse(archive, name), "note")
    return document


def _main_part(archive: Archive) -> str:
    if "_rels/.rels" in archive:
        for link in _parse(archive, "_rels/.rels"):
            if link.get("Type", "").endswith("/officeDocument"):
                return resolve(link.get("Target", ""), base="").path
    return f"{DOCX_FOLDER}document.xml"


def _parse(archive: Archive, name: str, *, without: re.Pattern[bytes] | None = None) -> Element:
    data = archive.read(name)
    if without:
        data = without.sub(b"", data)
    try:
        return parse_xml(data)
    except UnreadableError as error:
        raise UnreadableError(
            f"The document's {name!r} is damaged. Open it in Word and save it again."
        ) from error


class _Reader:
    """The file's own title and author are not read: they are a template's and the typist's."""

    def __init__(self, styles: Styles) -> None:
        self.title: str | None = None
        self.author: str | None = None
        self._styles = styles
        self._gap = 0

    def read_body(self, root: Element) -> list[Block]:
        paragraphs = list(self._paragraphs(root))
        sizes = Counter(
            self._styles.with_runs(p, style).size for _, style, p, _ in paragraphs[::10]
        )
        usual_size = max(sizes, key=sizes.__getitem__, default="")
        blocks: list[Block] = []
        for raw, style, paragraph, gap in paragraphs:
            found = heading_of(raw, style.heading_level) if style.heading_level else blocks_of(raw)
            for block in found:
                block.matter = _MATTER_OF_STYLE.get(style.name)
                block.blank_lines_before += 1
            if found and len(found[0].text) <= LONGEST_DISPLAY_CHARS:
                look = self._styles.with_runs(paragraph, style)
                is_large = look.is_larger_than(usual_size)
                gap += look.is_centred + look.is_bold + is_large + PAGE_GAP * look.starts_page
                if style.name == "title":
                    self.title = self.title or found[0].text
                elif style.name == "author":
                    self.author = self.author or found[0].text
            if found:
                found[0].blank_lines_before += gap
            blocks += found
        if _is_typed_line_by_line(blocks):
            text = "".join("\n" * block.blank_lines_before + block.text for block in blocks)
            blocks = plain_blocks(text)
        for box in root.iter("txbxcontent"):
            if next(box.iterancestors("fallback", "txbxcontent"), None) is None:
                blocks += self.read_aside(box, "other")
        return blocks

    def read_aside(self, root: Element, matter: Matter) -> list[Block]:
        blocks = (block for raw, *_ in self._paragraphs(root) for block in blocks_of(raw))
        return [replace(block, matter=matter) for block in blocks]

    def _paragraphs(self, root: Element) -> Iterator[tuple[str, Style, Element, int]]:
        """Each paragraph's raw text, style and element, and the blank lines before it."""
        parts: list[str] = []
        for paragraph in _paragraphs_and_rows(root):
            properties = paragraph[0] if len(paragraph) and paragraph[0].tag == "ppr" else None
            gap = self._gap
            self._gap = 0
            starts_page = self._gather(paragraph, parts)
            # Deleting a paragraph's mark runs it into the next.
            if properties is not None and properties.find("rpr/del") is not None:
                continue
            raw = "".join(parts)
            parts.clear()
            if raw.replace(BREAK, "").strip():
                style = self._styles.of(properties)
                yield raw, style, paragraph, gap + PAGE_GAP * starts_page
            else:
                self._gap += gap + 1 + PAGE_GAP * starts_page

    def _gather(self, element: Element, parts: list[str]) -> bool:
        """Add the element's text to `parts`. Return whether a page starts before it."""
        starts_page = False
        for child in element:
            tag = child.tag
            if tag == "t":
                parts.append(child.text or "")
            elif tag == "rpr":
                if self._styles.is_on(child.find("vanish")):
                    break
            elif tag == "br":
                if self._styles.value(child, "type") != "page":
                    parts.append(BREAK)
                elif any(parts):
                    parts.append(BREAK * 2)
                    self._gap = PAGE_GAP
                else:
                    starts_page = True
            elif tag in _CHARACTERS:
                parts.append(_CHARACTERS[tag])
            elif tag not in _UNREAD:
                starts_page |= self._gather(child, parts)
                if tag == "p":
                    parts.append(" ")
        return starts_page


def _paragraphs_and_rows(element: Element) -> Iterator[Element]:
    """Paragraphs, and the rows of tables that are not merely a frame around paragraphs."""
    for child in element:
        if child.tag == "p":
            yield child
        elif child.tag == "tr" and all(len(cell.findall("p")) == 1 for cell in child.iter("tc")):
            if child.find("trpr/del") is None:
                yield child
        elif child.tag not in _UNREAD:
            yield from _paragraphs_and_rows(child)


def _is_typed_line_by_line(blocks: list[Block]) -> bool:
    """Whether wrapped text was pasted in, so that each line became a paragraph."""
    running_on = sum(block.text[0].islower() and len(block.text) < 120 for block in blocks)
    return running_on > max(5, 0.4 * len(blocks))
