"""Gathers names into people. Each name, commonest first, joins a person or starts a new one."""

from collections import defaultdict
from collections.abc import Collection, Mapping, Sequence
from itertools import islice

from ingest.story.cast.evidence import Evidence, compare
from ingest.story.cast.name_matching import NameMatcher
from ingest.story.cast.names import Name
from ingest.story.cast.person import Person
from ingest.story.cast.usage import Usage

_MOST_CANDIDATES = 24
# A name this common is compared with all the leading characters, whatever their names.
_COMMON, _LEADING = 10, 16
_MARGIN, _WELL_KNOWN = 1.0, 30


def weigh(evidence: Evidence, weights: Mapping[str, float]) -> float:
    """The log odds of one person against two."""
    return sum(weights[name] * value for name, value in evidence.items())


class Gathering:
    def __init__(self, usages: Mapping[Name, Usage]) -> None:
        self._usages = usages
        self._people: dict[Person, None] = {}
        self.by_name: dict[Name, Person] = {}
        self._by_key = defaultdict[str, list[Person]](list)
        self.matcher = NameMatcher(usages)
        self._stretch_count = 1 + max(
            (at for u in usages.values() for at in u.stretches), default=0
        )

    @property
    def people(self) -> list[Person]:
        return list(self._people)

    def _namesakes(self, one: Person) -> list[Person]:
        keys = sorted({key for usage in one.usages for key in self.matcher.keys(usage.name)})
        return [person for key in keys for person in self._by_key[key][:_MOST_CANDIDATES]]

    def candidates(self, one: Person) -> dict[Person, Evidence]:
        linked = [
            n for u in one.usages for kind in ("answers_to", "apposition") for n in u.links[kind]
        ]
        people = self._namesakes(one)
        people += [self.by_name[name] for name in linked if name in self.by_name]
        people += list(islice(self._people, _LEADING)) if one.count >= _COMMON else []
        return {
            other: evidence
            for other in dict.fromkeys(people)
            if other in self._people and other is not one
            if (evidence := compare(one, other, self.matcher, self._stretch_count))
        }

    def place(self, usage: Usage, person: Person) -> None:
        self._people[person] = None
        self.by_name[usage.name] = person.add(usage)
        for key in self.matcher.keys(usage.name):
            if person not in self._by_key[key][:_MOST_CANDIDATES]:
                self._by_key[key].append(person)

    def unplaced(self) -> list[Usage]:
        """Descriptions come last, so that they join people and never found them."""
        usages = [usage for name, usage in self._usages.items() if name not in self.by_name]
        return sorted(
            usages, key=lambda u: (u.is_description, -u.count, u.name.words, u.name.titles)
        )

    def merge(self, person: Person, other: Person) -> None:
        is_free = other in self._people and not other.is_declared
        if is_free and {person.gender, other.gender} != {"female", "male"}:
            del self._people[other]
            for usage in other.usages:
                self.place(usage, person)

    def drop_forms_of_address(self, *, kept: Collection[Name]) -> set[Name]:
        """A `Mother` who is only ever spoken of or to is each speaker's own, and no one person."""
        dropped = set()
        for person in self.people:
            is_kin = all(
                not n.words and n.title and n.title.standing == "kin" for n in person.names
            )
            if is_kin and not person.is_narrated and not any(name in kept for name in person.names):
                del self._people[person]
                dropped |= set(person.names)
        return dropped

    def best(self, one: Person, weights: Mapping[str, float], *, least: int = 0) -> Person | None:
        found = self.candidates(one).items()
        scores = {
            person: weigh(evidence, weights) for person, evidence in found if person.count >= least
        }
        best = max(scores, key=scores.__getitem__, default=None)
        # Joining two leading characters does more harm than leaving one in two halves.
        return best if best and scores[best] > _MARGIN * min(one.count / _WELL_KNOWN, 1) else None

    def _also_fits(self, name: Name, person: Person) -> bool:
        genders = {self.by_name[name].gender, person.gender}
        if person is self.by_name[name] or genders == {"female", "male"}:
            return False
        found = {r for usage in person.usages for r in self.matcher.relations(name, usage.name)}
        is_any_member = not name.titles or name.titles[0] in ("mr", "miss")
        return (
            (is_any_member or any(usage.name.titles == name.titles for usage in person.usages))
            and not found.isdisjoint(["given name", "surname", "same words", "title"])
            and found.isdisjoint(["other standing", "other husband", "other given name"])
        )

    def rivals(self) -> dict[Name, list[int]]:
        """For a lone word or a bare title, the other people whose names it would also fit."""
        numbers = {person: number for number, person in enumerate(self._people)}
        rivals = {
            name: [
                numbers[person]
                for person in dict.fromkeys(
                    self._by_key[(name.words or name.titles)[0]][:_MOST_CANDIDATES]
                )
                if person in numbers and self._also_fits(name, person)
            ]
            for name, usage in self._usages.items()
            if len(name.words) <= 1 and usage.count and not usage.is_description
        }
        return {name: others for name, others in rivals.items() if others}


def gather(
    usages: Mapping[Name, Usage], declared: Sequence[Sequence[Name]], weights: Mapping[str, float]
) -> Gathering:
    """The declared groups of names are people from the start, and never merge."""
    gathering = Gathering(usages)
    for names in declared:
        person = Person(is_declared=True)
        for name in names:
            if name not in gathering.by_name:
                gathering.place(usages[name], person)
    for usage in gathering.unplaced():
        gathering.place(usage, gathering.best(Person().add(usage), weights) or Person())
    # A rare full name, placed late, can show that two earlier people are one.
    for person in sorted(gathering.people, key=lambda person: person.count):
        if best := gathering.best(person, weights, least=person.count):
            gathering.merge(best, person)
    return gathering
