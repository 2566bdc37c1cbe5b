"""A parse together with whom its words mean, and who says them."""

from collections.abc import Sequence

import numpy as np
import polars as pl

from ingest.language.speech_verbs import SPEECH_VERBS
from ingest.story.coreference.references import Role
from ingest.story.grammar.clauses import Clauses
from ingest.story.grammar.stance import Stance
from ingest.story.grammar.tree import Tree, only, picked
from ingest.story.scan import Scan
from ingest.story.speakers.attributions import Attribution, hearers_of, speakers_of
from ingest.story.text import NONE, Flags, Positions


class Reading:
    """Arrays are by token, as in `Tree`. Entities go by their place in the cast."""

    def __init__(
        self,
        scan: Scan,
        mentions: pl.DataFrame,
        attributions: Sequence[Attribution],
        ids: Sequence[str],
    ) -> None:
        self.scan, self.cast = scan, scan.cast
        self.tree = tree = Tree(scan.text, scan.dialogue.turn_at)
        self.turn_at = tree.turn_at
        self.clauses = Clauses(tree)
        self._ids = pl.Series(ids, dtype=pl.String)

        heads = mentions["head"].to_numpy()
        self.who: Positions = np.full(len(tree.own), NONE)
        self.who[heads] = mentions["entity"]
        self.chance = np.zeros(len(tree.own))
        self.chance[heads] = mentions["confidence"].fill_null(1.0)
        self.is_name: Flags = np.zeros(len(tree.own), bool)
        self.is_name[heads] = mentions["form"] == "name"
        self.names = mentions.filter(form="name")
        self.name_heads: Positions = self.names["head"].to_numpy()
        kinds = np.array([*(entity.kind for entity in self.cast.entities), ""])
        self.is_character: Flags = (kinds == "character")[self.who]
        self.is_place: Flags = (kinds == "place")[self.who]
        references = scan.references
        self.is_call: Flags = np.append(references.role == Role.VOCATIVE, False)[references.at]

        narrator = np.append(self.cast.narrator_of_chapter[scan.chapter_at], NONE)
        speakers, hearers = speakers_of(attributions), hearers_of(attributions)
        self.voice = np.where(self.turn_at == NONE, narrator, speakers[self.turn_at])
        self.hearer = hearers[self.turn_at]
        self.voice_chance = np.array([*(a.confidence or 0 for a in attributions), 1.0])[
            self.turn_at
        ]
        turns = scan.dialogue.turns
        tagged = {q.verb: number for number, turn in enumerate(turns) for q in turn.quotations}
        tagged_turn = np.full(len(tree.own), NONE)
        tagged_turn[list(tagged)] = list(tagged.values())
        tagged_turn[NONE] = NONE
        self.told = hearers[tagged_turn]  # for a speech tag's verb, whom the speech is to
        is_speech_tag = (tagged_turn != NONE) & tree.tag("VBD") & tree.lemma(SPEECH_VERBS)
        self.stance = Stance(self.clauses, is_speech_tag)

    def ids(self, entities: Positions) -> pl.Series:
        return picked(self._ids, entities)

    def words(self, tokens: Positions) -> pl.Series:
        """A name as it is written, and any other word as its lemma."""
        rows = only(self.is_name[tokens], np.searchsorted(self.name_heads, tokens))
        return picked(self.names["text"], rows).fill_null(self.tree.lemmas(tokens))

    def verbs(self, tokens: Positions) -> pl.Series:
        """With any particle: `give up`."""
        lemmas, particles = (self.tree.lemmas(t) for t in (tokens, self.clauses.particle[tokens]))
        return (lemmas + " " + particles).fill_null(lemmas)

    def places(self, tokens: Positions) -> dict[str, Positions]:
        """The columns that lead back to the text."""
        return {"token_no": tokens + 1, "sentence_no": self.scan.text.sentence[tokens] + 1}
