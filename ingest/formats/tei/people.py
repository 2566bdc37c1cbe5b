"""The file's own cast, and who is meant by a `who` or `toWhom`."""

import re
from collections import ChainMap, Counter, defaultdict
from collections.abc import Iterable
from dataclasses import replace
from typing import Literal

from ingest.document import Person
from ingest.formats.safe_xml import Element
from ingest.formats.tei.elements import id_of, text_of, type_of
from ingest.formats.tei.names import from_id, from_label, in_reading_order
from ingest.formats.typography import one_line

_UNKNOWN = re.compile(
    r"[\W_]*|(?:unknown|unidentified|unclear|uncertain|unspecified|unassigned)(?:\W?speaker)?\W?\d*"
    r"|unk|none|null|n/a|todo|x{3,}",
    re.IGNORECASE,
)
_NARRATOR = re.compile(r"#?(?:the[ _-]?)?narrat(?:or|ion|eur)\d*", re.IGNORECASE)
_CAST_LIST = re.compile("speaker|character|person|cast")
_GENDERS: dict[str, Literal["female", "male"]] = {
    **dict.fromkeys(("f", "female", "woman", "2"), "female"),  # digits are ISO 5218's
    **dict.fromkeys(("m", "male", "man", "1"), "male"),
}


def is_narrator(who: str) -> bool:
    return bool(_NARRATOR.fullmatch(who.strip()))


class Cast:
    """The people that `parts` list or give speeches to, added to those of a corpus header."""

    def __init__(self, parts: Iterable[Element] = (), *, inherited: "Cast | None" = None) -> None:
        self._own: dict[str, Person] = {}
        self._listed: ChainMap[str, Person] = ChainMap(
            self._own, *(inherited._listed.maps if inherited else ())
        )
        self._labels: defaultdict[str, Counter[str]] = defaultdict(Counter)
        self._references: set[str] = set()
        self._resolved: dict[str, tuple[str, ...]] = {}
        self._used: dict[str, Person] = {}
        self._taken_names: set[str] = set()
        for part in parts:
            for element in part.iter("person", "persongrp", "role", "castitem", "list"):
                self._enlist(element)
            for speech in part.iter("sp", "said"):
                who = speech.get("who", "").strip().removeprefix("#")
                self._references.add(who)
                if speech.tag == "sp" and (label := from_label(text_of(speech.find("speaker")))):
                    self._labels[who][label] += 1

    def people(self) -> tuple[Person, ...]:
        """Those listed in this work, and those of the corpus's list that it has referred to."""
        people = (self._own | self._used).values()
        return tuple(person for person in people if not is_narrator(person.name))

    def names(self, reference: str | None) -> tuple[str, ...]:
        """The people meant by an attribute, without any who are unknown."""
        if not reference:
            return ()
        if reference not in self._resolved:
            names = map(self._name, self._split(one_line(reference)))
            known = (name for name in names if not _UNKNOWN.fullmatch(name))
            self._resolved[reference] = tuple(dict.fromkeys(known))
        return self._resolved[reference]

    def name(self, reference: str | None) -> str | None:
        return next(iter(self.names(reference)), None)

    def _split(self, reference: str) -> list[str]:
        """TEI means a list of pointers, but many editions write a name, spaces and all."""
        words = reference.split()
        if all("#" in word or word in self._listed for word in words):
            return [word.rstrip(",;") for word in words]
        names = re.split(r" ?[,;&+] ?| and | AND ", reference)
        is_several = " AND " in reference or all(name in self._references for name in names)
        return names if is_several else [reference]

    def _name(self, pointer: str) -> str:
        identifier = pointer.rpartition("#")[2]
        if person := self._listed.get(identifier):
            self._used[identifier] = person
            return person.name
        if _UNKNOWN.fullmatch(identifier):
            return ""
        name = from_id(identifier)
        if identifier and identifier in self._labels and (name != identifier or name.isupper()):
            label = self._labels[identifier].most_common(1)[0][0]
            if not name.lower().startswith(label.lower()):  # as "Ham." is short for hamlet
                return label
        return name

    def _enlist(self, element: Element) -> None:
        if element.tag == "list":
            if _CAST_LIST.search(type_of(element)):
                for item in element.iterchildren("item"):
                    self._enlist(item)
            return
        identifier = id_of(element)
        names = _names_of(element)
        if identifier is None and (element.tag != "person" or not names):
            return
        identifier = identifier or names[0]
        name, *aliases = names or [from_id(identifier)]
        if _UNKNOWN.fullmatch(name):
            return
        person = Person(name, tuple(aliases), _gender_of(element))
        if name in self._taken_names:  # namesakes must not become one speaker
            person = replace(person, name=f"{name} ({identifier})")
        self._taken_names.add(name)
        self._own[identifier] = person


def _names_of(entry: Element) -> list[str]:
    """The main name first."""
    elements = list(entry.iterchildren("persname", "name", "role"))
    beside = entry.getnext()
    if not elements and entry.tag == "item" and beside is not None and beside.tag == "name":
        elements = [beside]
    if not elements and entry.tag in ("role", "castitem", "item"):
        return list(filter(None, [from_label(text_of(entry).partition(",")[0])]))
    elements.sort(key=lambda name: type_of(name) not in ("", "main", "standard", "full", "primary"))
    names = [_person_name(element) for element in elements]
    names += [text_of(nickname) for nickname in entry.iter("addname")]
    return list(dict.fromkeys(filter(None, names)))


def _person_name(element: Element) -> str:
    text = text_of(element, without=("addname",))
    # "Brooke, Dorothea" is inverted; "Tom, the ostler" is not.
    is_inverted = element.find("surname") is not None or re.fullmatch(r"\S+, [A-Z][^,]*", text)
    return in_reading_order(element) if is_inverted and "," in text else text


def _gender_of(entry: Element) -> Literal["female", "male"] | None:
    values = [entry.get("gender"), entry.get("sex")]
    for child in entry.iterchildren("gender", "sex"):
        values += [child.get("value"), text_of(child)]
    return next(filter(None, (_GENDERS.get((value or "").lower()) for value in values)), None)
