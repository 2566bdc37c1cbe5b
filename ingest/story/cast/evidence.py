"""The evidence on whether two groups of names are one person's."""

import heapq
import math

from ingest.story.cast.households import as_parent, as_son, as_wife, generations, is_wife_of
from ingest.story.cast.name_matching import LIKENESSES, NameMatcher
from ingest.story.cast.person import Person

Evidence = dict[str, float]

_MOST_NAMES_COMPARED = 6
_LEAST_ANSWER_SHARE = 0.25
_OUTNUMBERING = 12
_OFTEN_NEAR = 8
_WELL_KNOWN, _ON_STAGE = 10, 2  # mentions in the book, and in one stretch
_ENTRANCE = 3  # stretches
_LEAST_SUCCESSION = 0.2
_BY_GIVEN_NAME = ("given name", "pet name", "bridged")
_BY_FAMILY_NAME = ("bridged", "pet name", "surname")


def _other_tie(one: Person, other: Person, matcher: NameMatcher) -> str | None:
    """How names that have nothing in common could still be one person's."""
    shapes = [matcher.shape([usage.name for usage in person.usages]) for person in (one, other)]
    if one.is_description != other.is_description:
        return "description"
    if one.is_description:
        return None
    standings = [{matcher.parts[u.name].standing for u in p.usages} for p in (one, other)]
    is_wife = ["mrs" in own for own in standings]
    if set(shapes) == {"given", "family"}:
        given = (one, other)[shapes.index("given")]
        if not matcher.has_family([usage.name for usage in given.usages]):
            return "two halves"
    if one.gender == other.gender == "female" and is_wife[0] != is_wife[1]:
        return "married name"
    if "title" in shapes or (
        shapes[0] == "given" and not any(u.narrated_count for u in one.usages)
    ):
        return "byname"
    return None


def _is_passing(one: Person, other: Person, matcher: NameMatcher) -> bool:
    """A full name that comes just once is given on an entrance or on stage, or is a stranger's."""
    if other.count < _WELL_KNOWN or not all(map(matcher.is_passing, one.names)):
        return False
    entrance = heapq.nsmallest(_ENTRANCE, other.stretches)[-1]
    return all(at > entrance and other.stretches[at] < _ON_STAGE for at in one.stretches)


