"""The shipped lemma tables."""

from collections import Counter
from typing import Any

import polars as pl
from spacy.lookups import load_lookups

from ingest.language.features import plain_marks
from ingest.language.lemmas import INFLECTED_TAGS, LEMMA_TABLES, Lemmatizer
from training.silver_rows import silver_tokens


def _mended(usual: pl.DataFrame, rules: Lemmatizer) -> pl.DataFrame:
    """The teacher's rules know no frequencies, and give "singe" for "singing"."""
    base_forms = usual.filter(~pl.col("tag").is_in(INFLECTED_TAGS))
    uses = Counter[tuple[str, str]]()
    for text, pos, count in base_forms.select("text", "pos", "len").rows():
        uses[text, pos] += count
    lemmas = []
    for (text, tag, pos, lemma, count), others in zip(
        usual.rows(), rules.candidates(usual), strict=True
    ):
        best = max(others, key=lambda other: uses[other, pos])
        if tag in INFLECTED_TAGS and not uses[lemma, pos]:
            # "clothes" and "elder" have no base form in use.
            is_whole = pos in ("NOUN", "ADJ") and count >= 50
            lemma = best if uses[best, pos] else text if is_whole else lemma
        lemmas.append(lemma)
    return usual.with_columns(lemma=pl.Series(lemmas))


def lemma_tables(silver: pl.DataFrame) -> dict[str, Any]:
    """spaCy's rules, and the forms for which the teacher knows better ("was", "me", "n't")."""
    lookups = load_lookups("en", list(LEMMA_TABLES))
    parts = ("noun", "verb", "adj", "adv")
    tables: dict[str, Any] = {
        name: {part: lookups.get_table(name)[part] for part in parts} for name in LEMMA_TABLES
    }
    usual = (
        silver_tokens(silver.filter(split="train"))
        .filter(~pl.col("pos").is_in(["PROPN", "PUNCT"]))
        .group_by(
            plain_marks(pl.col("text")).str.to_lowercase(),
            "tag",
            "pos",
            plain_marks(pl.col("lemma")),
        )
        .len()
        .sort("len", "text", "tag", "pos", "lemma", descending=True)
        .unique(["text", "tag", "pos"], keep="first", maintain_order=True)
        .filter(pl.col("len") >= 5)
    )
    rules = Lemmatizer(tables | {"irregular": []})
    usual, by_rule = _mended(usual, rules), rules.lemmatize(usual)
    lemma = pl.col("lemma").str.to_lowercase()
    irregular = usual.filter(
        lemma != by_rule.str.to_lowercase(),
        # The teacher leaves auxiliaries and dialect as they are.
        (lemma != pl.col("text")) | pl.col("pos").is_in(["NOUN", "ADJ"]),
        lemma != "'",
    )
    return tables | {"irregular": irregular.drop("len").rows()}
