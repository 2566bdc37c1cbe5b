"""Capitalised words that are no name, or that merely stand before one."""

import numpy as np

from ingest.story.text import Flags, Positions, Text, shifted

_DAYS = "monday tuesday wednesday thursday friday saturday sunday yesterday".split()
_RARE = 2  # uses
_WELL_KNOWN = 10
_OPENING_PHRASE = "in at on to into from with of near by".split()


def is_also_in_lower_case(text: Text, places: Positions) -> Flags:
    spellings = text.tokens["text"]
    lowered = spellings.gather(places).str.to_lowercase()
    known = spellings.filter(text.has("text", lowered.unique())).unique()
    found: Flags = lowered.is_in(known.to_list()).to_numpy()
    return found


def trimmed_firsts(text: Text, firsts: Positions, lasts: Positions, is_title: Flags) -> Positions:
    """`On Friday Carrie left` and `At the Louvre Philip sat` name only Carrie and Philip."""
    words = text.codes("text")
    is_lone = firsts == lasts
    lone_uses, first_uses = (
        np.bincount(words[places], minlength=text.size)[words]
        for places in (lasts[is_lone], firsts[~is_lone])
    )
    is_preposition = text.is_one_of(_OPENING_PHRASE)
    follows_preposition = shifted(is_preposition, 1)
    follows_preposition |= shifted(is_preposition, 2) & shifted(text.is_one_of(["the"]), 1)
    # What follows a preposition is not the subject.
    is_two = follows_preposition[firsts] & text.has("dep", ["nsubj", "nsubjpass"])[lasts]

    # A capital shows nothing at the start of a sentence.
    is_common_word = is_also_in_lower_case(text, firsts) & ~shifted(text.is_word, 1)[firsts]
    is_common_word &= (lasts == firsts + 1) & (lone_uses[firsts] < _WELL_KNOWN)
    is_cut = (is_two | is_common_word) & (first_uses[firsts] <= _RARE) & ~is_title[firsts]
    is_cut &= (lone_uses[lasts] >= _WELL_KNOWN) & ~is_title[lasts - 1]
    is_dated = text.is_one_of(_DAYS)[firsts] & ~is_lone & shifted(text.is_word, -1)[firsts]
    is_dated &= text.has("dep", ["nsubj", "nsubjpass"])[lasts]
    return np.where(is_dated, firsts + 1, np.where(is_cut, lasts, firsts))
