"""Every reference to a person, by name, description or pronoun, as arrays in reading order."""

from collections.abc import Collection
from dataclasses import dataclass
from enum import IntEnum
from functools import cached_property

import numpy as np
import polars as pl

from ingest.story.cast.entity import Cast
from ingest.story.cast.gender_signs import HE, SHE
from ingest.story.cast.nouns import GROUPS, KIN, NOUN_GENDERS
from ingest.story.cast.titles import NOT_CHARACTERS
from ingest.story.cast.usage import vocatives
from ingest.story.column import Column
from ingest.story.speech.turns import Dialogue
from ingest.story.text import NONE, Flags, Positions, Text

UNKNOWN, FEMALE, MALE = range(3)


class Form(IntEnum):
    NAME = 0
    DESCRIPTION = 1
    HE_OR_SHE = 2
    THEY = 3
    ME = 4
    YOU = 5
    WE = 6
    OTHER = 7


class Role(IntEnum):
    SUBJECT = 0
    OBJECT = 1
    POSSESSOR = 2
    PREPOSITIONAL = 3
    PREDICATE = 4
    CONJUNCT = 5
    OTHER = 6
    VOCATIVE = 7
    TAG = 8


_PRONOUNS = {
    Form.HE_OR_SHE: (*HE, *SHE, "'im"),
    Form.THEY: ("they", "them", "their", "theirs", "themselves", "'em", "’em"),
    Form.ME: ("i", "me", "my", "mine", "myself"),
    Form.YOU: ("you", "your", "yours", "yourself", "thou", "thee", "thy", "thine", "ye", "yer"),
    Form.WE: ("we", "us", "our", "ours", "ourselves"),
}
_ROLES = {
    Role.SUBJECT: ("nsubj", "nsubjpass"),
    Role.OBJECT: ("dobj", "dative"),
    Role.POSSESSOR: ("poss",),
    Role.PREPOSITIONAL: ("pobj",),
    Role.PREDICATE: ("attr", "appos", "oprd"),
    Role.CONJUNCT: ("conj",),
}


@dataclass
class References:
    head: Positions
    first: Positions
    last: Positions
    form: Positions
    role: Positions
    gender: Positions
    is_plural: Flags
    entity: Positions  # for a name; else NONE
    rival: Positions  # who else bears that name
    figure: Positions  # for a description: whom it means if it means no one already known
    noun: list[str]  # the head's lemma
    at: Positions  # for each token and for NONE, the reference that it heads

    def __len__(self) -> int:
        return len(self.head)

    @cached_property
    def _nouns(self) -> Column:
        return Column.of(pl.Series(self.noun, dtype=pl.String))

    def noun_is(self, words: Collection[str]) -> Flags:
        return self._nouns.has(words)


def gender_codes(cast: Cast) -> Positions:
    """By entity, with one more at the end for NONE."""
    codes = {None: UNKNOWN, "female": FEMALE, "male": MALE}
    return np.array([*(codes[entity.likely_gender] for entity in cast.entities), UNKNOWN])


def genders_clash(one: Positions, other: Positions) -> Flags:
    return one + other == FEMALE + MALE


def _choose(size: int, options: dict[int, Flags], default: int) -> Positions:
    return np.select(list(options.values()), list(options), np.full(size, default))


def find_references(text: Text, dialogue: Dialogue, cast: Cast) -> References:
    names = {
        c: cast.mentions[c].to_numpy().astype(int) for c in ("first", "last", "entity", "rival")
    }
    is_character = np.array([e.kind == "character" for e in cast.entities], bool)[names["entity"]]
    named = names["last"][is_character]
    depth = np.zeros(text.size + 1, int)
    np.add.at(depth, names["first"], 1)
    np.add.at(depth, names["last"] + 1, -1)
    in_name = depth.cumsum()[:-1] > 0

    is_tag = dialogue.is_tag_subject
    is_pronoun = text.has("pos", ["PRON"])
    forms = {int(form): text.is_one_of(words) & is_pronoun for form, words in _PRONOUNS.items()}
    is_noun = text.has("pos", ["NOUN", "PROPN", "ADJ", "NUM"])
    is_person = text.has("entity_kind", ["person"]) | (is_tag & is_noun)
    is_person |= forms[Form.HE_OR_SHE] | forms[Form.ME] | forms[Form.YOU]
    is_person &= ~in_name & ~(text.is_one_of(NOT_CHARACTERS) & text.has("pos", ["PROPN"]))
    is_person[named] = True
    head = np.flatnonzero(is_person)
    at = np.full(text.size + 1, NONE)
    at[head] = np.arange(len(head))

    first, last = (
        text.tokens.select(pl.coalesce(end, "token_no") - 1)
        .to_series()
        .to_numpy()[head]
        .astype(int)
        for end in ("first_no", "last_no")
    )
    entity, rival = np.full((2, len(head)), NONE)
    for target, column in ((first, "first"), (last, "last"), (entity, "entity"), (rival, "rival")):
        target[at[named]] = names[column][is_character]
    form = _choose(text.size, forms | {Form.DESCRIPTION: is_noun}, Form.OTHER)[head]
    form[entity != NONE] = Form.NAME
    roles = {int(role): text.has("dep", deps) for role, deps in _ROLES.items()}
    role = _choose(text.size, {Role.TAG: is_tag} | roles, Role.OTHER)[head]
    role[vocatives(text, dialogue, first, last) & (form <= Form.DESCRIPTION)] = Role.VOCATIVE

    def is_word_for(gender: str, pronouns: tuple[str, ...]) -> Flags:
        return text.is_one_of([*pronouns, *(n for n, g in NOUN_GENDERS.items() if g == gender)])

    genders = {FEMALE: is_word_for("female", SHE), MALE: is_word_for("male", (*HE, "'im"))}
    gender = _choose(text.size, genders, UNKNOWN)[head]
    gender = np.where(entity != NONE, gender_codes(cast)[entity], gender)
    is_many = text.has("tag", ["NNS", "NNPS"]) | text.is_one_of(GROUPS) | forms[Form.THEY]
    is_plural = (is_many | forms[Form.WE])[head] & (entity == NONE)
    lemmas = text.tokens["lemma"].gather(head).str.to_lowercase().replace(KIN)
    figure = np.where(form == Form.DESCRIPTION, cast.figure_at[head], NONE)
    entity = np.where(cast.is_settled_at[head], figure, entity)
    return References(
        head,
        first,
        last,
        form,
        role,
        gender,
        is_plural,
        entity,
        rival,
        figure,
        lemmas.to_list(),
        at,
    )
