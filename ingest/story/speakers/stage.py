"""One level of dialogue, as the speaker network's features see it. None is a word of the text."""

from collections.abc import Collection
from dataclasses import dataclass
from functools import cached_property

import numpy as np
from numpy.typing import NDArray

from ingest.story.cast.entity import Cast
from ingest.story.cast.nouns import KIN
from ingest.story.coreference.chains import Referents
from ingest.story.coreference.references import (
    UNKNOWN,
    Form,
    References,
    Role,
    gender_codes,
    genders_clash,
)
from ingest.story.speakers.scenes import Level, Scenes, Values
from ingest.story.text import NONE, Flags, Positions, Text

Features = dict[str, NDArray[np.floating] | NDArray[np.integer] | Flags]


@dataclass
class Stage:
    """One level of dialogue, with all that is known of the references around it."""

    text: Text
    cast: Cast
    refs: References
    referents: Referents
    level: Level
    scenes: Scenes
    narrators: Positions  # by turn

    @cached_property
    def inside(self) -> Positions:
        """By reference, the turn that it is spoken in."""
        return self.level.turn_at[self.refs.head]

    @cached_property
    def tagging(self) -> Positions:
        """By reference, the turn whose tag it is part of."""
        level, sentence = self.level, self.text.sentence
        tagged = np.flatnonzero(level.verb != NONE)
        places = np.append(level.verb[tagged], self.text.size - 1)
        order = np.argsort(places, kind="stable")
        found = np.full(len(self.refs), NONE)
        for side in (0, 1):
            nearest = order[
                (np.searchsorted(places[order], self.refs.head) - side).clip(0, len(order) - 1)
            ]
            is_in = (sentence[places[nearest]] == sentence[self.refs.head]) & (
                nearest < len(tagged)
            )
            found = np.where(is_in, np.append(tagged, NONE)[nearest], found)
        found[self.inside != NONE] = NONE
        found[level.tag[level.tag != NONE]] = np.flatnonzero(level.tag != NONE)
        return found

    @cached_property
    def is_narrated(self) -> Flags:
        """By reference: in neither a turn nor a tag."""
        return (self.inside == NONE) & (self.tagging == NONE)

    @cached_property
    def called(self) -> Positions:
        """By turn, whom it last calls by name, with one more at the end for NONE."""
        refs = self.refs
        is_call = (refs.role == Role.VOCATIVE) & (refs.entity != NONE) & (self.inside != NONE)
        called = np.full(self.level.size + 1, NONE)
        called[self.inside[is_call]] = refs.entity[is_call]
        return called

    @cached_property
    def genders(self) -> Positions:
        return gender_codes(self.cast)[self.scenes.by_turn]

    def tally(self, turns: Positions, weights: Values | Flags) -> Values:
        """Each reference's weight goes to its turn, shared among the entities that it may mean."""
        rows = self.referents.rows
        shares = self.referents.weights * weights[rows]
        return np.log1p(self.scenes.tally(turns[rows], self.referents.entities, shares))

    def any_in(self, turns: Positions, flags: Flags) -> Flags:
        is_counted = flags & (turns >= 0) & (turns < self.level.size)
        return np.bincount(turns[is_counted], minlength=self.level.size) > 0

    def of_tag(self, values: NDArray[np.integer] | Flags) -> Positions:
        return np.append(values, NONE)[self.level.tag]

    def agrees(self, genders: Positions) -> Values:
        """By turn and candidate: 1 for the same gender, -1 for the other."""
        is_same = (self.genders == genders[:, None]) & (genders[:, None] > UNKNOWN)
        return is_same * 1.0 - genders_clash(self.genders, genders[:, None].clip(0))

    def is_noun(self, words: Collection[str]) -> Flags:
        return self.refs.noun_is(words) & (self.refs.form <= Form.DESCRIPTION)


def noun_fit(stage: Stage, rows: Positions) -> tuple[Values, Values]:
    """Whether a turn's noun is the candidate's title, and how often it means them elsewhere."""
    refs, candidates, referents = stage.refs, stage.scenes.by_turn, stage.referents
    uses: dict[str, dict[int, float]] = {}
    is_described = refs.form[referents.rows] == Form.DESCRIPTION
    found = (
        values[is_described].tolist()
        for values in (referents.rows, referents.entities, referents.weights)
    )
    for row, entity, weight in zip(*found, strict=True):
        by_entity = uses.setdefault(refs.noun[row], {})
        by_entity[entity] = by_entity.get(entity, 0) + weight
    titles = [
        {"doctor" if t == "dr" else KIN.get(t, t) for n in e.names for t in n.titles}
        for e in stage.cast.entities
    ]
    has_title, counts = np.zeros((2, *candidates.shape))
    for turn in np.flatnonzero(rows != NONE).tolist():
        noun, listed = refs.noun[rows[turn]], candidates[turn].tolist()
        has_title[turn] = [entity != NONE and noun in titles[entity] for entity in listed]
        by_entity = uses.get(noun, {})
        counts[turn] = [by_entity.get(entity, 0) for entity in listed]
    return has_title, counts / (counts.sum(1, keepdims=True) + 2)
