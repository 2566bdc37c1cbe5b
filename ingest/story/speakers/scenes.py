"""Cuts the turns of one level into scenes, and lists who could be speaking in each."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property
from itertools import pairwise

import numpy as np
from numpy.typing import NDArray

from ingest.story.coreference.chains import Referents
from ingest.story.coreference.references import Form, References, Role
from ingest.story.speech.turns import Turn
from ingest.story.text import NONE, Positions, Text, paint

CANDIDATE_COUNT = 12
_LONGEST_SCENE = 64  # turns
_SCENE_GAP = 350  # tokens of narration
_NEAR, _FAR = 300, 4000

Values = NDArray[np.floating]


class Level:
    """Turns that are not inside one another. All else is their narration."""

    def __init__(self, text: Text, refs: References, turns: Sequence[Turn]) -> None:
        self.turns, self.size = turns, len(turns)
        self.first = np.array([turn.first for turn in turns])
        self.last = np.array([turn.last for turn in turns])
        self.verb = np.array([turn.tagged.verb if turn.tagged else NONE for turn in turns])
        self.subject = np.array([turn.tagged.subject if turn.tagged else NONE for turn in turns])
        self.tag = refs.at[self.subject]
        parts = [(q.first, q.last, n) for n, turn in enumerate(turns) for q in turn.quotations]
        self.turn_at = paint(text.size, *np.array(parts).T)
        self.gap = self.first - np.append(0, self.last[:-1])


@dataclass
class Scenes:
    starts: Positions  # each scene's first turn, and then the number of turns
    candidates: Positions  # by scene; NONE is padding
    entity_count: int

    @cached_property
    def of_turn(self) -> Positions:
        return np.repeat(np.arange(len(self.candidates)), np.diff(self.starts))

    @cached_property
    def by_turn(self) -> Positions:
        return self.candidates[self.of_turn]

    @cached_property
    def _slots(self) -> NDArray[np.int8]:
        """By scene and entity, its place among the candidates, or NONE."""
        slots = np.full((len(self.candidates), self.entity_count + 1), NONE, np.int8)
        np.put_along_axis(slots, self.candidates, np.arange(CANDIDATE_COUNT), axis=1)
        slots[:, NONE] = NONE
        return slots

    def tally(self, turns: Positions, entities: Positions, weights: Values) -> Values:
        """By turn and candidate, the sum of the weights that fall on them."""
        rows = np.flatnonzero((weights != 0) & (turns >= 0) & (turns < len(self.of_turn)))
        slots = self._slots[self.of_turn[turns[rows]], entities[rows]]
        rows, slots = rows[slots != NONE], slots[slots != NONE]
        sums = np.bincount(turns[rows] * CANDIDATE_COUNT + slots, weights[rows], self.by_turn.size)
        return sums.reshape(self.by_turn.shape).astype(float)


def _starts(level: Level, chapter_at: Positions) -> Positions:
    is_break = (level.gap > _SCENE_GAP) | (np.diff(chapter_at[level.first], prepend=NONE) != 0)
    is_break[1:] |= np.array([a.parent is not b.parent for a, b in pairwise(level.turns)], bool)
    # A long scene is cut where least is lost: after narration, before tagged turns.
    is_tagged = level.tag != NONE
    ease = np.log1p(level.gap.clip(0)) + is_tagged + np.roll(is_tagged, -1)
    starts = []
    for start, end in pairwise([*np.flatnonzero(is_break), level.size]):
        while end - start > _LONGEST_SCENE:
            starts.append(start)
            low = start + _LONGEST_SCENE // 3
            start = low + ease[low : min(start + _LONGEST_SCENE, end - 8)].argmax()
        starts.append(start)
    return np.array([*starts, level.size])


def find_scenes(
    level: Level,
    refs: References,
    referents: Referents,
    chapter_at: Positions,
    certain: Positions,
    entity_count: int,
) -> Scenes:
    """`certain` lists, by turn, entities that must be candidates, such as its narrator."""
    rows, entities = referents.rows, referents.entities
    positions, role = refs.head[rows], refs.role[rows]
    is_spoken = level.turn_at[positions] != NONE
    kinds = [role == Role.TAG, role == Role.VOCATIVE, is_spoken, role == Role.SUBJECT]
    weights = referents.weights * np.select(kinds, [8, 4, 0.15, 2], 1)
    weights *= np.where(refs.form[rows] == Form.NAME, 1, 0.5)
    # `The doctor` may be a figure of its own even where it seems to mean someone else.
    certain = np.column_stack(
        [certain, np.append(refs.figure, NONE)[level.tag], np.append(refs.rival, NONE)[level.tag]]
    )
    overall = np.bincount(entities, weights, entity_count)
    prominence = 0.3 * overall / max(overall.max(), 1)

    starts = _starts(level, chapter_at)
    candidates = np.full((len(starts) - 1, CANDIDATE_COUNT), NONE)
    for scene, (start, end) in enumerate(pairwise(starts)):
        first, last = level.first[start], level.last[end - 1]
        window = slice(*np.searchsorted(positions, [first - _FAR, last + _FAR // 4]))
        outside = np.maximum(first - positions[window], positions[window] - last).clip(0)
        nearness = np.exp(-outside / _NEAR) + 0.02
        scores = prominence + np.bincount(
            entities[window], weights[window] * nearness, entity_count
        )
        listed = certain[start:end]
        scores[listed[listed != NONE]] += 6
        best = np.argsort(-scores, kind="stable")[:CANDIDATE_COUNT]
        best = best[scores[best] > 0]
        candidates[scene, : len(best)] = best
    return Scenes(starts, candidates, entity_count)
