"""What names and titles say for or against a tie of blood or marriage."""

from collections import Counter, defaultdict
from collections.abc import Sequence
from dataclasses import dataclass, replace

import polars as pl

from ingest.story.cast.entity import Entity
from ingest.story.cast.given_names import is_given_name, usual_gender
from ingest.story.cast.names import Name, parse_name
from ingest.story.cast.titles import Gender
from ingest.story.grammar.reading import Reading
from ingest.story.text import Flags

SAME_FAMILY, UNKNOWN_FAMILY, CHANGED_NAME, OTHER_FAMILY, UNLIKELY = 2.0, 1.5, 0.7, 0.35, 0.2
WIVES_TITLES = "mrs|lady|madame?|mme"
_MARRIED = ("mrs", "lady")
# A rarer name than this may be a stranger's that the cast took in.
_LEAST_NAME_SHARE = 0.04


@dataclass(frozen=True)
class Member:
    gender: Gender | None
    standing: str | None
    given_name: str | None
    surnames: frozenset[str]  # a woman may have two
    married_names: tuple[Name, ...]
    name_count: int
    is_nameless: bool  # `Mother` or `the captain`, who may also go by a name
    is_bare_title: bool

    @property
    def is_only_a_wife(self) -> bool:
        return self.standing in _MARRIED and not self.given_name


def _is_married_name(name: Name, entity: Entity) -> bool:
    """`Mrs. Weston` and `Lady Bertram`, but not `Lady Catherine`."""
    if not (name.words and name.title and name.title.standing in _MARRIED):
        return False
    is_own = "lady" in name.titles and usual_gender(name.words[0]) == "female"
    return not (is_own or name.words[-1] == entity.given_name or "mistress" in name.titles)


def _member(entity: Entity, uses: Counter[Name], bearers: Counter[str | None]) -> Member:
    least = _LEAST_NAME_SHARE * uses.total()
    married = tuple(name for name in entity.names if _is_married_name(name, entity))
    surnames = {name.words[-1] for name in married}
    # A lone word, such as Heathcliff, may be either part of a name.
    with_surname = [
        name
        for name in entity.names
        if entity.surname in name.words and (name.titles or len(name.words) > 1)
    ]
    is_shown = bearers[entity.surname] > 1 or sum(uses[name] for name in with_surname) >= least
    if entity.surname and with_surname and is_shown:
        surnames.add(entity.surname)
    is_nameless = entity.known_by != "narration" and not any(name.words for name in entity.names)
    return Member(
        entity.likely_gender,
        entity.standing,
        entity.given_name,
        frozenset(surnames),
        married,
        uses.total(),
        is_nameless or entity.known_by == "description",
        is_nameless and entity.known_by == "name",
    )


def list_members(reading: Reading) -> list[Member]:
    """By place in the cast."""
    entities, uses = reading.cast.entities, defaultdict[int, Counter[Name]](Counter)
    for number, written, count in reading.cast.mentions.group_by("entity", "written").len().rows():
        uses[number][parse_name(written)] += count
    bearers = Counter(entity.surname for entity in entities)
    return [_member(entity, uses[number], bearers) for number, entity in enumerate(entities)]


def with_stated_genders(members: list[Member], evidence: pl.DataFrame) -> list[Member]:
    """Whoever is plainly called a father is a man, though no pronoun says so."""
    stated = evidence.filter(pl.col("method").is_in(["apposition", "copula"])).drop_nulls("gender")
    genders = dict(stated.group_by("one").agg(pl.col("gender").mode().min()).rows())
    return [replace(m, gender=m.gender or genders.get(no)) for no, m in enumerate(members)]


def is_titled(reading: Reading, titles: str) -> Flags:
    """For each mention by name, whether it starts with one of these, as a regular expression."""
    return reading.names["text"].str.contains(rf"(?i)^(?:the )?(?:{titles})\b").to_numpy()


def by_surname(members: Sequence[Member]) -> dict[str, list[int]]:
    families = defaultdict(list)
    for number, member in enumerate(members):
        for surname in member.surnames:
            families[surname].append(number)
    return families


def may_be_one(one: Member, other: Member) -> bool:
    """As Charlotte Lucas and Mrs. Collins, or Susan Sowerby and Mrs. Sowerby, may be."""
    return any(
        a.is_only_a_wife and b.given_name and b.standing not in _MARRIED and b.gender != "male"
        for a, b in ((one, other), (other, one))
    )


def fit_of_names(one: Member, relation: str, other: Member) -> float:
    """A factor for the evidence that these two are spouses, parent and child, or siblings."""
    pair = one, other
    is_same = not one.surnames.isdisjoint(other.surnames)
    if one.is_bare_title or other.is_bare_title:
        return OTHER_FAMILY  # `Papa` is every family's word
    if relation == "parent_of":
        if one.standing in ("miss", "master"):
            return UNLIKELY
        is_familiar = one.standing is None and is_given_name(one.given_name or "")
        if is_familiar and other.standing in ("mr", "mrs", "sir"):
            return OTHER_FAMILY
    if is_same and relation == "spouse_of":
        is_maiden = any(p.standing == "miss" and not p.married_names for p in pair)
        return UNLIKELY if is_maiden else SAME_FAMILY
    if is_same:
        is_in_law = other.is_only_a_wife or (relation == "sibling_of" and one.is_only_a_wife)
        return OTHER_FAMILY if is_in_law else SAME_FAMILY
    if not (one.surnames and other.surnames):
        return UNKNOWN_FAMILY
    women = [p for p in ([other] if relation == "parent_of" else pair) if p.gender != "male"]
    has_changed = any(bool(p.married_names) != (relation == "spouse_of") for p in women)
    return CHANGED_NAME if has_changed else OTHER_FAMILY
