"""Letters that the markup declares, and who wrote and received them."""

from ingest.formats.letter_names import greeted_name, signed_name
from ingest.formats.safe_xml import Element
from ingest.formats.tei.elements import DIVISIONS, text_of, type_of
from ingest.formats.tei.names import from_label
from ingest.formats.tei.people import Cast

_TYPES = ("letter", "epistle", "lettre", "brief", "telegram")


def is_letter(element: Element) -> bool:
    """By its type, or by having a greeting or a signature of its own."""
    if type_of(element) in _TYPES:
        return True
    if element.tag not in ("floatingtext", "text", "quote", "q", *DIVISIONS) or not len(element):
        return False
    parts = _own_parts(element)
    if element.tag in DIVISIONS:  # a chapter may merely end with a signature
        return "salute" in parts and "signed" in parts and element[0].tag != "p"
    return "salute" in parts or "signed" in parts


def correspondents(letter: Element, cast: Cast) -> tuple[str | None, str | None]:
    """The writer and the recipient."""
    parts = _own_parts(letter)
    signed, salute = parts.get("signed"), parts.get("salute")
    writer = cast.name(letter.get("who")) or _tagged_name(signed, cast)
    recipient = cast.name(letter.get("toWhom")) or _tagged_name(salute, cast)
    return writer or signed_name(text_of(signed)), recipient or greeted_name(text_of(salute))


def _own_parts(letter: Element) -> dict[str, Element]:
    """The opening `salute` and the `signed`, leaving out those of any letter quoted inside."""
    parts: dict[str, Element] = {}
    has_begun = False
    is_wrapper = letter.tag == "body" and len(letter) == 1
    for child in letter:
        if child.tag == "body":
            return _own_parts(child)
        if child.tag in DIVISIONS and is_wrapper:
            return {} if type_of(child) in _TYPES else _own_parts(child)
        has_begun |= child.tag in ("p", "closer")
        if child.tag in ("opener", "closer", "salute", "signed"):
            for part in child.iter("signed") if has_begun else child.iter("salute", "signed"):
                parts.setdefault(part.tag, part)
    return parts


def _tagged_name(part: Element | None, cast: Cast) -> str | None:
    if part is None:
        return None
    for name in part.iter("persname", "name", "rs"):
        if type_of(name) in ("", "person"):
            referred = cast.name(name.get("ref") or name.get("key"))
            return referred or (name.tag != "rs" and from_label(text_of(name))) or None
    return cast.name(part.get("who"))
