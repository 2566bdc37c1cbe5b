"""A work's sentences as rows, each with its valence."""

import polars as pl

from ingest.book import Book
from ingest.language.valence import sentence_valence


def _valences(tokens: pl.DataFrame, mentions: pl.DataFrame) -> pl.Series:
    """The tagger may take Hope or Joy for a common noun where the cast knows better."""
    names = mentions.filter(form="name")["token_no"].cast(pl.Int32)
    pos = pl.when(pl.col("token_no").is_in(names.implode())).then(pl.lit("PROPN")).otherwise("pos")
    return pl.Series(sentence_valence(tokens.with_columns(pos=pos)))


def sentence_table(book: Book, tokens: pl.DataFrame, mentions: pl.DataFrame) -> pl.DataFrame:
    sentences = tokens.group_by("sentence_no", maintain_order=True).agg(
        pl.first("paragraph_no", "start_char"),
        pl.col("utterance_no").first(ignore_nulls=True),
        end_char=pl.last("start_char") + pl.last("text").str.len_chars(),
        first_token_no=pl.first("token_no"),
        last_token_no=pl.last("token_no"),
        word_count=pl.sum("is_word"),
    )
    paragraphs = [book.paragraphs[no - 1] for no in sentences["paragraph_no"].to_list()]
    spans = zip(paragraphs, sentences["start_char"], sentences["end_char"], strict=True)
    return sentences.with_columns(
        text=pl.Series([paragraph.text[start:end] for paragraph, start, end in spans]),
        chapter_no=pl.Series([paragraph.chapter_no for paragraph in paragraphs]),
        valence=None if tokens["lemma"].has_nulls() else _valences(tokens, mentions),
    )