def compare(
    one: Person, other: Person, matcher: NameMatcher, stretch_count: int
) -> Evidence | None:
    """None where they cannot be one. `one` is the less mentioned."""
    genders_differ = {one.gender, other.gender} == {"female", "male"}
    if genders_differ and one.is_gender_firm and other.is_gender_firm:
        return None
    if is_wife_of(one, other):
        return None
    names = [[usage.name for usage in p.usages[:_MOST_NAMES_COMPARED]] for p in (one, other)]
    is_woman = "female" in (one.gender, other.gender)
    if matcher.contradicts(*names, may_marry=is_woman):
        return None
    pairs = [
        (a, b)
        for a in one.usages[:_MOST_NAMES_COMPARED]
        for b in other.usages[:_MOST_NAMES_COMPARED]
    ]
    relations: Evidence = {}
    for a, b in pairs:
        for name, value in matcher.relations(a.name, b.name).items():
            relations[name] = max(relations.get(name, 0), value)

    def linked(kind: str) -> int:
        return sum(a.links[kind][b.name] for a, b in pairs)

    likeness = next((name for name in LIKENESSES if name in relations), None)
    # `Queen` fits both Queen Anne and Queen Bess, but does not make them one.
    if likeness == "title" and "title" not in map(matcher.shape, names):
        return None
    tie = likeness or _other_tie(one, other, matcher)
    if not tie:
        return None
    near = sum(min(count, other.stretches[at], 3) for at, count in one.stretches.items())
    answers = linked("answers_to")
    all_answers = min(sum(u.links["answers_to"].total() for u in p.usages) for p in (one, other))
    is_kin = "perhaps the mother" in relations
    wifely = as_wife(one, other, matcher, is_kin=is_kin) if is_kin or tie == "married name" else {}
    # A second surname is no surprise in a wife, nor where the two also have one in common.
    if tie == "married name" or matcher.surnames(names[0]) & matcher.surnames(names[1]):
        relations.pop("other surname", None)
    # Two people also keep company, so unlike names need some sign of being one.
    is_shown = answers >= max(2, _LEAST_ANSWER_SHARE * all_answers) or linked(
        "alternation"
    ) > 1 + linked("exchange")
    if not (
        likeness
        or is_shown
        or linked("apposition")
        or wifely.get("succession", 0) > _LEAST_SUCCESSION
        or (tie == "description" and near >= _OFTEN_NEAR)
    ):
        return None
    described, named = (one, other) if matcher.shape(names[0]) == "title" else (other, one)
    # No description means the narrator, whom the narration never names.
    if tie == "description" and not named.is_narrated:
        return None
    if described.count > _OUTNUMBERING * named.count and named.stretches:
        # A count may be named once, on his entrance. A King Lear named later is someone else.
        entrance = sorted(described.stretches)[len(described.stretches) // 8]
        if tie == "description" or (tie == "title" and min(named.stretches) > entrance):
            return None
    shared = sum(at in other.stretches for at in one.stretches)
    company = (shared + 0.5) / (len(one.stretches) + 1) - len(other.stretches) / stretch_count
    usage = {
        "near": math.log1p(min(near, 20)) / 3 * (1 if likeness else min(2.5 * max(company, 0), 1)),
        # One person's names seldom share a sentence, and hardly ever talk to or of each other.
        "sentence": math.log1p(linked("sentence") / (1 + 0.03 * near)),
        "talk": math.log1p((linked("exchange") + linked("says")) / (1 + 0.015 * near)),
        "alternation": math.log1p(linked("alternation")) / 2,
        "answer share": answers / (sum(u.links["answers_to"].total() for u in one.usages) + 3),
        "answers": math.log1p(answers) / 3,
        "company": company,
    }
    # The narration keeps to one title for one person, unless he is promoted.
    two_titles = [
        min(a.narrated_count, b.narrated_count)
        for a, b in pairs
        if a.name.words == b.name.words != ()
        and a.name.title
        and b.name.title
        and a.name.title != b.name.title
        and "kin" not in (a.name.title.standing, b.name.title.standing)
    ]
    narrated = [
        sum(u.narrated_count for u in p.usages if not u.is_description) for p in (one, other)
    ]
    # Their usual names count here, since a rarer one may have joined the wrong member of a family.
    usual = matcher.relations(names[0][0], names[1][0])
    is_loose = not likeness or any(name in (likeness, *usual) for name in _BY_FAMILY_NAME)
    words = [{word for name in own for word in name.words} for own in names]
    is_new = not words[0] <= words[1]
    return {
        tie: 1.0,
        **{name: value for name, value in relations.items() if name not in LIKENESSES},
        **{f"{name}, {'alike' if likeness else 'unlike'}": value for name, value in usage.items()},
        "apposed": float(linked("apposition") > 0),
        "other gender": float(genders_differ),
        "gender unknown": float(not (one.gender and other.gender)),
        "both narrated": math.log1p(min(narrated)) / 4 * is_loose,
        "two narrated titles": math.log1p(max(two_titles, default=0)) / 3,
        **wifely,
        # A name that brings a new word, and is never used where they are, is someone else's.
        "stranger": float(
            is_new and not near and len(other.stretches) > _ENTRANCE and likeness in _BY_GIVEN_NAME
        ),
        "passing name": float(is_new and _is_passing(one, other, matcher)),
        "a master": as_son(one, other, matcher) if likeness in ("bridged", "surname") else 0.0,
        "a parent": as_parent(one, other),
        "a man's other surname": float("other surname" in relations and not is_woman),
        "contested": math.log1p(linked("sentence"))
        * (relations.get("rival for the given name", 0) > 0.2),
        "parent and child": generations(one, other) * is_loose,
        "size": math.log1p(other.count) / 5,
    }
