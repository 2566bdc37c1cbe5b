"""Lemmas by spaCy's rules, worked out once for each distinct form and tag."""

from collections.abc import Mapping
from typing import Any

import polars as pl
from spacy.lookups import Lookups
from spacy.pipeline import Lemmatizer as SpacyLemmatizer
from spacy.tokens import Doc
from spacy.vocab import Vocab

from ingest.language.features import plain_marks

LEMMA_TABLES = ("lemma_rules", "lemma_exc", "lemma_index")
INFLECTED_TAGS = ["NNS", "VBD", "VBG", "VBN", "VBZ", "JJR", "JJS", "RBR", "RBS"]
_KEY = ["text", "tag", "pos"]

# The teacher leaves these as they are, or knows them only with a straight apostrophe.
_AUXILIARIES = {"'ve": "have", "'re": "be", "'m": "be", "'ll": "will", "sha": "shall"}


class Lemmatizer:
    def __init__(self, tables: Mapping[str, Any]) -> None:
        self._vocab = Vocab()
        self._rules = SpacyLemmatizer(self._vocab, None, mode="rule")
        self._rules.lookups = Lookups()
        for name in LEMMA_TABLES:
            by_part = tables[name]
            if name == "lemma_index":
                by_part = {part: set(words) for part, words in by_part.items()}
            self._rules.lookups.add_table(name, by_part)
        self._irregular = pl.DataFrame(
            tables["irregular"], schema=dict.fromkeys([*_KEY, "irregular"], pl.String), orient="row"
        )

    def candidates(self, forms: pl.DataFrame) -> list[list[str]]:
        """For each row of lower-case text and pos, the lemmas that the rules allow, best first."""
        parts = forms["pos"].replace("AUX", "VERB").to_list()
        doc = Doc(self._vocab, words=forms["text"].to_list(), pos=parts)
        return [self._rules.rule_lemmatize(token) for token in doc]

    def lemmatize(self, tokens: pl.DataFrame) -> pl.Series:
        """The lemma of each row of text, tag and pos. Only names and "I" keep their capitals."""
        text, tag = pl.col("text"), pl.col("tag")
        distinct = tokens.select(_KEY).unique()
        lower = plain_marks(text).str.to_lowercase()
        with_g = pl.when(tag == "VBG").then(lower.str.replace("in'?$", "ing")).otherwise(lower)
        forms = distinct.with_columns(text=with_g, written=text)
        inflected = forms.filter(tag.is_in(INFLECTED_TAGS)).select(_KEY).unique()
        by_rule = [lemmas[0] for lemmas in self.candidates(inflected)]
        inflected = inflected.with_columns(by_rule=pl.Series(by_rule, dtype=pl.String))
        lemma = (
            pl.when(pl.col("pos") == "PROPN")
            .then(plain_marks(pl.col("written")))
            .when(text == "i", tag == "PRP")
            .then(pl.lit("I"))
            .when(text == "'t", tag == "PRP")
            .then(pl.lit("it"))
            .when(text == "'d", tag.is_in(["MD", "VBD"]))
            .then(tag.replace({"MD": "would", "VBD": "have"}))
            .when(text.is_in(list(_AUXILIARIES)))
            .then(text.replace(_AUXILIARIES))
            .otherwise(pl.coalesce("irregular", "by_rule", "text"))
        )
        lemmas = (
            forms.join(inflected, on=_KEY, how="left")
            .join(self._irregular, on=_KEY, how="left")
            .select(pl.col("written").alias("text"), "tag", "pos", lemma=lemma)
        )
        return tokens.select(_KEY).join(lemmas, on=_KEY, maintain_order="left")["lemma"]
