"""Authors as a library lists them."""

import re

_REMARKS = re.compile(r"\([^()]*\)|\[[^\[\]]*\]|\b(?:(?:b|d|fl|ca)\. ?)?\d{3,4}\b.*|\bpseud\b\.?")
_TITLE = re.compile(r"(?:Mrs?|Miss|Ms|Dr|Sir|Lady|Lord|Rev|Mme|Madame)\.?")
_SUFFIX = re.compile(r"(?:Jr|Sr|Esq|fils|père|I+|IV)\.?")


def catalogued_name(entry: str) -> str:
    """Turn "Ward, Humphry, Mrs. (1851-1920)" into "Mrs. Humphry Ward"."""
    name = _REMARKS.sub("", entry)
    # A final full stop belongs to the name only after an initial or an abbreviation.
    name = re.sub(r"(?<=\w{3})(?<!Mrs|Esq|Rev)\.$| \.$", "", name.strip(" ,;"))
    surname, *rest = [part.strip() for part in name.split(",") if part.strip(" .")] or [""]
    rest = [part for part in rest if not re.search(r"\d", part)]
    titles = [part for part in rest if _TITLE.fullmatch(part)]
    suffixes = [part for part in rest if _SUFFIX.fullmatch(part)]
    forenames = [part for part in rest if part not in titles + suffixes][:1]
    if forenames and " of " in f" {forenames[0]}":  # a rank, not a forename
        forenames = []
    return " ".join(" ".join([*titles, *forenames, surname, *suffixes]).split())
