"""The files in lexicon/: the user's seed words, or a whole lexicon."""

import re
import unicodedata
from pathlib import Path

from novelhouse.errors import ProjectError
from novelhouse.project import Project
from novelhouse.spreadsheet import Row, read_sheet

StatedWord = tuple[str, str | None, float, str | None, str]  # word, pos, weight, aspect, kind

_KINDS = {"seeds.csv": "seed", "lexicon.csv": "entry"}


def _meanings(**spellings: str) -> dict[str, str]:
    return {
        text: name for name, texts in spellings.items() for text in [name.lower(), *texts.split()]
    }


_SYNONYMS = _meanings(
    word="words term terms lemma phrase token",
    weight="weights score polarity valence sentiment value rating",
    pos="part_of_speech word_class upos",
)
_PARTS_OF_SPEECH = _meanings(
    ADJ="adjective a jj", ADV="adverb r rb", NOUN="n nn", VERB="v vb", ANY="anypos all"
)
_ASPECTS = _meanings(judgement="judgment", feeling="", regard="", effect="")
_NAMED_WEIGHTS = {"positive": 1.0, "pos": 1.0, "negative": -1.0, "neg": -1.0, "neutral": 0.0}
_NUMBER = re.compile(r"[+-]?(\d{1,9}(\.\d*)?|\.\d+)(e[+-]?\d\d?)?", re.ASCII)
_WORD_MARKS = str.maketrans("’‘ʼ‐‑_", "'''-- ")
_NUMBER_MARKS = str.maketrans("−–,", "--.", " ")


def _word(row: Row) -> str:
    text = unicodedata.normalize("NFC", row.cells.get("word", ""))
    if not (word := " ".join(text.lower().translate(_WORD_MARKS).split())):
        raise row.error("Its word is empty.")
    return word


def _weight(row: Row) -> float | None:
    """None where it is a name, such as "positive"."""
    if "weight" not in row.cells:
        raise row.error("Its weight is empty.")
    text = row.cells["weight"].lower()
    if text in _NAMED_WEIGHTS:
        return None
    if not _NUMBER.fullmatch(text := text.translate(_NUMBER_MARKS)):
        raise row.error(
            f'The weight "{row.cells["weight"]}" must be a number, positive, negative or neutral.'
        )
    return float(text)


def _chosen(row: Row, column: str, options: dict[str, str]) -> str | None:
    if column not in row.cells:
        return None
    if (meaning := options.get(row.cells[column].lower().rstrip("."))) is None:
        names = ", ".join(dict.fromkeys(options.values()))
        raise row.error(f'The {column} "{row.cells[column]}" must be empty or one of {names}.')
    return None if meaning == "ANY" else meaning


def _read_file(path: Path, kind: str) -> list[StatedWord]:
    rows = read_sheet(path, required=["word", "weight"], synonyms=_SYNONYMS).rows
    numbers = [_weight(row) for row in rows]
    scale = max([1.0, *(abs(number) for number in numbers if number)])
    stated: dict[tuple[str, str | None], tuple[StatedWord, Row]] = {}
    for row, number in zip(rows, numbers, strict=True):
        weight = _NAMED_WEIGHTS[row.cells["weight"].lower()] if number is None else number / scale
        word, pos = _word(row), _chosen(row, "pos", _PARTS_OF_SPEECH)
        aspect = _chosen(row, "aspect", _ASPECTS)
        if aspect == "effect" and pos not in ("VERB", None):
            raise row.error("Only a verb can have the aspect effect. Use feeling or judgement.")
        entry = (word, pos, weight, aspect, kind)
        earlier, earlier_row = stated.setdefault((word, pos), (entry, row))
        if earlier != entry:
            raise row.error(
                f'"{word}" has another weight or aspect on line {earlier_row.line_no}. '
                "Keep one, or give each its own pos."
            )
    entries = [entry for entry, _ in stated.values()]
    weights = [entry[2] for entry in entries]
    if kind == "entry" and any(numbers) and not min(weights) < 0 < max(weights):
        raise ProjectError(
            f"{path} has weights on only one side of 0, from {min(weights) * scale:g} to "
            f"{max(weights) * scale:g}, so good words cannot be told from bad. Nothing was "
            "changed. Subtract the neutral point (5 on a scale of 1 to 9) from every weight or, to "
            "add these words to the built-in lexicon, rename the file seeds.csv."
        )
    return entries


def read_stated_words(project: Project) -> list[StatedWord]:
    """The rows of lexicon/seeds.csv (kind "seed"), then of lexicon/lexicon.csv (kind "entry")."""
    files = [
        file
        for folder in project.root.glob("*")
        if folder.name.lower() == "lexicon"
        for file in sorted(folder.glob("*"))
    ]
    for file in files:
        is_list = (
            file.suffix.lower() in (".csv", ".txt", ".tsv", ".xlsx") and file.name[0].isalnum()
        )
        if (
            is_list
            and file.name.lower() not in _KINDS
            and not any(f.name.lower() in _KINDS for f in files)
        ):
            raise ProjectError(
                f"{file} would not be read. Nothing was changed. Save it as seeds.csv, or as "
                "lexicon.csv if it is a whole lexicon."
            )
    stated = []
    for name, kind in _KINDS.items():
        found = [file for file in files if file.name.lower() == name]
        if len(found) > 1:
            raise ProjectError(
                f"{found[0]} and {found[1]} differ only in case. Nothing was changed. Keep one."
            )
        for file in found:
            stated += _read_file(file, kind)
    return stated
