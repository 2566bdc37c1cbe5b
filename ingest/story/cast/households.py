"""Whether two names in one family are one member's, or a wife's, a mother's and a daughter's."""

import math
from collections import Counter

from ingest.story.cast.name_matching import NameMatcher
from ingest.story.cast.names import Name
from ingest.story.cast.nouns import KIN
from ingest.story.cast.person import Person

_CLOSE_COMPANY = 0.3  # of the names that share a sentence with hers


def succession(one: Person, other: Person) -> float:
    """Near 1 where a Miss is named no more once a Mrs. has begun to be."""
    maiden, wife = (
        sorted(
            at
            for p in (one, other)
            for u in p.usages
            if u.name.title and u.name.title.standing == standing
            for at in u.stretches
        )
        for standing in ("miss", "mrs")
    )
    if min(len(maiden), len(wife)) < 3:
        return 0.0
    start = wife[len(wife) // 5]
    return max(2 * sum(at <= start for at in maiden) / len(maiden) - 1, 0)


def _youth(person: Person) -> float:
    """From -1, for someone who has children, to 1, for someone who has parents."""
    family = sum((usage.family for usage in person.usages), Counter())
    young = family["father"] + family["mother"] + family["young"]
    old = family["son"] + family["daughter"] + family["old"] + family["elder"]
    # Whoever is named often is given some of other people's relatives.
    return (young - old) / (young + old + 2 + person.count / 100)


def generations(one: Person, other: Person) -> float:
    """High where one has parents, and the other children."""
    if not (one.is_narrated or other.is_narrated):
        return 0.0  # the narrator, whom some call `young` and some `old`
    elder, younger = sorted(map(_youth, (one, other)))
    return 2 * math.sqrt(max(-elder, 0) * max(younger, 0))


def as_son(one: Person, other: Person, matcher: NameMatcher) -> float:
    """How far one is `Master` by his given name, where the other is only ever `Mr.`"""
    for boy, man in ((one, other), (other, one)):
        master, mister = (matcher.times_called(boy.names, title) for title in ("master", "mr"))
        as_boy = [Name(("master",), (surname,)) for surname in matcher.surnames(man.names)]
        if man.has_standing("mr") and master > 2 * sum(matcher.counts.get(n, 0) for n in as_boy):
            return min(2 * master / (master + mister), 1)
    return 0.0


def as_parent(one: Person, other: Person) -> float:
    """Whether one is just `Mother` or `the father`, and the other has children."""
    for titled, named in ((one, other), (other, one)):
        name = titled.usages[0].name
        if name.titles and not name.words and KIN.get(name.titles[0]) in ("mother", "father"):
            return max(-_youth(named), 0)
    return 0.0


def is_wife_of(one: Person, other: Person) -> bool:
    """Whoever is often called by a bare surname, and is never `she`, is not the Mrs."""
    title = one.usages[0].name.title
    is_wife = title is not None and title.standing == "mrs"
    return is_wife and not other.gender and other.count >= 4 * one.count


def _company_of_men(woman: Person, surnames: set[str], matcher: NameMatcher) -> float:
    """Up to 1, where she is often named beside the men who could have given her the surname."""
    men = {name for surname in surnames for name in matcher.men_of(surname)}
    links = [usage.links["sentence"] for usage in woman.usages]
    beside = sum(found[name] for found in links for name in men if name in found)
    return min(beside / (sum(found.total() for found in links) + 5) / _CLOSE_COMPANY, 1)


def as_wife(one: Person, other: Person, matcher: NameMatcher, *, is_kin: bool) -> dict[str, float]:
    """Whether a woman is the Mrs. `is_kin` says that the book gives her that surname."""
    wife, woman = (one, other) if one.has_standing("mrs") else (other, one)
    if woman.has_standing("mrs") and not is_kin:
        return {}
    surnames = matcher.surnames(wife.names)
    company, follows = _company_of_men(woman, surnames, matcher), succession(one, other)
    if not is_kin:
        return {"succession": follows * company, "keeps his company": company}
    family = sum((u.family for u in woman.usages if not u.name.titles), Counter())
    married = family["husband"] + family["son"] + family["daughter"]
    is_miss = woman.has_standing("miss") or matcher.times_called(woman.names, "miss") > 0
    return {
        "has a husband": married / (family.total() + 2),
        "has parents": family["father"] + family["mother"] > 2 * married,
        "still a miss": is_miss * (1 - follows),
        "no man of the name": not any(map(matcher.men_of, surnames)),
    }
