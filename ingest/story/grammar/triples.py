"""Subject, verb and object as rows, and the events among them with their time and place."""

import numpy as np
import polars as pl

from ingest.story.grammar.reading import Reading
from ingest.story.grammar.stance import MODALITY_NAMES, Modality, set_aside
from ingest.story.grammar.tree import Tree, either, only, picked
from ingest.story.text import NONE, Positions

_TIMES = """morning afternoon evening night midnight noon day week month year hour minute moment
    dawn daybreak sunrise sunset dusk twilight o'clock o’clock spring summer autumn winter fortnight
    breakfast dinner supper luncheon lunch tea morrow yesterday today tomorrow tonight christmas
    easter michaelmas midsummer monday tuesday wednesday thursday friday saturday sunday january
    february march april may june july august september october november december"""
_TIME_WORDS = frozenset(f"{word}{end}" for word in _TIMES.split() for end in ("", "s"))
_WHEN = "at on in before after during till until by about towards toward since for within"
_WHERE = """at in into to towards toward from near through across on upon along by under behind
    outside inside within over down up round around beside for"""


def _participants(reading: Reading, triggers: Positions, *roles: Positions) -> list[Positions]:
    """A row for each way of choosing one member of each role's list."""
    columns = [triggers]
    for role in roles:
        rows, members = reading.tree.with_conjuncts(role[columns[0]])
        columns = [*(column[rows] for column in columns), members]
    return columns


def _circumstance(tree: Tree, heads: Positions, triggers: Positions) -> pl.Series:
    """The phrase as written, with its preposition."""
    found = heads[triggers]
    known = np.unique(found[found != NONE])
    firsts = np.where(tree.dep("pobj")[known], tree.parent[known], tree.phrase_start[known])
    phrases = tree.text.written(np.minimum(firsts, known), known)
    return picked(phrases, only(found != NONE, np.searchsorted(known, found)))


def _times(reading: Reading) -> Positions:
    tree = reading.tree
    is_year = np.append(tree.text.matches(r"^(?:1\d|20)\d\d$"), False)
    is_time = (tree.word(_TIME_WORDS) | is_year) & ~reading.is_name
    # `two days later`, `a week ago`
    is_offset = tree.word("ago later afterwards before after earlier") & tree.has_child(is_time)
    times = either(
        tree.child((is_time & tree.dep("npadvmod advmod")) | (is_offset & tree.dep("advmod"))),
        tree.object_of(_WHEN, if_it_is=is_time),
    )
    return either(times, only(tree.dep("conj"), times[tree.lead]))


def _places(reading: Reading) -> Positions:
    tree = reading.tree
    is_place = tree.kind("building settlement landscape") & ~tree.pos("ADV PRON")
    is_reached = tree.lemma("reach enter leave quit visit cross approach")[tree.parent]
    return either(
        tree.object_of(_WHERE, if_it_is=reading.is_place),
        tree.object_of(_WHERE, if_it_is=is_place & ~reading.is_character),
        tree.child(tree.dep("dobj") & is_reached & (is_place | reading.is_place)),
    )


def _rows(
    reading: Reading, triggers: Positions, subject: Positions, objects: Positions
) -> tuple[Positions, pl.DataFrame]:
    clauses, stance = reading.clauses, reading.stance
    verbs, subjects, things, recipients = _participants(
        reading, triggers, subject, objects, clauses.recipient
    )
    is_set_aside = set_aside(reading.tree)
    is_command = (stance.modality[verbs] == Modality.COMMAND) & (subjects == NONE)
    return verbs, pl.DataFrame(
        {
            **reading.places(verbs),
            "subject": reading.words(subjects),
            "verb": reading.verbs(verbs),
            "preposition": reading.tree.lemmas(only(things != NONE, clauses.preposition[verbs])),
            "object": reading.words(things),
            "recipient": reading.words(recipients),
            "subject_id": reading.ids(
                np.where(is_command, reading.hearer[verbs], reading.who[subjects])
            ),
            "object_id": reading.ids(reading.who[things]),
            "recipient_id": reading.ids(
                either(reading.who[recipients], only(things == NONE, reading.told[verbs]))
            ),
            "is_negated": stance.is_negated[verbs] | is_set_aside[subjects] | is_set_aside[things],
            "modality": pl.Series(MODALITY_NAMES).gather(stance.modality[verbs]),
            "is_passive": clauses.is_passive[verbs],
        }
    )


def triple_tables(reading: Reading) -> dict[str, pl.DataFrame]:
    tree, clauses = reading.tree, reading.clauses
    is_real = np.append(tree.text.tokens["is_event"].fill_null(False).to_numpy(), False)
    # `his arrival`, `the death of her father`
    is_noun = is_real & tree.pos("NOUN")
    owner = either(tree.object_of("by"), tree.child(tree.dep("poss")))
    of = tree.object_of("of")
    subject = np.where(is_noun, either(owner, of), clauses.subject)
    objects = np.where(is_noun, only(owner != NONE, of), clauses.object)
    is_triple = (clauses.subject != NONE) | (clauses.object != NONE)
    is_triple = clauses.is_verb & (is_triple | (reading.stance.modality == Modality.COMMAND))
    triggers, rows = _rows(reading, np.flatnonzero(is_triple | is_real), subject, objects)

    has_entity = rows["subject_id"].is_not_null() | rows["object_id"].is_not_null()
    is_state = tree.lemma("be have seem appear") | (clauses.complement != NONE)
    is_event = is_real[triggers] | (has_entity.to_numpy() & ~is_state[triggers])
    happenings, places = triggers[is_event], _places(reading)
    events = rows.filter(is_event).with_columns(
        event=pl.col("verb"),
        time=_circumstance(tree, _times(reading), happenings),
        place=_circumstance(tree, places, happenings),
        place_id=reading.ids(only(reading.is_place, reading.who)[places[happenings]]),
        is_real=pl.Series(is_real[happenings])
        & ~pl.col("is_negated")
        & pl.col("modality").is_in(["asserted", "reported"]),
    )
    return {
        "triples": rows.filter(is_triple[triggers]).with_row_index("triple_no", offset=1),
        "events": events.with_row_index("event_no", offset=1),
    }
