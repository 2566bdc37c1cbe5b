"""Which word of a name is the given name and which the surname, by the book's own usage."""

from collections import Counter
from collections.abc import Mapping
from dataclasses import dataclass

from ingest.story.cast.genders import gender_of
from ingest.story.cast.given_names import is_given_name, usual_gender
from ingest.story.cast.names import Name
from ingest.story.cast.usage import Usage

RANKS = ("sir", "lord", "lady")
_BEFORE_EITHER_PART = {
    "mistress",
    "madam",
    "dame",
    "don",
    "donna",
    "doña",
    "mars",
    "marse",
    "mas'r",
}
STRAY_SHARE = 25


@dataclass(frozen=True)
class Parts:
    """A lone word that could be either part is both."""

    given: str | None
    surname: str | None
    standing: str | None
    husband: str | None = None  # the John of Mrs. John Knightley

    @property
    def has_given(self) -> bool:
        return bool(self.given and self.given != self.surname)

    @property
    def has_surname(self) -> bool:
        return bool(self.surname and self.surname != self.given)

    @property
    def is_full(self) -> bool:
        return self.has_given and self.has_surname


def _takes_surname(name: Name) -> bool:
    if not name.title or _BEFORE_EITHER_PART & set(name.titles):
        return False
    return name.title.standing in ("mr", "mrs") or name.title.is_mostly_male


class _Reader:
    def __init__(self, usages: Mapping[Name, Usage]) -> None:
        self._as_given, self._as_surname = Counter[str](), Counter[str]()
        for name, usage in usages.items():
            if len(name.words) > 1:
                self._as_given[name.words[0]] += usage.count + 1
                self._as_surname[name.words[-1]] += usage.count + 1
        # A younger man is `Mr. Franklin` to the household, if the book has `Mr. Franklin Blake`.
        surnames = {name.words[-1] for name in usages if name.words and _takes_surname(name)}
        givens = {
            name.words[0]
            for name in usages
            if len(name.words) > 1 and name.words[-1] in surnames
            if self._as_given[name.words[0]] > self._as_surname[name.words[0]]
        }
        for name, usage in usages.items():
            if len(name.words) == 1 and _takes_surname(name):
                is_given = name.words[0] in givens and (
                    is_given_name(name.words[0])
                    or (name.gender and self._as_given[name.words[0]] * STRAY_SHARE >= usage.count)
                )
                self._as_surname[name.words[0]] += 0 if is_given else usage.count
        # `Tell Adela`, read once as a full name, does not make a surname of a common first name.
        titled = {name.words[-1] for name in usages if name.words and name.titles}
        for name, usage in usages.items():
            if len(name.words) == 1 and name.words[0] not in titled:
                self._as_surname[name.words[0]] *= (
                    self._as_surname[name.words[0]] * STRAY_SHARE >= usage.count
                )
        self._men = {
            name.words[0]
            for name, usage in usages.items()
            if name.words and (name.gender or gender_of([usage])) == "male"
        }

    def read(self, name: Name) -> Parts:
        standing = name.title.standing if name.title else None
        if not name.words:
            return Parts(None, None, standing)
        first, last = name.words[0], name.words[-1]
        is_mans = (usual_gender(first) or ("male" if first in self._men else None)) == "male"
        if len(name.words) > 1:
            if standing == "mrs" and is_mans:
                return Parts(None, last, standing, husband=first)
            return Parts(first, last, standing)
        as_given = self._as_given[first] * (3 if is_given_name(first) else 1)
        if standing == "mrs" and is_mans and as_given > self._as_surname[first]:
            return Parts(None, None, standing, husband=first)
        if standing == "sir" or as_given > self._as_surname[first]:
            is_given = standing != "office" or is_given_name(first)
        else:
            is_given = not self._as_surname[first] and is_given_name(first)
        if is_given:
            # `Miss Mary` and `Mistress Mary` say nothing of marriage.
            return Parts(first, None, standing if standing in RANKS else None)
        is_surname = self._as_surname[first] or standing in ("office", "mr", "mrs")
        return Parts(None if is_surname else first, first, standing)


def read_parts(usages: Mapping[Name, Usage]) -> dict[Name, Parts]:
    reader = _Reader({name: usage for name, usage in usages.items() if not usage.is_description})
    return {
        name: Parts(None, None, None) if usage.is_description else reader.read(name)
        for name, usage in usages.items()
    }
