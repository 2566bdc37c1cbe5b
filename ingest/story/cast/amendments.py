"""Applies corrections/characters.csv, at each step of casting that it bears on."""

from collections.abc import Iterator, Mapping, Sequence

import polars as pl

from ingest.corrections import APPLIED, Action, CharacterCorrection, Verdict, Verdicts
from ingest.story.cast.clustering import Gathering
from ingest.story.cast.entity import Cast
from ingest.story.cast.lookup import NARRATOR_KEYS, Directory, key_of, unknown_name
from ingest.story.cast.names import Name, parse_name
from ingest.story.cast.usage import Usage


def _name(written: str) -> Name:
    return parse_name(written.replace("-", " ") if written.islower() else written)


def _claim(correction: CharacterCorrection) -> tuple[object, object]:
    """What a line is about, and what it says of that."""
    if correction.action in ("merge", "separate"):
        return frozenset(map(key_of, (correction.name, correction.value or ""))), correction.action
    return (correction.action, key_of(correction.name)), correction.value


def _people(correction: CharacterCorrection) -> list[str]:
    if correction.action == "merge":
        return [correction.name, correction.value or ""]
    return [correction.name]


def _is_narrator(written: str | None) -> bool:
    return key_of(written or "") in NARRATOR_KEYS


def _merge(cast: Cast, given: list[str], numbers: list[int]) -> None:
    for written, own, other in zip(given, numbers, numbers[::-1], strict=True):
        entity = cast.entities[own]
        # These say whom the narrator or a shared surname means, not that two people are one.
        if _is_narrator(written) and entity.known_by == "name":
            cast.narrator_of_chapter[cast.narrator_of_chapter == own] = other
            return
        givens = {entity.given_name, cast.entities[other].given_name}
        if len(givens - {None}) == 2 and _name(written).words == (entity.surname,) == (
            cast.entities[other].surname,
        ):
            cast.move_name(_name(written), other)
            return
    cast.merge(*numbers)


class Amendments:
    def __init__(self, corrections: Sequence[CharacterCorrection] = ()) -> None:
        self._corrections = corrections
        self.verdicts: Verdicts = {}
        said: dict[object, object] = {}
        for correction in corrections:
            topic, claim = _claim(correction)
            if said.setdefault(topic, claim) != claim:
                self.verdicts[correction] = Verdict("ambiguous", "An earlier line says otherwise.")

    def _of(self, *actions: Action) -> Iterator[CharacterCorrection]:
        return (c for c in self._corrections if c.action in actions and c not in self.verdicts)

    @property
    def added(self) -> list[str]:
        return [correction.name for correction in self._corrections if correction.action == "add"]

    @property
    def named(self) -> set[Name]:
        return {
            _name(written) for c in self._corrections for written in (c.name, c.value or c.name)
        }

    def correct_kinds(self, names: pl.DataFrame) -> pl.DataFrame:
        """A name that is merged or given a gender is a character's, whatever it was taken for."""
        spellings = names["written"].unique(maintain_order=True).to_list()
        kinds: dict[str, str | None] = {}
        for correction in self._of("merge", "add", "gender"):
            kinds |= dict.fromkeys(map(key_of, _people(correction)), "character")
        for correction in self._of("not a character"):
            kinds[key_of(correction.name)] = correction.value
            if key_of(correction.name) in map(key_of, spellings):
                self.verdicts[correction] = APPLIED
        by_written = {w: kinds[key_of(w)] for w in spellings if key_of(w) in kinds} if kinds else {}
        return names.with_columns(
            kind=pl.col("written").replace_strict(
                by_written, default=pl.col("kind"), return_dtype=pl.String
            )
        ).drop_nulls("kind")

    def separations(self, gathered: Gathering, usages: Mapping[Name, Usage]) -> list[Name]:
        """The names to gather again from, each as a person apart."""
        apart: dict[Name, None] = {}
        for correction in self._of("separate"):
            given = list(filter(None, (correction.name, correction.value)))
            if any(map(_is_narrator, given)):
                continue
            if missing := [written for written in given if _name(written) not in usages]:
                known = (written for usage in usages.values() for written in usage.spellings)
                self.verdicts[correction] = unknown_name(missing[0], known)
                continue
            names = [_name(written) for written in given]
            fellows = [u.name for u in gathered.by_name[names[0]].usages if u.name != names[0]]
            apart |= dict.fromkeys(names if correction.value else names + fellows[:1])
            self.verdicts[correction] = APPLIED
        return list(apart)

    def amend(self, cast: Cast) -> None:
        """For a cast with its figures. Merges come first, so that the order of rows is free."""
        for correction in self._of("separate"):
            self.verdicts[correction] = (
                APPLIED
                if cast.unname_narrator()
                else Verdict("unmatched", "This work has no first-person narrator.")
            )
        for correction in [
            *self._of("merge"),
            *self._of("add", "gender", "rename", "not a character"),
        ]:
            directory = Directory(cast)
            given = _people(correction)
            may_be_added = correction.action not in ("add", "not a character")
            found = [directory.find(written, may_be_added=may_be_added) for written in given]
            numbers = [number for number in found if isinstance(number, int)]
            self.verdicts[correction] = next((v for v in found if isinstance(v, Verdict)), APPLIED)
            if len(numbers) < len(given):
                continue
            entity = cast.entities[numbers[0]]
            if correction.action == "merge":
                _merge(cast, given, numbers)
            elif correction.action == "gender":
                entity.gender = entity.likely_gender = correction.value  # type: ignore[assignment]
            elif correction.action == "rename" and any(
                e is not entity
                and e.kind == "character"
                and key_of(correction.value or "") in map(key_of, (e.name, *e.stated_names))
                for e in cast.entities
            ):
                message = f'There is a "{correction.value}" already. To make them one, use merge.'
                self.verdicts[correction] = Verdict("ambiguous", message)
            elif correction.action == "rename":
                entity.stated_names += [entity.name, correction.value or ""]
                entity.name = correction.value or ""
            elif correction.action == "not a character":
                cast.dismiss(numbers[0])
