"""Speech tags: the `said Emma` after a quotation, or the `Emma said,` before it."""

from dataclasses import dataclass

import numpy as np

from ingest.language.speech_verbs import SPEECH_VERBS
from ingest.story.text import NONE, Flags, Positions, Text, last_true, next_true, shifted

PLAIN_TAG_WORDS = 3  # from the verb to the subject, in a tag that can hardly be misread
_FURTHEST_SUBJECT = 9
_FURTHEST_VERB = 30


@dataclass(frozen=True)
class Tags:
    """For each quotation, positions of tokens, or NONE."""

    verb: Positions
    subject: Positions


def _speaker_of(text: Text, subjects: Positions, verbs: Positions) -> Positions:
    """The subject if it is a person, else its owner (`was Emma's reply`), else NONE."""
    is_person = text.has("entity_kind", ["person"]) | text.has("pos", ["PROPN"])
    is_person |= text.is_one_of(["he", "she", "i", "they", "we", "you"])
    owners = text.possessor.copy()
    objects = np.flatnonzero(text.has("dep", ["pobj"]) & text.is_one_of(["of", "from"])[text.head])
    owners[text.head[text.head[objects]]] = objects
    owners = np.where(
        (owners[subjects] != NONE) & is_person[owners[subjects]], owners[subjects], NONE
    )
    # Animals and things speak too.
    is_speaking = (
        text.has("lemma", SPEECH_VERBS)[verbs]
        & text.has("pos", ["NOUN", "NUM", "ADJ", "PRON"])[subjects]
    )
    is_speaking &= ~text.has("lemma", ["voice", "tone", "word"])[subjects] | (owners == NONE)
    is_speaker = is_person[subjects] | (is_speaking & ~text.is_one_of(["which", "that"])[subjects])
    return np.where(subjects == NONE, NONE, np.where(is_speaker, subjects, owners))


def tags_after(text: Text, lasts: Positions, limits: Positions) -> Tags:
    """Tags that follow in the same sentence, and end before each limit.

    Word order finds the subject: parsers often take that of `said Emma` for an object.
    """
    is_verb = text.has("tag", ["VBD", "VBZ", "VBP", "VB", "VBN"]) & text.has("pos", ["VERB"])
    is_copula = text.has("lemma", ["be"]) & ~text.has("dep", ["aux", "auxpass"])
    is_nominal = text.has("pos", ["NOUN", "PROPN", "PRON", "NUM"]) | text.has("dep", ["nsubj"])
    is_nominal &= ~text.has("dep", ["compound", "poss", "pobj", "nmod", "nummod", "amod", "det"])
    is_nominal &= ~(
        text.has("dep", ["dobj", "dative"]) & text.is_one_of(["him", "her", "me", "it"])
    )
    is_proper = text.has("pos", ["PROPN"])
    is_nominal |= (
        is_proper
        & ~shifted(is_proper | text.has("tag", ["POS"]), -1)
        & text.has("dep", ["compound"])
        & shifted(text.has("lemma", SPEECH_VERBS), 1)
    )
    is_nominal &= ~shifted(text.has("text", ["-"]), -1)
    verbs = next_true(is_verb | is_copula, lasts + 1)
    subjects = next_true(is_nominal & text.is_word, lasts + 1)
    # `he heard Emma say`
    heard = next_true(text.has("lemma", SPEECH_VERBS) & (text.subject != NONE), lasts + 1).clip(
        max=text.size - 1
    )
    is_heard = (
        text.has("lemma", ["hear", "overhear"])[verbs.clip(max=text.size - 1)]
        & (heard - verbs < 6)
        & (heard > verbs)
    )
    verbs, subjects = (
        np.where(is_heard, heard, verbs),
        np.where(is_heard, text.subject[heard], subjects),
    )
    first_words = next_true(text.is_word, lasts + 1)
    is_found = (np.maximum(verbs, subjects) < limits) & (verbs - lasts <= _FURTHEST_VERB)
    verbs, subjects, first_words = (
        np.minimum(p, text.size - 1) for p in (verbs, subjects, first_words)
    )
    is_found &= (subjects - lasts <= _FURTHEST_SUBJECT) & (
        text.sentence[verbs] == text.sentence[lasts]
    )
    # `"Yes," and she left` tags nothing, but `"Yes," she smiled` does.
    is_joined = text.has("pos", ["CCONJ", "SCONJ", "ADP"])[first_words]
    is_found &= text.has("lemma", SPEECH_VERBS)[verbs] | ~is_joined
    speakers = _speaker_of(text, subjects, verbs)
    is_found &= (speakers != NONE) & (~is_copula[verbs] | (speakers != subjects))
    return Tags(np.where(is_found, verbs, NONE), np.where(is_found, speakers, NONE))


def tags_before(text: Text, firsts: Positions, limits: Positions, is_quoted: Flags) -> Tags:
    """Tags that lead into a quotation, after each limit: also from the paragraph before."""
    last_words = np.where(firsts > 0, last_true(text.is_word, firsts - 1), NONE)
    stops = np.concatenate([[0], np.cumsum(text.matches(r"^[.?!]$"))])
    leads_in = (last_words > limits) & (stops[firsts] == stops[last_words + 1])
    is_main = text.has("dep", ["ROOT", "conj"]) | ~is_quoted & is_quoted[text.head]
    is_main &= text.has("pos", ["VERB", "AUX"])
    is_speaking = text.has("lemma", SPEECH_VERBS) & text.has("pos", ["VERB"])
    verbs = last_true(is_speaking, last_words)

    def is_near(positions: Positions) -> Flags:
        is_in_sentence = text.sentence[positions] == text.sentence[last_words]
        return leads_in & (positions > limits) & is_in_sentence

    is_direct = is_near(verbs) & (last_words - verbs <= _FURTHEST_VERB)
    verbs = np.where(is_direct, verbs, last_true(is_main, last_words))
    # Where the parse has lost the verb's subject, the last person to be one will do.
    latest = last_true(text.has("dep", ["nsubj"]) & text.has("entity_kind", ["person"]), verbs)
    is_lost = (text.subject[verbs] == NONE) | is_quoted[text.subject[verbs]]
    subjects = np.where(is_lost, np.where(is_near(latest), latest, NONE), text.subject[verbs])
    subjects = np.where(is_near(verbs), subjects, NONE)
    # `Emma, who said:`
    is_relative = (subjects != NONE) & text.is_one_of(["who"])[subjects]
    subjects = np.where(is_relative, text.head[text.head[subjects]], subjects)
    # `when thus accosted by Emma,`
    is_agent = text.is_one_of(["by"])[text.head[last_words]] & text.has("dep", ["pobj"])[last_words]
    is_agent &= leads_in & text.has("dep", ["agent"])[text.head[last_words]]
    verbs = np.where(is_agent, text.head[text.head[last_words]], verbs)
    subjects = _speaker_of(text, np.where(is_agent, last_words, subjects), verbs)
    is_found = (subjects != NONE) & ~is_quoted[subjects]
    return Tags(np.where(is_found, verbs, NONE), np.where(is_found, subjects, NONE))
