"""Who wrote and received a letter that semantic markup declares."""

from ingest.document import MarkedLetter
from ingest.formats.html.elements import meaning, text_of
from ingest.formats.letter_names import greeted_name, signed_name
from ingest.formats.safe_xml import Element

_MOST_ELEMENTS_A_LETTER = 20_000


def marked_letter(letter: Element, letter_no: int) -> MarkedLetter:
    """Name the people from the letter's own signature and greeting, not those that it quotes."""
    parts: dict[str, Element] = {}
    waiting = list(letter)[::-1]
    for _ in range(_MOST_ELEMENTS_A_LETTER):
        if not waiting:
            break
        element = waiting.pop()
        types = meaning(element).types if element.get("epub:type") else ()
        if "letter" not in types:
            for name in types:
                parts.setdefault(name, element)
            waiting += reversed(element)

    def first(*names: str) -> str:
        return next((text_of(parts[name]) for name in names if name in parts), "")

    writer = signed_name(first("sender", "signature"))
    recipient = greeted_name(first("recipient", "salutation"))
    return MarkedLetter(letter_no, writer, recipient, is_by_signature=True)
