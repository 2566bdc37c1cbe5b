"""The headings of front and back matter, and the lines that close a story."""

import re

from ingest.document import Matter
from ingest.structure.wording import LONGEST_TITLE, is_title_like, plain_words

_OWNER = r"(?:(?:the|an?) )?(?:(?:\w+ s|authors|original|general|critical|historical) )?"
_MATTER: tuple[tuple[Matter, str], ...] = (
    (
        "contents",
        r"(?:(?:table|summary|detailed) (?:of )?)?(?:the )?contents"
        r"(?: (?:of|to) (?:the )?(?:\w+ )?(?:vol|book|part).*| (?:vol\w*|page)\b.*)?|"
        r"table des matieres|inhalt(?:sverzeichnis)?|indice|sommaire|letters of volume \w+",
    ),
    (
        "illustration",
        r"(?:list of )?(?:the |full page )?(?:illustrations|plates)(?: (?:to|in|by) .*)?",
    ),
    ("dedication", r"(?:the )?(?:epistle )?dedicat(?:ion|ory|ed)\b.*|widmung|dedicace|dedicatoria"),
    (
        "preface",
        _OWNER + r"(?:preface|foreword|introduction|apology)(?: (?:to|by|of|for|and|\d+)\b.*)?|"
        r"(?:prefatory|introductory|preliminary|biographical) (?:note|notice|remarks|memoir).*|"
        r"(?:an? |the )?(?:author|editor|translator|publisher) ?s (?:note|notice|advertisement)s?|"
        r"(?:an? )?note (?:to|on) (?:the|this) .*(?:edition|text)|"
        r"(?:.* )?to the (?:\w+ )?readers?|"
        r"advertisement(?: (?:to|by) .*)?|explanatory|acknowledge?ments?|"
        r"vorwort|vorrede|einleitung|avant propos|avertissement|prefacio|prefazione|introduzione",
    ),
    (
        "note",
        r"(?:\w+ )?(?:foot ?notes?|end ?notes)(?: to .*)?|"
        r"notes(?: (?:to|on) (?:chap|vol|the t).*)?|"
        r"errata|anmerkungen|fussnoten|notas|(?:original )?transcriber ?s? ?notes?|"
        r"typographical errors corrected.*",
    ),
    (
        "appendix",
        r"appendi(?:x|ces)\b.*|glossary\b.*|index|afterword|bibliography|about the author|"
        r"authorities|colophon|nachwort|anhang",
    ),
    (
        "advertisement",
        r"advertisements|(?:\w+ ){0,2}by the same (?:author|writer)|"
        r"(?:also|(?:other )?(?:books|works|novels)) by .*|"
        r"(?:.* )?(?:catalogue|list) of (?:\w+ ){0,3}(?:books|works|publications)|"
        r"opinions of the press|du meme auteur",
    ),
    (
        "other",
        r"dramatis personae?|(?:(?:list|names|cast) of )?(?:the )?(?:principal |chief )?"
        r"(?:characters|persons)(?: (?:in|of) the \w+)?",
    ),
)
_MATTER_HEADING = re.compile("|".join(f"({pattern})" for _, pattern in _MATTER))
_CLOSING = re.compile(
    r"[\[(*~—– -]*(?:(?:the end|finis|fin|ende|(?-i:END))[\]).*~—– -]*$|(?-i:THE END\.)|"
    r"(?:the )?(?:end of|fin d[ue]|ende des) (?:the |la )?(?:\w+ )?"
    r"(?:vol|book|part|tome|band)\w*\b[\w .]{0,20}$)",
    re.IGNORECASE,
)


def read_matter_heading(text: str) -> Matter | None:
    """The kind of front or back matter that a heading such as "Preface" announces."""
    if len(text) > LONGEST_TITLE or text[0] in "\"“‘'«»„" or text[-1] in "?!,":
        return None
    if text[-1] in "\"”’'" or (text.count(" ") > 5 and not is_title_like(text)):
        return None
    match = _MATTER_HEADING.fullmatch(plain_words(text))
    if not match or not match.lastindex:
        return None
    # A sentence such as "He turned to the reader." is not a heading.
    if text[-1] == "." and text.count(" ") > 2 and not is_title_like(text):
        return None
    return _MATTER[match.lastindex - 1][0]


def is_closing_line(text: str) -> bool:
    """Whether the text is a line such as "THE END" or "End of Volume I"."""
    return len(text) < 60 and bool(_CLOSING.match(text))
