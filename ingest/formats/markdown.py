"""Markdown, read by way of HTML."""

import re
from functools import cache

import yaml
from markdown_it import MarkdownIt
from markdown_it.token import Token
from mdit_py_plugins.footnote import footnote_plugin

from ingest.document import Block, Document
from ingest.errors import UnreadableError
from ingest.formats.decoding import decode
from ingest.formats.html import read_page
from ingest.formats.html.parsing import parse_html
from ingest.formats.text import unix_lines
from ingest.formats.typography import one_line
from ingest.language_codes import iso_639_1
from ingest.limits import MAX_MARKDOWN_DEPTH

_FRONT_MATTER = re.compile(
    r"\s*--- *\n(\w[\w -]*:.{0,20000}?)\n(?:---|\.\.\.) *(?:\n|$)", re.DOTALL
)
_TITLE_BLOCK = re.compile(r"% *(?P<title>.+)\n(?:% *(?P<author>.*)\n(?:%.*\n)?)?")
_FIELD = re.compile(r"(title|authors?|year|language|date): *(.+)", re.IGNORECASE)
_ATTRIBUTES = r'\{(?:[#.]\w|-\}|[\w:-]+=")(?:(?<=\})|[^{}\n]{0,300}\})'
# Pandoc's fenced divisions, spans and attributes
_PANDOC_MARKS = re.compile(rf"^:{{3,}}.*|(?:\[([^\[\]]{{0,300}})\])?{_ATTRIBUTES}", re.MULTILINE)
_YEAR = re.compile(r"\b(?:1[0-9]|20)\d\d\b")
# "date" is as often the day on which the file was made.
_YEAR_KEYS = ("year", "first_published", "original_date", "original_year")
_STOPS = tuple(".!?…")


def read_markdown(data: bytes) -> Document:
    fields, source = _front_matter(unix_lines(decode(data)))
    if "{" in source or ":::" in source:
        source = _PANDOC_MARKS.sub(r"\1", source)
    parser = _parser()
    notes: dict[str, object] = {}
    tokens = parser.parse(source, notes)
    _restore_text(tokens)
    document = read_page(parse_html(parser.renderer.render(tokens, parser.options, notes)))
    fields = _leading_fields(document.blocks) | fields
    document.title = fields.get("title") or document.title
    document.author = fields.get("author") or fields.get("authors") or document.author
    language = iso_639_1(fields.get("lang") or fields.get("language"))
    document.language = language or document.language
    if year := _YEAR.search(" ".join(fields.get(key, "") for key in _YEAR_KEYS)):
        document.year, document.year_source = int(year[0]), "Markdown metadata"
    return document


@cache
def _parser() -> MarkdownIt:
    # Line ends are kept, since some files have one paragraph a line.
    options = {"breaks": True, "maxNesting": MAX_MARKDOWN_DEPTH}
    # In a novel an indent starts a paragraph and a backtick a speech.
    parser = MarkdownIt("commonmark", options).enable("table").disable(["code", "backticks"])
    return parser.use(footnote_plugin)


def _restore_text(tokens: list[Token]) -> None:
    """Put back the number or the dash of speech that was taken for a list's mark."""
    for place, token in enumerate(tokens):
        if token.level >= MAX_MARKDOWN_DEPTH - 1:
            raise UnreadableError(
                f"Quotations or lists are nested deeper than the limit of {MAX_MARKDOWN_DEPTH}. "
                "Remove the marks that start those lines."
            )
        if not token.children:
            continue
        item = tokens[max(place - 2, 0)]
        if item.type == "list_item_open" and (
            item.info or (item.markup == "-" and token.content.endswith(_STOPS))
        ):
            token.children.insert(0, Token("text", "", 0, content=f"{item.info}{item.markup} "))


def _front_matter(source: str) -> tuple[dict[str, str], str]:
    """YAML or Pandoc's title block, and the text after it."""
    if block := _TITLE_BLOCK.match(source):
        return block.groupdict(""), source[block.end() :]
    if not (block := _FRONT_MATTER.match(source)):
        return {}, source
    try:
        values = yaml.load(block[1], yaml.BaseLoader)  # builds only strings, lists and mappings
    except (yaml.YAMLError, RecursionError):
        # People write "title: Ada: A Tale" without the quotes that YAML needs.
        values = dict(line.split(":", 1) for line in block[1].split("\n") if ":" in line)
    if not isinstance(values, dict):
        return {}, source
    fields = {re.sub(r"[ -]", "_", key.lower()): _first_text(one) for key, one in values.items()}
    return fields, source[block.end() :]


def _first_text(value: object) -> str:
    if isinstance(value, list) and value:
        value = value[0]
    if isinstance(value, dict):
        value = value.get("name") or value.get("text")
    return one_line(value) if isinstance(value, str) else ""


def _leading_fields(blocks: list[Block]) -> dict[str, str]:
    """Set aside and read opening lines or headings such as "Author: Ada Roe"."""
    fields: dict[str, str] = {}
    for block in blocks:
        found = [_FIELD.fullmatch(line.strip()) for line in block.lines or [block.text]]
        if not all(found):
            break
        fields |= {field[1].lower(): field[2] for field in found if field}
        block.matter = block.matter or "title page"
    return fields
