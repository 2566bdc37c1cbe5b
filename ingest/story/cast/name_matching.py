"""What the form of two names says: that they may be one person's, or that they cannot be."""

import math
from collections import Counter, defaultdict
from collections.abc import Mapping, Sequence
from typing import Literal

from ingest.story.cast.genders import likely_gender
from ingest.story.cast.given_names import is_pet_form, roots, usual_gender
from ingest.story.cast.name_parts import RANKS, STRAY_SHARE, Parts, read_parts
from ingest.story.cast.names import Name
from ingest.story.cast.usage import Usage

# The relations that speak for one person, strongest first. All others speak against.
LIKENESSES = (
    *("same full name", "same words", "given name", "pet name", "surname", "bridged", "title"),
    *("kin title", "shared word"),
)
# One bearer of a surname may have these beside another standing.
_COMPATIBLE = (None, "office", "kin")
_USUAL_WIFES_NAME, _PASSING = 3, 2  # uses


def _same_given(one: str, other: str) -> bool:
    short, long = sorted((one, other), key=len)
    is_diminutive = (
        long.startswith(short) and long.endswith(("y", "ie")) and len(long) - len(short) <= 3
    )
    return is_diminutive or not roots(one).isdisjoint(roots(other))


def _may_be_same(one: str, other: str) -> bool:
    return one[0] == other[0] if min(len(one), len(other)) == 1 else _same_given(one, other)


