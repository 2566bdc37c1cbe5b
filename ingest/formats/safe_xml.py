"""Parse XML from its own bytes alone: no DTD, entity or other file is ever fetched."""

import re
from functools import cache
from html.entities import html5
from typing import Any, TypeAlias

from lxml import etree

from ingest.errors import UnreadableError
from ingest.formats.decoding import decode_declared
from ingest.limits import MAX_XML_DEPTH, MAX_XML_TEXT_BYTES

Element: TypeAlias = etree._Element

TOO_DEEP = (
    f"Elements are nested deeper than the limit of {MAX_XML_DEPTH}. "
    "Look for a kind of tag that is opened again and again and closed only at the end."
)

_DECLARATION = re.compile(r"\s*<\?xml\s[^>]*>")
_ENCODING = re.compile(rb"""\s*<\?xml\s[^>]*?encoding\s*=\s*["']([\w.:-]+)""")

_ENTITY_DECLARATION = re.compile(r"<!ENTITY\s+(\w+)\s+[\"']")
_ENTITY = re.compile(r"&(\w+);")
_CDATA = re.compile(r"(<!\[CDATA\[.*?(?:\]\]>|\Z))", re.DOTALL)
_PARAMETER_ENTITY = re.compile(r"%[\w.-]+;")
_SUBSET_START = re.compile(r"<!DOCTYPE[^<>\[]*\[")
_SUBSET_END = re.compile(r"\]\s*>")


class _NothingOutside(etree.Resolver):  # type: ignore[misc]
    def resolve(self, system_url: str, public_id: str, context: Any) -> Any:
        return self.resolve_string("", context)


def parse_xml(data: bytes) -> Element:
    """Return the root, with comments removed and every tag as its lower-case local name.

    The root's namespace, if it has one, is kept in its `namespace` attribute.
    """
    source = _make_self_contained(_decode_xml(data))
    parser = etree.XMLParser(
        resolve_entities="internal",
        load_dtd=False,
        no_network=True,
        remove_comments=True,
        remove_pis=True,
        collect_ids=False,  # a repeated xml:id is no reason to refuse a novel
    )
    # Without ids, some versions of libxml2 ask for the DTD whatever `load_dtd` says.
    parser.resolvers.add(_NothingOutside())
    try:
        root = etree.fromstring(source.encode(), parser)
    except etree.XMLSyntaxError as error:
        raise UnreadableError(_explain(error, source)) from error
    namespace = etree.QName(root).namespace
    for element in root.iter(etree.Element):
        element.tag = _local_name(element.tag)
    root.set("namespace", namespace or "")
    return root


@cache
def _local_name(tag: str) -> str:
    return tag.rpartition("}")[2].rpartition(":")[2].lower()


def _decode_xml(data: bytes) -> str:
    declared = _ENCODING.match(data)
    return decode_declared(data, declared[1].decode() if declared else None)


def _make_self_contained(source: str) -> str:
    """Drop the encoding declaration and what needs a DTD, keeping the line numbers."""
    if declaration := _DECLARATION.match(source):
        source = "\n" * declaration[0].count("\n") + source[declaration.end() :]
    declared: set[str] = set()
    if (start := _SUBSET_START.search(source)) and (end := _SUBSET_END.search(source, start.end())):
        # P4 files call in their character sets here, by parameter entities such as %ISOlat1;.
        subset = _PARAMETER_ENTITY.sub("", source[start.end() : end.start()])
        declared.update(_ENTITY_DECLARATION.findall(subset))
        source = source[: start.end()] + subset + source[end.start() :]

    def as_numbers(entity: re.Match[str]) -> str:
        characters = None if entity[1] in declared else html5.get(f"{entity[1]};")
        return "".join(f"&#{ord(one)};" for one in characters) if characters else entity[0]

    pieces = _CDATA.split(source)
    pieces[::2] = [_ENTITY.sub(as_numbers, piece) for piece in pieces[::2]]
    return "".join(pieces)


def _explain(error: etree.XMLSyntaxError, source: str) -> str:
    cause = " ".join(re.sub(r", line \d+, column \d+$", "", error.msg).split()).rstrip(".")
    codes = etree.ErrorTypes
    if error.code == codes.ERR_ENTITY_LOOP or re.search("amplification|entity nesting", cause):
        return (
            "The file's entities expand without bound. "
            "Replace them with their text and remove the DOCTYPE."
        )
    if "Excessive depth" in cause:
        return TOO_DEEP
    if re.search("Text node too long|huge text node|Buffer size limit", cause):
        return (
            f"More than {MAX_XML_TEXT_BYTES // 10**6} MB of text stand between two tags, "
            "which is over the limit. Divide the text into paragraphs."
        )
    if error.code in (codes.ERR_UNDECLARED_ENTITY, codes.WAR_UNDECLARED_ENTITY):
        return (
            f"Line {error.lineno}: {cause}; DTDs and other files are never loaded. "
            "Replace the entity with its text."
        )
    if not source.lstrip().startswith("<"):
        return "The file is not XML. If it is plain text, give it a name that ends in .txt."
    if error.code == codes.ERR_TAG_NOT_FINISHED or (
        not source.rstrip().endswith(">") and error.lineno > source.rstrip().count("\n")
    ):
        return (
            f"The XML breaks off at line {error.lineno}, so the file is probably truncated. "
            "Download or copy it again."
        )
    return (
        f"The XML is ill-formed at line {error.lineno}: {cause}. "
        "Correct that line in an XML editor."
    )
