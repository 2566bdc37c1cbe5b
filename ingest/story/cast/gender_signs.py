"""What the words around each use of a name say of its bearer's gender."""

import numpy as np
from numpy.typing import NDArray

from ingest.story.speech.turns import Dialogue
from ingest.story.text import NONE, Flags, Positions, Text, next_true

HE = ("he", "him", "his", "himself")
SHE = ("she", "her", "hers", "herself")
_SCENE = 1500  # tokens either way
_LEAST_SHARE = 0.25
# How often each kind of pronoun means the subject before it, going by names with a title.
_REFLEXIVE, _POSSESSIVE, _NEXT_SUBJECT = 0.97, 0.85, 0.72
_NOUN_VOTES = 2.0
_WOMEN = "woman girl lady wife mother daughter sister aunt niece widow".split()
_MEN = "man boy gentleman husband father son brother uncle nephew fellow lad".split()

Votes = NDArray[np.float64]


def _share_of_she(is_she: Flags, is_he: Flags, places: Positions) -> NDArray[np.float64]:
    she, he = (
        np.searchsorted(found, places + _SCENE) - np.searchsorted(found, places - _SCENE)
        for found in (np.flatnonzero(is_she), np.flatnonzero(is_he))
    )
    share: NDArray[np.float64] = (she + 5) / (she + he + 10)
    return share.clip(_LEAST_SHARE, 1 - _LEAST_SHARE)


def _pronoun_votes(text: Text, dialogue: Dialogue, firsts: Positions, lasts: Positions) -> Votes:
    """From the next pronoun after a subject, if no one else comes first."""
    is_he, is_she = text.is_one_of(HE), text.is_one_of(SHE)
    is_person = is_he | is_she | (text.has("entity_kind", ["person"]) & text.has("pos", ["NOUN"]))
    is_person[firsts] = True
    # Narration goes on after the speech that it tags.
    following = np.where(
        dialogue.is_spoken[lasts],
        next_true(is_person, lasts + 1),
        next_true(is_person & ~dialogue.is_spoken, lasts + 1),
    ).clip(max=text.size - 1)
    is_subject = text.has("dep", ["nsubj", "nsubjpass"]) | dialogue.is_tag_subject
    is_main = text.has("dep", ["ROOT", "conj", "advcl"])[text.head[following]]
    distance = text.sentence[following] - text.sentence[lasts]
    # `Emma saw him` and `Emma saw that he` are about others; `Emma took her hat` seldom is.
    trust = np.select(
        [
            text.matches("self$")[following] & (distance == 0),
            text.has("dep", ["poss"])[following] & (distance <= 1),
            is_subject[following] & (distance <= 2) & (is_main | (distance > 0)),
        ],
        [_REFLEXIVE, _POSSESSIVE, _NEXT_SUBJECT],
    )
    trust *= is_subject[lasts] & (text.paragraph[following] == text.paragraph[lasts])
    trust *= dialogue.turn_at[following] == dialogue.turn_at[lasts]
    # A pronoun that means someone else is most often that of whoever the scene follows.
    share = _share_of_she(is_she, is_he, lasts)
    is_found = np.stack([is_she[following], is_he[following]])
    votes: Votes = is_found * np.log1p(trust / ((1 - trust) * np.stack([share, 1 - share])))
    return votes


def _noun_votes(text: Text, lasts: Positions) -> Votes:
    """From `Lou, her brother`, `her brother Lou` and `Lou was a tall man`."""
    is_apposed = text.has("dep", ["appos"])
    nouns = np.full(text.size + 1, NONE)
    predicates = np.flatnonzero(text.has("dep", ["attr"]))
    nouns[text.subject[text.head[predicates]]] = predicates
    beside = np.flatnonzero(
        is_apposed | (text.has("dep", ["compound"]) & text.has("pos", ["NOUN"]))
    )
    nouns[text.head[beside]] = beside
    found = np.where(is_apposed[lasts], text.head[lasts], nouns[lasts])
    is_found = (found != NONE) & text.has("pos", ["NOUN"])[found]
    is_word_for = [text.is_one_of(words)[found] for words in (_WOMEN, _MEN)]
    votes: Votes = _NOUN_VOTES * is_found * np.stack(is_word_for)
    return votes


def gender_votes(text: Text, dialogue: Dialogue, firsts: Positions, lasts: Positions) -> Votes:
    """For each use of a name, the log odds that it adds for female, and those for male."""
    return _pronoun_votes(text, dialogue, firsts, lasts) + _noun_votes(text, lasts)
