"""Subject and object arcs in GUM's fiction, from raw text, beside spaCy's small pipeline.

    python -m benchmarks.arguments DATA

DATA holds gum-fiction/. Both parsers use spaCy's labels, and get the same conversion to GUM's
Universal Dependencies. An arc is right if both words and the role are.
"""

import argparse
from collections import defaultdict
from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple

import spacy
from spacy.language import Language

from benchmarks.tagger import PEER, f1_line
from ingest.language.annotate import annotate

GOLD_ROLES = {"nsubj": "subjects", "nsubj:pass": "subjects", "obj": "objects", "iobj": "objects"}
ROLES = {"nsubj": "subjects", "nsubjpass": "subjects", "dobj": "objects", "dative": "objects"}
_PREDICATES = ("acomp", "attr", "prep", "advmod")

# A word is known by its paragraph's index and the offset of its first character.
Place = tuple[int, int]
Arc = tuple[str, Place, Place]


class Word(NamedTuple):
    place: Place
    lemma: str
    tag: str
    dep: str
    head: Place


def _sentence_rows(block: str) -> Iterator[tuple[list[str], bool]]:
    """Each word's CoNLL-U fields, and whether a space follows it."""
    last_part, is_whole_spaced = 0, True
    for row in (line.split("\t") for line in block.splitlines() if not line.startswith("#")):
        is_spaced = "SpaceAfter=No" not in row[9]
        if "-" in row[0]:  # "don't", whose parts follow
            last_part, is_whole_spaced = int(row[0].split("-")[1]), is_spaced
        elif row[0].isdigit():
            number = int(row[0])
            yield row, is_spaced if number > last_part else number == last_part and is_whole_spaced


def read_gum(folder: Path) -> tuple[list[str], set[Arc]]:
    paragraphs: list[str] = []
    arcs: set[Arc] = set()
    for path in sorted(folder.glob("*.conllu")):
        for block in path.read_text("utf-8").strip().split("\n\n"):
            if "# newpar" in block:
                paragraphs.append("")
            rows, places = list(_sentence_rows(block)), {}
            for row, is_spaced in rows:
                places[row[0]] = (len(paragraphs) - 1, len(paragraphs[-1]))
                paragraphs[-1] += row[1] + " " * is_spaced
            arcs |= {
                (GOLD_ROLES[row[7]], places[row[0]], places[row[6]])
                for row, _ in rows
                if row[7] in GOLD_ROLES
            }
    return [text.rstrip() for text in paragraphs], arcs


def _our_words(paragraphs: list[str]) -> list[Word]:
    tokens = annotate(paragraphs)
    places = [(no - 1, start) for no, start in tokens.select("paragraph_no", "start_char").rows()]
    rows = tokens.select("lemma", "tag", "dep", "head_no").rows()
    return [
        Word(place, lemma, tag, dep, places[head_no - 1])
        for place, (lemma, tag, dep, head_no) in zip(places, rows, strict=True)
    ]


def _peer_words(pipeline: Language, paragraphs: list[str]) -> list[Word]:
    return [
        Word((index, t.idx), t.lemma_, t.tag_, t.dep_, (index, t.head.idx))
        for index, doc in enumerate(pipeline.pipe(paragraphs))
        for t in doc
    ]


def _predicate(copula: Word, children: dict[Place, list[Word]]) -> Word:
    """What heads the clause in Universal Dependencies: `ill` in `is ill`, `bed` in `is in bed`."""
    for dep in _PREDICATES:
        options = [word for word in children[copula.place] if word.dep == dep]
        if options:
            word = next((word for word in options if word.place > copula.place), options[-1])
            return next((child for child in children[word.place] if child.dep == "pobj"), word)
    return copula


def universal_arcs(words: list[Word]) -> set[Arc]:
    by_place, children = {word.place: word for word in words}, defaultdict(list)
    for word in words:
        children[word.head].append(word)
    arcs = set()
    for word in words:
        head, role = by_place[word.head], ROLES.get(word.dep)
        siblings = {sibling.dep for sibling in children[word.head]}
        if word.dep == "attr" and "expl" in siblings:  # "there was a ship"
            role = "subjects"
        elif word.dep == "dative" and word.tag == "IN":  # "gave it to her" has an oblique
            role = None
        elif role == "subjects":
            is_bare = not head.tag.startswith(("VBD", "VBZ", "VBP")) and not any(
                sibling.dep in ("mark", "aux", "auxpass") and sibling.tag != "TO"
                for sibling in children[word.head]
            )
            if head.dep == "ccomp" and is_bare:  # "made her go", "found it empty"
                role, head = "objects", by_place[head.head]
            elif head.lemma == "be" and "expl" not in siblings:
                head = _predicate(head, children)
        if role:
            arcs.add((role, word.place, head.place))
    return arcs


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("data", type=Path)
    paragraphs, gold = read_gum(parser.parse_args().data / "gum-fiction")
    guesses = {
        "novelhouse": universal_arcs(_our_words(paragraphs)),
        PEER: universal_arcs(_peer_words(spacy.load(PEER), paragraphs)),
    }
    for role in ("subjects", "objects"):
        wanted = {arc for arc in gold if arc[0] == role}
        print(f"{len(wanted):,} {role}")
        for name, arcs in guesses.items():
            print(f"  {name}: {f1_line(wanted, {arc for arc in arcs if arc[0] == role})}")


if __name__ == "__main__":
    main()
