"""For each pronoun and description, a fixed number of earlier references that it may repeat."""

from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray

from ingest.networks import Network
from ingest.story.cast.nouns import GENERIC, KIN, OTHERS
from ingest.story.coreference.references import FEMALE, MALE, UNKNOWN, Form, References, Role
from ingest.story.speech.turns import Dialogue
from ingest.story.text import NONE, Flags, Positions, Text

# Each feature is a small whole number, and has this many rows in the network's embedding.
FEATURE_RANGE = 12
_SAME_LAYER, _OTHER_LAYER, _NAMES = 8, 3, 3
_ROWS_PER_BATCH = 512  # whose activations stay in the processor's cache
_DETERMINERS = (
    ("the",),
    ("a", "an"),
    ("this", "that", "these", "those"),
    ("no", "any", "every", "some"),
)


@dataclass(frozen=True)
class Choices:
    anaphors: Positions
    candidates: Positions  # by anaphor; NONE is padding
    traits: NDArray[np.int32]  # by reference
    pairs: NDArray[np.int32]  # by anaphor and candidate


@dataclass(frozen=True)
class Antecedents:
    anaphors: Positions
    candidates: Positions
    chances: NDArray[np.float32]  # the last column is that of having no antecedent


def _latest(pool: Flags, anaphors: Positions, count: int) -> Positions:
    members = np.concatenate([np.full(count, NONE), np.flatnonzero(pool)])
    return members[np.searchsorted(members, anaphors)[:, None] - np.arange(1, count + 1)]


def _candidates(
    refs: References, anaphors: Positions, is_spoken: Flags, nouns: Positions
) -> Positions:
    is_third = refs.form <= Form.THEY
    kinds = np.where(refs.is_plural, 3, refs.gender)
    found = np.full((len(anaphors), _SAME_LAYER + _OTHER_LAYER + _NAMES + 1), NONE)
    for kind, fitting in enumerate(
        [(UNKNOWN, FEMALE, MALE), (UNKNOWN, FEMALE), (UNKNOWN, MALE), (3,)]
    ):
        pool = is_third & np.isin(kinds, fitting)
        for layer in (False, True):
            rows = np.flatnonzero((kinds[anaphors] == kind) & (is_spoken[anaphors] == layer))
            found[rows, :NONE] = np.hstack(
                [
                    _latest(pool & (is_spoken == layer), anaphors[rows], _SAME_LAYER),
                    _latest(pool & (is_spoken != layer), anaphors[rows], _OTHER_LAYER),
                    _latest(pool & (refs.form == Form.NAME), anaphors[rows], _NAMES),
                ]
            )
    keys = np.where(refs.form == Form.DESCRIPTION, 2 * nouns + refs.is_plural, NONE)
    order = np.argsort(keys, kind="stable")
    same_noun = np.full(len(refs), NONE)
    repeats = (keys[order[1:]] == keys[order[:-1]]) & (keys[order[1:]] != NONE)
    same_noun[order[1:][repeats]] = order[:-1][repeats]
    found[:, NONE] = same_noun[anaphors]
    found = -np.sort(-found, axis=1)
    found[:, 1:][found[:, 1:] == found[:, :-1]] = NONE
    return -np.sort(-found, axis=1)


def _scale(values: Positions) -> Positions:
    """0, 1, 2, 3 to 4, 5 to 8 and so on."""
    return np.minimum(np.frexp(np.maximum(2 * values - 1, 0))[1], FEATURE_RANGE - 1)


