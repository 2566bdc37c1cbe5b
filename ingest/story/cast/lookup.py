"""Finds the character whom a user means by a name."""

from collections import Counter
from collections.abc import Iterable

from ingest.corrections import Verdict
from ingest.slugs import slug
from ingest.story.cast.entity import Cast
from ingest.story.cast.names import parse_name
from ingest.story.text import NONE
from warehouse.hints import did_you_mean

NARRATOR_KEYS = ("i", "narrator")
_HOW_TO_ADD = (
    " If the cast lacks this character, give them a row with the action `add` in "
    "corrections/characters.csv."
)


def key_of(written: str) -> str:
    return slug(written).removeprefix("the-")


def unknown_name(written: str, known: Iterable[str], *, may_be_added: bool = False) -> Verdict:
    hint = did_you_mean(written, known) + (_HOW_TO_ADD if may_be_added else "")
    return Verdict("unmatched", f'"{written}" is not a name in this work.{hint}')


class Directory:
    """By id, name or any alias; else by a given name or surname that only one character has."""

    def __init__(self, cast: Cast) -> None:
        self._cast = cast
        characters = [(n, e) for n, e in enumerate(cast.entities) if e.kind == "character"]
        self._names = [entity.name for _, entity in characters]
        self._names += [
            word.title() for _, e in characters for name in e.names for word in name.words
        ]
        ids = cast.ids()
        self._by_key: dict[str, int] = {}
        for number, entity in reversed(characters):
            spelt = [" ".join(name.titles + name.words) for name in entity.names]
            for written in (*spelt, *entity.stated_names, entity.name):
                self._by_key[key_of(written)] = number
        self._by_key |= {key_of(ids[n]): n for n, _ in characters if "--" in ids[n]}
        told = Counter(number for number in cast.narrator_of_chapter.tolist() if number != NONE)
        for narrator, _ in told.most_common(1):
            self._by_key = dict.fromkeys(NARRATOR_KEYS, narrator) | self._by_key

    def find(self, written: str, *, may_be_added: bool = True) -> int | Verdict:
        if (number := self._by_key.get(key_of(written))) is not None:
            return number
        wanted = parse_name(written)
        bearers = [
            number
            for number, entity in enumerate(self._cast.entities)
            if wanted.words
            and not wanted.titles
            and any(set(wanted.words) <= set(name.words) for name in entity.names)
        ]
        if len(bearers) > 1:
            names = " or ".join(self._cast.entities[number].name for number in bearers[:4])
            return Verdict("ambiguous", f'"{written}" could be {names}. Give the fuller name.')
        if bearers:
            return bearers[0]
        return unknown_name(written, self._names, may_be_added=may_be_added)
