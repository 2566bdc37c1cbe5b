"""Who says `I` outside speech: someone whom others address, but whom the narration never names."""

from collections.abc import Sequence

import numpy as np
import polars as pl

from ingest.story.cast.usage import vocatives
from ingest.story.speech.turns import Dialogue
from ingest.story.text import NONE, Flags, Positions, Text

_FIRST_PERSON_RATE = 0.004  # of the narration's words; an author's asides stay well below
_OWN_TURN_SHARE, _ONLOOKER_RATE = 0.02, 0.015
_LONE_CHAPTER_RATE, _LONE_CHAPTER_TURNS = 0.02, 2
_MANY_TURNS = 10
_SWITCH_COST = 5.0
_NAMING_COST = 0.4
_ALIAS_SCORE = 0.7  # for each mention
_UNNAMED_SCORE = 0.02
_LEAST_CHAPTER_SCORE = 1.0  # on average, for a second narrator


def _turn_of_narrator(text: Text, dialogue: Dialogue) -> Flags:
    """With one more at the end, for NONE."""
    is_i = text.has("text", ["I"])
    return np.array(
        [
            *(bool(t.tagged and not t.parent and is_i[t.tagged.subject]) for t in dialogue.turns),
            False,
        ]
    )


def _evidence(
    text: Text, dialogue: Dialogue, mentions: pl.DataFrame, chapter_at: Positions, count: int
) -> np.ndarray:
    """By chapter and character."""
    firsts, lasts, entities = (
        mentions[c].to_numpy().astype(int) for c in ("first", "last", "entity")
    )
    is_own, turns = _turn_of_narrator(text, dialogue), dialogue.turn_at[lasts]
    is_top = np.array([*(turn.parent is None for turn in dialogue.turns), False])[turns]
    is_call = vocatives(text, dialogue, firsts, lasts) & is_top
    is_beside = is_own[np.maximum(turns - 1, NONE)] | is_own[np.minimum(turns + 1, len(is_own) - 1)]
    is_named = np.bincount(entities[turns == NONE], minlength=count)[entities] > 0
    weights = np.where(
        is_call, np.where(is_own[turns], -1.0, np.where(is_named, 0.1, 0.5) + is_beside), 0.0
    )
    weights[turns == NONE] = -_NAMING_COST
    # A narrator is seldom talked of, and never tags their own speech by name.
    weights[~is_call & is_top] = -_NAMING_COST / 2
    weights[(turns == NONE) & dialogue.is_tag_subject[lasts]] = -3 * _NAMING_COST
    scores = np.zeros((chapter_at[-1] + 1, count))
    np.add.at(scores, (chapter_at[lasts], entities), weights)
    return scores


def _best_path(scores: np.ndarray) -> Positions:
    totals, choices = np.zeros(scores.shape[1]), []
    for row in scores:
        is_switch = totals < totals.max() - _SWITCH_COST
        choices.append(np.where(is_switch, totals.argmax(), np.arange(len(totals))))
        totals = np.maximum(totals, totals.max() - _SWITCH_COST) + row
    path = [totals.argmax()]
    for choice in choices[:0:-1]:
        path.append(choice[path[-1]])
    return np.array(path[::-1])


def _drop_false_switches(path: Positions, scores: np.ndarray) -> list[tuple[int, int]]:
    """Two narrators would name each other. Returns the pairs that are only one by two names."""
    main, nameless, same = int(np.bincount(path).argmax()), scores.shape[1] - 1, []
    if main == nameless:
        return []
    by_main = scores[path == main].sum(0)
    for other in sorted(set(path.tolist()) - {main}):
        by_other = scores[path == other].mean(0)
        is_unfounded = other != nameless and by_other[other] < _LEAST_CHAPTER_SCORE
        if by_other[main] >= 0 or is_unfounded:
            path[path == other] = main
            if other != nameless and not is_unfounded and by_main[other] > 0:
                same.append((main, other))
    return same


def find_narrators(
    text: Text, dialogue: Dialogue, mentions: pl.DataFrame, chapter_at: Positions, count: int
) -> tuple[Positions, Sequence[tuple[int, int]]]:
    """Each chapter's narrator, and the pairs of characters that are one narrator by two names.

    `count`, one past the last character, stands for a narrator without a name.
    """
    is_narrated = (dialogue.turn_at == NONE) & text.is_word
    is_i = is_narrated & text.is_one_of(["i", "me", "my"])
    chapter_count = chapter_at[-1] + 1
    rates = np.bincount(chapter_at, is_i) / np.maximum(np.bincount(chapter_at, is_narrated), 1)
    own_turns = _turn_of_narrator(text, dialogue)
    starts = np.array([turn.first for turn in dialogue.turns], int)
    speaks = np.bincount(chapter_at[starts[own_turns[:-1]]], minlength=chapter_count)
    is_told = (rates >= _LONE_CHAPTER_RATE) & (speaks >= _LONE_CHAPTER_TURNS)
    # Letters and an author's asides say `I` too, but take no part in the talk.
    takes_part = own_turns.sum() >= int(_OWN_TURN_SHARE * dialogue.is_tag_subject.sum())
    if is_i.sum() >= (_FIRST_PERSON_RATE if takes_part else _ONLOOKER_RATE) * is_narrated.sum():
        is_told = (speaks > 0) | (rates >= _FIRST_PERSON_RATE / 2)
    narrators = np.full(chapter_count, NONE)
    if not (is_told.any() and text.has_parse):
        return narrators, []

    scores = _evidence(text, dialogue, mentions, chapter_at, count + 1)[is_told]
    scores[:, count] = 1.0 / len(scores) + _UNNAMED_SCORE
    counts = np.bincount(mentions["entity"], minlength=count + 1)
    if own_turns.sum() >= _MANY_TURNS:
        # Whoever talks this much is called by name more than once, or never.
        scores[:, np.flatnonzero(counts[:count] == 1)] = 0
    path = _best_path(scores)
    same = _drop_false_switches(path, scores)
    narrators[is_told] = path
    for narrator in np.unique(path[path != count]):
        own = scores[path == narrator]
        totals = own.sum(0)
        is_alias = (totals >= 2) & (scores.sum(0) >= _ALIAS_SCORE * counts)
        same += [(int(narrator), int(e)) for e in np.flatnonzero(is_alias[:count]) if e not in path]
    return narrators, same
