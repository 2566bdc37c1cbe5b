"""Derives from WordNet the graph along which the lexicon grows.

    python -m training.wordnet_graph /usr/share/wordnet

A link says how surely a word takes the weight of its source, in percent, negative for antonyms.
"""

import argparse
from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path

import polars as pl

from training.wordnet import entries

GRAPH_FOLDER = Path(__file__).parents[1] / "analysis" / "lexicon"
_FILES = {"ADJ": "adj", "ADV": "adv", "NOUN": "noun", "VERB": "verb"}
_POS_OF_LETTER = {"a": "ADJ", "s": "ADJ", "r": "ADV", "n": "NOUN", "v": "VERB"}
_POS_OF_DIGIT = {"1": "NOUN", "2": "VERB", "3": "ADJ", "4": "ADV", "5": "ADJ"}
# Similar to, see also, narrower term; then antonym, derivation, pertainym.
_SENSE_LINKS = {"&": 0.7, "^": 0.5, "~": 0.6}
_WORD_LINKS = {"!": -0.8, "+": 0.9, "\\": 1.0}
# Animals, artifacts, the body, food, places, objects, plants, quantities, substances and times.
_CONCRETE_CLASSES = {5, 6, 8, 13, 15, 17, 20, 23, 25, 27, 28}
_MIN_STRENGTH = 0.15
_MOST_NARROWER_TERMS = 30  # a term with more, such as "act", says little about each

Word = tuple[str, str]
SynsetKey = tuple[str, str]


@dataclass(frozen=True)
class Synset:
    lexical_class: int
    words: list[str]
    sense_keys: list[tuple[str, str, int, int, str]]
    pointers: list[tuple[str, SynsetKey, int, int]]
    frames: set[int]


def _read_synsets(folder: Path) -> dict[SynsetKey, Synset]:
    fields_of = {
        (pos, fields[0]): fields
        for pos, suffix in _FILES.items()
        for fields in entries(folder / f"data.{suffix}")
    }
    synsets = {}
    for (pos, offset), fields in fields_of.items():
        end = 4 + 2 * int(fields[3], 16)
        words = [word.partition("(")[0] for word in fields[4:end:2]]
        after = end + 1 + 4 * int(fields[end])
        pointers = [
            (symbol, (_POS_OF_LETTER[letter], target), int(ends[:2], 16), int(ends[2:], 16))
            for symbol, target, letter, ends in (
                fields[i : i + 4] for i in range(end + 1, after, 4)
            )
        ]
        head = ""
        if fields[2] == "s":
            head = next(fields_of[key][4] for symbol, key, *_ in pointers if symbol == "&")
        keys = [
            (word.lower(), pos, int(fields[1]), int(number, 16), head.partition("(")[0].lower())
            for word, number in zip(words, fields[5:end:2], strict=True)
        ]
        frames = set(map(int, fields[after + 2 : fields.index("|") : 3]))
        synsets[pos, offset] = Synset(int(fields[1]), words, keys, pointers, frames)
    return synsets


def _sense_shares(
    folder: Path, synsets: dict[SynsetKey, Synset]
) -> dict[Word, dict[SynsetKey, float]]:
    """How much of each word's use falls to each sense: tagged counts, smoothed by sense order."""
    tagged = {}
    for key, _, count in entries(folder / "cntlist.rev"):
        word, _, rest = key.partition("%")
        digit, lexical_class, number, head, _ = rest.split(":")
        head = head.partition("(")[0]
        tagged[word, _POS_OF_DIGIT[digit], int(lexical_class), int(number), head] = int(count)
    shares = {}
    for pos, suffix in _FILES.items():
        for fields in entries(folder / f"index.{suffix}"):
            word, counts = fields[0], {}
            for rank, offset in enumerate(fields[-int(fields[2]) :], 1):
                synset = synsets[pos, offset]
                if word in synset.words:  # not only as a name, which has a capital
                    sense = synset.sense_keys[synset.words.index(word)]
                    counts[pos, offset] = tagged.get(sense, 0) + 1 / rank
            if counts and word.replace("_", "").replace("-", "").isalpha():
                shares[word, pos] = {key: n / sum(counts.values()) for key, n in counts.items()}
    return shares


