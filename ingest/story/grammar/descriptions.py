"""The words that are tied to entities as rows, each with who says it and how."""

import numpy as np
import polars as pl

from ingest.story.grammar.compounds import compound_words, word_starts
from ingest.story.grammar.degree import degrees
from ingest.story.grammar.reading import Reading
from ingest.story.grammar.stance import MODALITY_NAMES, THINKING, Modality, set_aside
from ingest.story.grammar.ties import Describer, Ties
from ingest.story.grammar.tree import either, only
from ingest.story.text import NONE, Positions

_KNOWING = f"{THINKING} know feel say tell see perceive declare"
# These show the speaker's fondness, and say nothing of what someone is like.
_ENDEARMENTS = "dear dearest darling beloved poor"
_ADDRESSEE_CHANCE = 0.8


def _thinkers(reading: Reading, clauses: Positions, tokens: Positions) -> Positions:
    """`Anne thought him proud`, `Anne knew that he was proud`"""
    tree = reading.tree
    above = tree.parent[tree.lead[clauses]]
    is_thought = tree.dep("ccomp xcomp")[tree.lead[clauses]] & tree.lemma(_KNOWING)[above]
    is_opinion = tree.lemma(THINKING)[clauses] & (tokens != clauses)
    is_opinion &= tree.dep("oprd ccomp amod")[tree.lead[tokens]]
    thinkers = reading.clauses.subject[either(only(is_opinion, clauses), only(is_thought, above))]
    return only(reading.is_character[thinkers], reading.who[thinkers])


def _tied_rows(reading: Reading, role: str, ties: Ties) -> pl.DataFrame:
    """A row for the holder of each word, and one for whom it is aimed at."""
    tree, is_action = reading.tree, role == "action"
    found = np.flatnonzero((ties.holder != NONE) | ((ties.target != NONE) & is_action))
    places, holders = tree.with_conjuncts(ties.holder[found])
    # A verb speaks of its whole list of subjects, an adjective only of its noun.
    is_kept = (holders == ties.holder[found[places]]) | (ties.clause[found[places]] != NONE)
    found, holders = found[places[is_kept]], holders[is_kept]
    places, targets = tree.with_conjuncts(ties.target[found])
    found, holders = found[places], holders[places]
    holder, is_named = reading.who[holders], reading.who[targets] != NONE
    addressee = only(
        np.full(len(found), role in ("action", "manner")), reading.told[ties.clause[found]]
    )
    target = either(reading.who[targets], addressee)
    target = only(target != holder, target)
    is_set_aside = set_aside(tree)
    is_direct = reading.clauses.preposition[found] == NONE
    rows = {
        "token": np.tile(found, 2),
        "clause": np.tile(ties.clause[found], 2),
        "role": pl.Series([role, "target", "undergoing"]).gather(
            np.append(np.zeros(len(found), int), 1 + (is_named & is_action & is_direct))
        ),
        "is_set_aside": is_set_aside[np.append(holders, targets)],
        "entity": np.append(holder, target),
        "other": np.append(target, holder),
        "confidence": np.append(
            reading.chance[holders], np.where(is_named, reading.chance[targets], _ADDRESSEE_CHANCE)
        ),
    }
    return pl.DataFrame(rows).filter(pl.col("entity") != NONE)


def _exact_roles(describer: Describer, tokens: Positions) -> pl.Expr:
    tree, is_call, role = describer.tree, describer.reading.is_call, pl.col("role")
    is_address = is_call | (
        describer.is_modifier & (is_call[describer.governor] | tree.word(_ENDEARMENTS))
    )
    return (
        pl.when((role == "possession") & pl.Series(describer.is_person[tokens]))
        .then(pl.lit("connection"))
        .when((role == "attribute") & pl.Series(is_address[tokens]))
        .then(pl.lit("address"))
        # `a much respected man`
        .when((role == "attribute") & pl.Series(tree.tag("VBN")[tokens]))
        .then(pl.lit("undergoing"))
        .otherwise(role)
    )


def description_table(reading: Reading) -> pl.DataFrame:
    describer, tree = Describer(reading), reading.tree
    rows = pl.concat(
        _tied_rows(reading, role, ties)
        for role, ties in (
            ("attribute", describer.attributes),
            ("attribute", describer.qualities_had),
            ("possession", describer.possessions),
            ("manner", describer.manners),
            ("action", describer.actions),
        )
    )
    rows = (
        rows.with_columns(role=_exact_roles(describer, rows["token"].to_numpy()))
        # The halves of `ill-natured` are one word.
        .with_columns(start=word_starts(tree, rows["token"].to_numpy()))
        .sort("start", -pl.col("token"), maintain_order=True)
        .unique(["start", "entity", "role"], keep="first", maintain_order=True)
    )
    tokens, clauses, entities, others = (
        rows[c].to_numpy() for c in ("token", "clause", "entity", "other")
    )
    degree, is_utmost = degrees(tree)
    thinkers = _thinkers(reading, clauses, tokens)
    is_denied = describer.is_denied[tokens] | reading.stance.is_negated[clauses]
    modality = np.where(clauses == NONE, Modality.ASSERTED, reading.stance.modality[clauses])
    is_spoken = reading.turn_at[tokens] != NONE
    is_hearsay = (modality == Modality.REPORTED) & ~is_spoken
    voices = np.select([thinkers != NONE, is_hearsay, is_spoken], [3, 2, 1])
    return rows.select(
        "role",
        pl.col("confidence").round(2),
        **reading.places(tokens),
        entity_id=reading.ids(entities),
        word=compound_words(tree, tokens).fill_null(reading.verbs(tokens)),
        pos=tree.text.tokens["pos"].gather(tokens),
        other_entity_id=reading.ids(others),
        judge_id=reading.ids(either(thinkers, only(~is_hearsay, reading.voice[tokens]))),
        voice=pl.Series(["narration", "speech", "hearsay", "thought"]).gather(voices),
        is_negated=pl.col("is_set_aside") | pl.Series(is_denied & ~is_utmost[tokens]),
        modality=pl.Series(MODALITY_NAMES).gather(modality),
        degree=degree[tokens],
    )
