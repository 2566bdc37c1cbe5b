"""Word documents, as they read with every tracked change accepted."""

import re
from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass, replace

from ingest.document import Block, Document, Matter
from ingest.errors import UnreadableError
from ingest.formats.archive import DOCX_FOLDER, Archive, resolve
from ingest.formats.gutenberg import mark_wrapping
from ingest.formats.lines import BREAK, LONGEST_DISPLAY_CHARS, PAGE_GAP, blocks_of, heading_of
from ingest.formats.safe_xml import Element, parse_xml
from ingest.formats.text import plain_blocks

_UNREAD = frozenset({"ppr", "rpr", "del", "movefrom", "drawing", "pict", "alternatecontent", "rt"})
_CHARACTERS = {"tab": " ", "ptab": " ", "nobreakhyphen": "-", "cr": BREAK}
_OFF = ("0", "false", "off")
# Built-in styles are stored under their English names in every language.
_HEADING_STYLE = re.compile(r"heading (\d)")
# Most of a template's styles are for tables, and would take longer to parse than a short story.
_UNUSED_STYLES = re.compile(
    rb'<w:style w:type="table"[^>]*(?<!/)>(?:[^<]++|<(?!/?w:style[ >]))*+</w:style>'
)
_MATTER_OF_STYLE: dict[str, Matter] = {
    **dict.fromkeys(("title", "author", "date"), "title page"),
    **{f"toc {level}": "contents" for level in (*range(1, 10), "heading")},
    **dict.fromkeys(("caption", "image caption", "table of figures"), "illustration"),
}
_MOST_STYLE_ANCESTORS = 10
_BODY_OUTLINE_LEVEL = 9


@dataclass(frozen=True, slots=True)
class _Style:
    name: str = ""
    heading_level: int | None = None
    starts_page: bool = False
    is_centred: bool = False
    is_bold: bool = False
    size: str = ""  # in half points


def read_docx(archive: Archive) -> Document:
    root = _parse(archive, _main_part(archive))
    reader = _Reader(root.get("namespace"))
    if (name := f"{DOCX_FOLDER}styles.xml") in archive:
        reader.learn_styles(_parse(archive, name, without=_UNUSED_STYLES))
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

    def __init__(self, namespace: str) -> None:
        self.title: str | None = None
        self.author: str | None = None
        self._prefix = f"{{{namespace}}}"
        self._styles: dict[str, _Style] = {}
        self._definitions: dict[str, Element] = {}
        self._gap = 0

    def _value(self, element: Element | None, key: str = "val") -> str:
        return "" if element is None else element.get(self._prefix + key, "")

    def learn_styles(self, root: Element) -> None:
        self._definitions = {self._value(one, "styleId"): one for one in root.iterchildren("style")}

    def _named_style(self, identifier: str) -> _Style:
        if identifier not in self._styles:
            style = self._styles[identifier] = _Style()
            lineage: list[Element] = []
            element = self._definitions.get(identifier)
            while element is not None and len(lineage) < _MOST_STYLE_ANCESTORS:
                lineage.append(element)
                element = self._definitions.get(self._value(element.find("basedon")))
            for one in reversed(lineage):
                style = replace(style, name=self._value(one.find("name")).lower())
                if level := _HEADING_STYLE.fullmatch(style.name):
                    style = replace(style, heading_level=int(level[1]))
                for properties in one.iterchildren("ppr", "rpr"):
                    style = self._restyled(style, properties)
            self._styles[identifier] = style
        return self._styles[identifier]

    def _restyled(self, style: _Style, properties: Element | None) -> _Style:
        for one in () if properties is None else properties:
            value = self._value(one)
            match one.tag:
                case "pstyle" if one.getparent().getparent().tag != "style":
                    style = self._named_style(value)
                case "outlinelvl" if value.isdecimal():
                    is_heading = int(value) < _BODY_OUTLINE_LEVEL
                    style = replace(style, heading_level=int(value) + 1 if is_heading else None)
                case "pagebreakbefore":
                    style = replace(style, starts_page=value not in _OFF)
                case "jc" if style.is_centred != (value == "center"):
                    style = replace(style, is_centred=value == "center")
                case "b":
                    style = replace(style, is_bold=value not in _OFF)
                case "sz":
                    style = replace(style, size=value)
        return style

    def read_body(self, root: Element) -> list[Block]:
        paragraphs = list(self._paragraphs(root))
        sizes = Counter(self._look(p, style).size for _, style, p, _ in paragraphs[::10])
        usual_size = max(sizes, key=sizes.__getitem__, default="")
        blocks: list[Block] = []
        for raw, style, paragraph, gap in paragraphs:
            found = heading_of(raw, style.heading_level) if style.heading_level else blocks_of(raw)
            for block in found:
                block.matter = _MATTER_OF_STYLE.get(style.name)
                block.blank_lines_before += 1
            if found and len(found[0].text) <= LONGEST_DISPLAY_CHARS:
                look = self._look(paragraph, style)
                is_large = look.size.isdecimal() and int(look.size) > _half_points(usual_size)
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

    def _look(self, paragraph: Element, style: _Style) -> _Style:
        """The style with what all the text of the paragraph adds to it."""
        runs = [run for run in paragraph.iter("r") if (run.findtext("t") or "").strip()]
        looks = {self._restyled(style, run.find("rpr")) for run in runs[:8]}
        return looks.pop() if len(looks) == 1 else style

    def _paragraphs(self, root: Element) -> Iterator[tuple[str, _Style, Element, int]]:
        """Each paragraph's raw text, style and element, and the blank lines before it."""
        parts: list[str] = []
        for paragraph in _units(root):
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
                style = self._restyled(_Style(), properties)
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
                if (hidden := child.find("vanish")) is not None and self._value(hidden) not in _OFF:
                    break
            elif tag == "br":
                if self._value(child, "type") != "page":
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


def _units(element: Element) -> Iterator[Element]:
    """Paragraphs, and the rows of tables that are not merely a frame around paragraphs."""
    for child in element:
        if child.tag == "p":
            yield child
        elif child.tag == "tr" and all(len(cell.findall("p")) == 1 for cell in child.iter("tc")):
            if child.find("trpr/del") is None:
                yield child
        elif child.tag not in _UNREAD:
            yield from _units(child)


def _half_points(size: str) -> int:
    return int(size) if size.isdecimal() else 24


def _is_typed_line_by_line(blocks: list[Block]) -> bool:
    """Whether wrapped text was pasted in, so that each line became a paragraph."""
    running_on = sum(block.text[0].islower() and len(block.text) < 120 for block in blocks)
    return running_on > max(5, 0.4 * len(blocks))