def _sense_links(
    synsets: dict[SynsetKey, Synset],
) -> Iterator[tuple[str, SynsetKey, str, SynsetKey, float]]:
    """Source word and sense, word and sense, and how reliable that kind of link is."""
    for key, synset in synsets.items():
        is_broad = sum(symbol == "~" for symbol, *_ in synset.pointers) > _MOST_NARROWER_TERMS
        related = [(key, 1.0)]
        for symbol, other_key, word_no, other_no in synset.pointers:
            if word_no and symbol in _WORD_LINKS:
                word, other = synset.words[word_no - 1], synsets[other_key].words[other_no - 1]
                yield word, key, other, other_key, _WORD_LINKS[symbol]
                yield other, other_key, word, key, _WORD_LINKS[symbol]
            elif not word_no and symbol in _SENSE_LINKS and not (symbol == "~" and is_broad):
                related.append((other_key, _SENSE_LINKS[symbol]))
        for other_key, reliability in related:
            for word in synset.words:
                for other in synsets[other_key].words:
                    yield word, key, other, other_key, reliability


def derive_graph(folder: Path) -> tuple[pl.DataFrame, pl.DataFrame]:
    """Words, numbered by their row, and the links between those numbers."""
    synsets = _read_synsets(folder)
    shares = _sense_shares(folder, synsets)
    commonest = {word: max(senses, key=senses.__getitem__) for word, senses in shares.items()}
    by_sense: dict[tuple[Word, Word, SynsetKey], float] = {}
    for source_text, source_key, text, key, reliability in _sense_links(synsets):
        source, word = (source_text, source_key[0]), (text, key[0])
        if source == word or key not in shares.get(word, ()):
            continue
        if source_key not in shares.get(source, ()):
            continue
        if {synsets[key].lexical_class, synsets[source_key].lexical_class} & _CONCRETE_CLASSES:
            continue
        # A source's weight is that of its commonest sense, and less surely that of the others.
        trust = shares[source][source_key] / shares[source][commonest[source]]
        if source[1] == "ADJ" and text.endswith(("ly", "ness")) and text.startswith(source[0][:-1]):
            trust = max(trust, 0.7)
        strength = reliability * trust * shares[word][key]
        by_sense[source, word, key] = max(by_sense.get((source, word, key), 0), strength, key=abs)
    totals: dict[tuple[Word, Word], float] = defaultdict(float)
    for (source, word, _), strength in by_sense.items():
        totals[source, word] += strength
    strong = {link: total for link, total in totals.items() if abs(total) >= _MIN_STRENGTH}
    numbers = {word: no for no, word in enumerate(sorted({w for link in strong for w in link}))}
    words = pl.DataFrame(
        [
            # Frame 10 is "Something ----s somebody".
            (word[0].replace("_", " "), word[1], 10 in synsets[commonest[word]].frames)
            for word in numbers
        ],
        schema=["word", "pos", "is_causative"],
        orient="row",
    )
    links = pl.DataFrame(
        sorted((numbers[s], numbers[w], 5 * round(20 * total)) for (s, w), total in strong.items()),
        schema={"source_no": pl.UInt32, "word_no": pl.UInt32, "percent": pl.Int8},
        orient="row",
    )
    return words, links


def common_words(folder: Path) -> pl.DataFrame:
    """How often the commoner words occur in the texts that were tagged with WordNet's senses."""
    counts: dict[Word, int] = defaultdict(int)
    for key, _, count in entries(folder / "cntlist.rev"):
        word, _, rest = key.partition("%")
        counts[word, _POS_OF_DIGIT[rest[0]]] += int(count)
    rows = [(*word, n) for word, n in sorted(counts.items()) if n >= 3 and "_" not in word[0]]
    return pl.DataFrame(rows, schema=["word", "pos", "tagged_count"], orient="row")


def all_lemmas(folder: Path) -> pl.DataFrame:
    words = {entry[0] for index in folder.glob("index.*") for entry in entries(index)}
    return pl.DataFrame({"word": sorted(word for word in words if word.isalpha())})


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("wordnet", type=Path)
    source = parser.parse_args().wordnet
    frames = (*derive_graph(source), common_words(source), all_lemmas(source))
    for name, frame in zip(("words", "links", "counts", "lemmas"), frames, strict=True):
        frame.write_parquet(GRAPH_FOLDER / f"wordnet_{name}.parquet", compression_level=15)


if __name__ == "__main__":
    main()
