"""PDNC's labels, matched to our turns and our cast."""

import ast
import csv
import re
import unicodedata
from collections import Counter, defaultdict
from dataclasses import dataclass
from difflib import SequenceMatcher
from pathlib import Path

from ingest.book import Book
from ingest.story.scan import Scan
from ingest.story.speech.turns import Turn
from ingest.story.text import NONE


@dataclass(frozen=True)
class Label:
    speaker: str
    addressees: tuple[str, ...]


def letters(text: str) -> str:
    return re.sub(r"[^a-z0-9]", "", unicodedata.normalize("NFKD", text).lower())


def _read_rows(path: Path) -> list[dict[str, str]]:
    csv.field_size_limit(10**8)
    with path.open(encoding="utf-8", newline="") as file:
        return list(csv.DictReader(file))


class Gold:
    """Characters go by their main names."""

    def __init__(self, folder: Path) -> None:
        people = _read_rows(folder / "character_info.csv")
        self.names = {
            p["Main Name"]: {*ast.literal_eval(p["Aliases"]), p["Main Name"]} for p in people
        }
        main = {name: who for who, names in self.names.items() for name in names}
        main |= {who: who for who in self.names}
        quotations = [q for q in _read_rows(folder / "quotation_info.csv") if q["speaker"] in main]
        quotations.sort(key=lambda q: ast.literal_eval(q["quoteByteSpans"]))
        self.turns = [
            (main[q["speaker"]], " ".join(ast.literal_eval(q["subQuotationList"])))
            for q in quotations
        ]
        self.parts: list[tuple[str, Label]] = []
        for row in quotations:
            hearers = tuple(main[n] for n in ast.literal_eval(row["addressees"]) if n in main)
            label = Label(main[row["speaker"]], hearers)
            for part in ast.literal_eval(row["subQuotationList"]):
                self.parts += [
                    (letters(p), label) for p in re.split(r"\n\s*\n", part) if letters(p)
                ]
        self.speaking = Counter(label.speaker for _, label in self.parts)
        first_person = Counter(
            main[q["speaker"]] for q in quotations if re.search(r"\bI\b", q["referringExpression"])
        )
        self.narrator = next(
            (who for who, count in first_person.most_common(1) if count >= 10), None
        )
        # The lists also hold stray names of speaking characters as characters of their own.
        self._by_letters = {
            letters(name): who
            for who in reversed(dict(self.speaking.most_common()))
            for name in self.names[who]
        }

    def bearer(self, name: str) -> str | None:
        return self._by_letters.get(letters(name)) or self._by_letters.get(f"the{letters(name)}")

    def labels(self, book: Book, turns: list[Turn]) -> list[Label | None]:
        spans = [(number, q.span) for number, turn in enumerate(turns) for q in turn.quotations]
        keys = [letters(book.paragraphs[s.paragraph].text[s.start : s.end]) for _, s in spans]
        matcher = SequenceMatcher(None, [key for key, _ in self.parts], keys, autojunk=False)
        found: list[Label | None] = [None] * len(turns)
        for theirs, ours, size in matcher.get_matching_blocks():
            for step in range(size):
                number = spans[ours + step][0]
                found[number] = found[number] or self.parts[theirs + step][1]
        return found

    def characters(self, scan: Scan) -> list[str | None]:
        """Whom each of our entities stands for, by most of its mentions; and None for NONE."""
        votes = defaultdict[int, Counter[str]](Counter)
        for entity, written, count in (
            scan.cast.mentions.group_by("entity", "written").len().sort("written").rows()
        ):
            if who := self.bearer(written):
                votes[entity][who] += count
        found = [
            votes[number].most_common(1)[0][0] if votes[number] else self.bearer(entity.name)
            for number, entity in enumerate(scan.cast.entities)
        ]
        for narrator in set(scan.cast.narrator_of_chapter.tolist()) - {NONE}:
            found[narrator] = found[narrator] or self.narrator
        return [*found, None]
