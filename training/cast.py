"""Fits the weights that decide whether a name joins a person, on PDNC's lists of aliases."""

import math
from collections import Counter, defaultdict
from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np
import polars as pl
from scipy.optimize import minimize
from scipy.special import logsumexp, softmax

from ingest.book import Book
from ingest.story.cast.casting import study_people
from ingest.story.cast.clustering import Gathering, weigh
from ingest.story.cast.evidence import Evidence
from ingest.story.cast.figures import find_figures
from ingest.story.cast.name_finding import find_names
from ingest.story.cast.names import Name, parse_name
from ingest.story.cast.person import Person
from ingest.story.cast.usage import Usage
from ingest.story.speech.finding import find_speech
from ingest.story.speech.turns import find_turns
from ingest.story.text import Text
from training.pdnc import Gold

# What naming custom suggests, adjusted on model-labelled lists of who is who in 28 other novels.
# PDNC's novels show too few of some cases to learn them from nothing.
PRIOR = {
    "same full name": 4.0,
    "same words": 2.0,
    "given name": 3.0,
    "pet name": 0.5,
    "surname": 1.5,
    "bridged": 1.5,
    "title": 0.5,
    "kin title": -3.0,
    "shared word": -2.0,
    "two halves": -3.0,
    "married name": -5.0,
    "byname": -5.5,
    "description": -4.0,
    "other surname": -2.5,
    "other given name": -4.0,
    "other husband": -4.5,
    "other standing": -5.5,
    "told apart by given name": -0.5,
    "drops a rank": -3.0,
    "rival in the family": -1.5,
    "rival for the given name": -1.5,
    "perhaps the mother": -2.0,
    "a woman by bare surname": -3.5,
    "apposed": 1.5,
    "gender unknown": -0.5,
    "size": 1.0,
    "both narrated": -1.0,
    "succession": 4.0,
    "has a husband": 5.0,
    "contested": -1.0,
    "perhaps an elder": -2.0,
    "passing name": -3.5,
    "a parent": 2.0,
    "a man's other surname": -3.0,
    "often in full": 0.5,
    "keeps his company": 1.0,
    "has parents": -1.5,
    "still a miss": -2.0,
    "no man of the name": 0.5,
    "stranger": -3.0,
    "a master": -2.0,
    "bridged by a pet name": -1.0,
    "other gender": -2.5,
    "two narrated titles": -4.5,
    "two pet names": -2.5,
    "junior line": -3.5,
    "parent and child": -2.0,
    "near, alike": 2.0,
    "sentence, alike": -2.0,
    "talk, alike": -2.5,
    "company, alike": 2.0,
    "answer share, alike": 3.5,
    "answers, alike": 1.0,
    "alternation, alike": 0.5,
    "near, unlike": 3.0,
    "sentence, unlike": -2.5,
    "talk, unlike": -3.0,
    "company, unlike": 2.5,
    "answer share, unlike": 5.0,
    "answers, unlike": 2.0,
    "alternation, unlike": 2.5,
}
_PULL_TO_PRIOR = 10.0
_WOULD_BE_LISTED = 8  # mentions
_PURE = 0.75


@dataclass
class Choice:
    options: list[Evidence]  # the first is empty, for a new person
    is_right: list[bool]
    weight: float


def list_choices(book: Book, tokens: pl.DataFrame, gold: Gold) -> list[Choice]:
    """Gathers the names as PDNC does where it knows them, and notes each decision."""
    text = Text(book, tokens)
    dialogue = find_turns(text, book, find_speech(book))
    names = find_names(text, dialogue.is_tag_subject).drop_nulls("kind")
    figures = find_figures(text, dialogue, names)
    gathering = Gathering(study_people(text, dialogue, names, figures))

    # The lists of aliases are incomplete, but who speaks under a name shows whose it is.
    written_at = dict(pl.concat([names.drop("kind"), figures]).select("last", "written").rows())
    speaking = defaultdict[Name, Counter[str]](Counter)
    for turn, label in zip(dialogue.turns, gold.labels(book, dialogue.turns), strict=True):
        if label and turn.tagged and turn.tagged.subject in written_at:
            speaking[parse_name(written_at[turn.tagged.subject])][label.speaker] += 1

    def bearer(usages: Sequence[Usage]) -> str | None:
        for usage in usages:
            for who, count in speaking[usage.name].most_common(1):
                if count >= 2 and count >= _PURE * speaking[usage.name].total():
                    return who
            if listed := next(filter(None, map(gold.bearer, usage.spellings)), None):
                return listed
        return None

    choices = []
    for usage in gathering.unplaced():
        options, who = gathering.candidates(Person().add(usage)), bearer([usage])
        if not who:
            # An unlisted name is seldom a listed speaker's, if it is common or unlike theirs.
            unlike = [
                e
                for p, e in options.items()
                if bearer(p.usages) and ("near, unlike" in e or usage.count >= _WOULD_BE_LISTED)
            ]
            choices.append(
                Choice([{}, *unlike], [True, *[False] * len(unlike)], math.log1p(usage.count) / 2)
            )
            gathering.place(usage, gathering.best(Person().add(usage), PRIOR) or Person())
            continue
        options = {
            p: found
            for p, found in options.items()
            if bearer(p.usages) or p.count >= _WOULD_BE_LISTED
        }
        right = [person for person in options if bearer(person.usages) == who]
        is_right = [not right, *(person in right for person in options)]
        choices.append(Choice([{}, *options.values()], is_right, math.log1p(usage.count)))
        gathering.place(usage, max(right, key=lambda p: weigh(options[p], PRIOR), default=Person()))
    return choices


def fit_weights(choices: Sequence[Choice]) -> dict[str, float]:
    prior = np.array(list(PRIOR.values()))
    tables = [
        (
            np.array([[o.get(name, 0.0) for name in PRIOR] for o in c.options]),
            np.array(c.is_right),
            c.weight,
        )
        for c in choices
        if len(c.options) > 1
    ]

    def loss(weights: np.ndarray) -> tuple[float, np.ndarray]:
        value, slope = (
            _PULL_TO_PRIOR * ((weights - prior) ** 2).sum(),
            2 * _PULL_TO_PRIOR * (weights - prior),
        )
        for table, is_right, weight in tables:
            scores = table @ weights
            value += weight * (logsumexp(scores) - logsumexp(scores[is_right]))
            slope += weight * (
                softmax(scores) @ table - softmax(scores[is_right]) @ table[is_right]
            )
        return value, slope

    same_sign = [(0, None) if weight > 0 else (None, 0) for weight in prior]
    fitted = minimize(loss, prior, jac=True, bounds=same_sign).x
    return dict(zip(PRIOR, fitted.round(3).tolist(), strict=True))