def _traits(text: Text, refs: References, is_spoken: Flags) -> list[NDArray[np.integer] | Flags]:
    head = refs.head
    starts = [text.is_one_of(words)[refs.first] for words in _DETERMINERS]
    determiner = np.select([*starts, text.possessor[head] != NONE], range(1, 6))
    classes = [text.has("lemma", words)[head] for words in (GENERIC, KIN, OTHERS)]
    classes += [text.matches("sel(f|ves)$")[head], text.has("pos", ["PROPN"])[head]]
    verb = text.head[head]
    clause = np.select(
        [
            text.has("dep", [dep])[verb]
            for dep in ("ROOT", "conj", "ccomp", "advcl", "relcl", "pobj")
        ],
        range(1, 7),
    )
    is_named = refs.entity != NONE
    counts = np.bincount(refs.entity[is_named], minlength=1)
    share = np.where(is_named, 1 + 64 * counts[refs.entity] // max(counts.max(), 1), 0)
    sentences = text.sentence[head]
    in_sentence = np.arange(len(refs)) - np.searchsorted(sentences, sentences)
    return [
        refs.form,
        refs.role,
        np.where(refs.is_plural, 3, refs.gender != UNKNOWN),
        is_spoken,
        determiner,
        np.select(classes, range(1, 6)),
        clause,
        _scale(refs.last - refs.first),
        _scale(share),
        _scale(in_sentence),
    ]


def _pairs(
    text: Text,
    dialogue: Dialogue,
    refs: References,
    this: Positions,
    that: Positions,
    nouns: Positions,
) -> list[NDArray[np.integer] | Flags]:
    one, other = refs.head[this], refs.head[that]
    verb = text.head[np.where(refs.role == Role.PREPOSITIONAL, text.head[refs.head], refs.head)]
    owner, turn, words = text.possessor[refs.head], dialogue.turn_at[refs.head], text.codes("text")
    subject = np.where(refs.role == Role.POSSESSOR, text.head[verb], verb)
    subject = np.where(
        text.subject[subject] != NONE, text.subject[subject], text.subject[text.head[subject]]
    )
    tags = dialogue.tag_subjects
    subjects_before = np.cumsum((refs.role == Role.SUBJECT) & (refs.form <= Form.HE_OR_SHE))
    is_new_name = (refs.form[that] == Form.NAME) & (that != NONE)
    is_same_noun = nouns[this] == nouns[that]
    return [
        np.minimum(np.arange(that.shape[1]), FEATURE_RANGE - 1) + 0 * that,
        _scale((one - other) // 3),
        _scale(text.sentence[one] - text.sentence[other]),
        _scale(text.paragraph[one] - text.paragraph[other]),
        np.select(
            [
                tags[turn[this]] == other,
                turn[this] == turn[that],
                turn[this] - turn[that] == 1,
                turn[this] - turn[that] == 2,
            ],
            range(1, 5),
        ),
        is_same_noun
        * (
            1
            + (words[refs.first[this]] == words[refs.first[that]])
            + 2 * (words[one - 1] == words[other - 1])
        ),
        np.select(
            [
                (refs.first[this] <= other) | (refs.last[that] >= one),
                text.head[one] == other,
                (subject[this] == other) & (verb[this] == verb[that]),
                subject[this] == other,
                verb[this] == verb[that],
                text.head[verb[this]] == verb[that],
            ],
            range(1, 7),
        ),
        np.where(owner[this] == NONE, 0, 1 + (words[owner[this]] == words[owner[that]])),
        _scale(subjects_before[this - 1] - subjects_before[that]),
        np.minimum(np.cumsum(is_new_name, axis=1) - is_new_name, 4),
        (refs.role[this] == refs.role[that]) + 2 * (refs.gender[this] == refs.gender[that]),
    ]


def list_choices(text: Text, dialogue: Dialogue, refs: References) -> Choices:
    anaphors = np.flatnonzero((refs.form >= Form.DESCRIPTION) & (refs.form <= Form.THEY))
    is_spoken, nouns = dialogue.is_spoken[refs.head], text.codes("lemma")[refs.head]
    candidates = _candidates(refs, anaphors, is_spoken, nouns)
    pairs = _pairs(text, dialogue, refs, anaphors[:, None], candidates, nouns)
    return Choices(
        anaphors,
        candidates,
        np.stack(_traits(text, refs, is_spoken), axis=1, dtype=np.int32),
        np.stack(pairs, axis=2, dtype=np.int32),
    )


def rank_antecedents(choices: Choices, network: Network) -> Antecedents:
    chances = np.empty((len(choices.anaphors), choices.candidates.shape[1] + 1), np.float32)
    for start in range(0, len(chances), _ROWS_PER_BATCH):
        rows = slice(start, start + _ROWS_PER_BATCH)
        candidates = choices.candidates[rows]
        used, places = np.unique(candidates, return_inverse=True)
        chances[rows] = network.run(
            anaphors=choices.traits[choices.anaphors[rows]],
            references=choices.traits[used],
            candidates=np.where(candidates == NONE, NONE, places.reshape(candidates.shape)),
            pairs=choices.pairs[rows],
        )["chances"]
    return Antecedents(choices.anaphors, choices.candidates, chances)