class NameMatcher:
    def __init__(self, usages: Mapping[Name, Usage]) -> None:
        self.parts = read_parts(usages)
        self.counts = {name: usage.count for name, usage in usages.items()}
        # How often the book joins each given name to each surname, both ways round.
        self._givens, self._surnames = (defaultdict[str, Counter[str]](Counter) for _ in range(2))
        wives = Counter[tuple[str | None, str | None]]()
        for name, parts in self.parts.items():
            count = max(usages[name].count, 1)
            if parts.is_full and parts.given and parts.surname and len(parts.given) > 1:
                self._givens[parts.surname][parts.given] += count
                for root in roots(parts.given):
                    self._surnames[root][parts.surname] += count
            elif parts.husband:
                wives[parts.husband, parts.surname] += count
        self._surnames_by_given: dict[str | None, Counter[str]] = {}
        self._standings = defaultdict[str, Counter[str]](Counter)
        self._men = defaultdict[str, set[Name]](set)
        for name, parts in self.parts.items():
            if parts.given and parts.has_given and name.title:
                self._standings[parts.given][name.title.standing] += usages[name].count
            if likely_gender([usages[name]])[0] == "male":
                family = self._surnames_of(parts.given).most_common(1)
                if surname := parts.surname or (family[0][0] if family else None):
                    self._men[surname].add(name)
        self._word_counts = Counter[str]()
        for name, usage in usages.items():
            self._word_counts.update(dict.fromkeys(name.words, usage.count or _PASSING + 1))
        self._in_full = {given for givens in self._givens.values() for given in givens}
        # The wife of the head of a family is not called `Mrs. John`.
        self._juniors = {man for man, count in wives.items() if count >= _USUAL_WIFES_NAME}

    def _surnames_of(self, given: str | None) -> Counter[str]:
        if given not in self._surnames_by_given:
            found = self._surnames_by_given[given] = Counter[str]()
            for root in sorted(roots(given)) if given else ():
                found |= self._surnames.get(root, Counter())
        return self._surnames_by_given[given]

    def shape(self, names: Sequence[Name]) -> Literal["title", "given", "family", "full"]:
        """Which parts of a name these give between them. A lone word counts as a given name."""
        parts = [self.parts[name] for name in names]
        if any(p.has_surname or (p.surname and p.standing) for p in parts):
            return "full" if any(p.has_given for p in parts) else "family"
        return "given" if any(p.given for p in parts) else "title"

    def contradicts(
        self, names: Sequence[Name], others: Sequence[Name], *, may_marry: bool
    ) -> bool:
        """Whether the book gives them full names that cannot be one person's."""
        families = [
            {p.surname for p in map(self.parts.__getitem__, group) if p.is_full}
            for group in (names, others)
        ]
        words = [{word for name in group for word in name.words} for group in (names, others)]
        if (
            all(families)
            and not may_marry
            and not (families[0] & words[1] or families[1] & words[0])
        ):
            return True
        ours, theirs = (
            [
                p.given
                for p in map(self.parts.__getitem__, group)
                if p.has_given and p.given in self._in_full
            ]
            for group in (names, others)
        )
        return bool(ours and theirs) and not any(_same_given(a, b) for a in ours for b in theirs)

    def has_family(self, names: Sequence[Name]) -> bool:
        """Whether a full name in the book, and no stray one, gives one of these a surname."""
        return any(
            self._surnames_of(self.parts[name].given).total() * STRAY_SHARE > self.counts[name]
            for name in names
        )

    def men_of(self, surname: str) -> set[Name]:
        """The names that the men of a family go by."""
        return self._men.get(surname, set())

    def times_called(self, names: Sequence[Name], standing: str) -> int:
        """How often the book puts such a title before one of these given names."""
        givens = {self.parts[name].given or "" for name in names} & self._standings.keys()
        return sum(self._standings[given][standing] for given in givens)

    def is_passing(self, name: Name) -> bool:
        """Whether this is a full name, used once or twice, whose surname no other name has."""
        parts = self.parts[name]
        return parts.is_full and self._word_counts[parts.surname or ""] <= _PASSING

    def surnames(self, names: Sequence[Name]) -> set[str]:
        parts = (self.parts[name] for name in names)
        return {p.surname for p in parts if p.surname and p.has_surname}

    def keys(self, name: Name) -> set[str]:
        """Names that may match share one of these."""
        given = self.parts[name].given
        keys = {*name.words, *set(name.titles) - {"mr", "mrs", "miss"}}
        return keys | {given[:3], *roots(given), *self._surnames_of(given)} if given else keys

    def _likeness(self, name: Name, other: Name) -> str | None:
        one, two = self.parts[name], self.parts[other]
        same_surname = one.surname is not None and one.surname == two.surname
        if name.words == other.words and one.husband == two.husband:
            return "same words"
        if one.husband and one.husband == two.husband:
            return "same full name"
        if one.given and two.given:
            if same_surname and _may_be_same(one.given, two.given):
                return "same full name"
            if _same_given(one.given, two.given) and not (one.is_full and two.is_full):
                is_elided = "'" in one.given + two.given
                return "given name" if one.given == two.given or is_elided else "pet name"
            if one.has_given and two.has_given:
                return None if _may_be_same(one.given, two.given) else "other given name"
        if same_surname:
            return "surname"
        # `Emma` and `Miss Woodhouse`, where the book also has `Emma Woodhouse`.
        if not (one.is_full or two.is_full) and any(
            b.surname in self._surnames_of(a.given) for a, b in ((one, two), (two, one))
        ):
            return "bridged"
        return None if set(name.words).isdisjoint(other.words) else "shared word"

    def _is_mostly_mr(self, parts: Parts) -> bool:
        """Whether `Mr.` comes before this given name more often than not."""
        given = parts.given or ""
        return 2 * self._standings.get(given, Counter())["mr"] > self._word_counts[given]

    def _rivalry(self, likeness: str | None, one: Parts, two: Parts) -> dict[str, float]:
        """How far the book's other full names claim the part that these two share."""
        found: dict[str, float] = {}
        for short, long in ((one, two), (two, one)):
            surnames = self._surnames_of(short.given)
            if (
                likeness in ("given name", "pet name", "bridged")
                and not short.is_full
                and surnames[long.surname or ""]
            ):
                found["rival for the given name"] = (
                    1 - surnames[long.surname or ""] / surnames.total()
                )
            if (
                likeness in ("surname", "bridged")
                and long.given
                and long.has_given
                and not short.has_given
            ):
                family = self._givens.get(short.surname or "", Counter())
                genders = {"female", "male"} - {usual_gender(long.given)}
                rivals = [
                    n
                    for given, n in family.items()
                    if not _may_be_same(given, long.given)
                    and (len(genders) == 2 or usual_gender(given) not in genders)
                ]
                own = sum(n for given, n in family.items() if _may_be_same(given, long.given))
                found["rival in the family"] = sum(rivals) / (sum(rivals) + own + 1)
                found["bridged by a pet name"] = likeness == "bridged" and not family[long.given]
                found["often in full"] = (
                    math.log1p(own)
                    / 3
                    * (short.standing in (None, "office", "miss") or self._is_mostly_mr(long))
                )
                found["perhaps an elder"] = short.standing == "kin" and not long.standing
                found["junior line"] = (
                    short.standing == "mr" and (long.given, short.surname) in self._juniors
                )
                found["perhaps the mother"] = short.standing == "mrs" and long.standing != "mrs"
                found["told apart by given name"] = (
                    long.is_full and short.standing == long.standing is not None
                )
        return found

    def relations(self, name: Name, other: Name) -> dict[str, float]:
        one, two = self.parts[name], self.parts[other]
        if not (name.words and other.words):
            shared = set(name.titles) & set(other.titles)
            return (
                {"kin title" if "kin" in (one.standing, two.standing) else "title": 1}
                if shared
                else {}
            )
        likeness = self._likeness(name, other)
        is_family = name.words == other.words or (
            one.surname is not None and one.surname == two.surname
        )
        standings = {one.standing, two.standing}
        has_rank = not standings.isdisjoint(RANKS)
        found = {
            "other surname": one.has_surname and two.has_surname and one.surname != two.surname,
            "other husband": is_family and one.husband != two.husband,
            "other standing": (is_family or has_rank)
            and (len(standings - {*_COMPATIBLE}) == 2 or standings == {"master", "office"}),
            # A peer's daughter is `Lady Blanche` and `Blanche` by turns.
            "drops a rank": has_rank
            and None in standings
            and not ("lady" in standings and likeness == "same words" and one.has_given),
            "two pet names": likeness == "pet name"
            and not is_pet_form(one.given or "", two.given or ""),
            "a woman by bare surname": is_family
            and not standings.isdisjoint(["mrs", "miss", "lady"])
            and any(p.surname and not p.given and not p.standing for p in (one, two)),
            **self._rivalry(likeness, one, two),
            **({likeness: 1} if likeness else {}),
        }
        return {relation: float(value) for relation, value in found.items() if value}
