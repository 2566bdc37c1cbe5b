"""Each speaker's words, counted in two ways: for what they talk of, and for how they talk."""

import polars as pl

from analysis.lexicon.growth import dictionary_words
from analysis.results import columns, conformed
from analysis.speech.spoken import Speech

SPEAKER_WORD_COLUMNS = columns("work_id speaker_id view word", whole="word_count")
_CONTENT = ["NOUN", "VERB", "ADJ"]
_FUNCTION = ["ADP", "AUX", "CCONJ", "DET", "INTJ", "PART", "PRON", "SCONJ"]
# These say whom the talk is about, which is topic.
_THIRD_PERSON = "he him his himself she her hers herself".split()


def _whole_words(tokens: pl.DataFrame) -> pl.DataFrame:
    """The tokenizer cuts `ain't` and `'tis` in two, and may take the mark off `'ere`."""
    text, word = pl.col("text"), pl.col("word")
    is_glued = ~pl.col("has_space_after").shift(fill_value=True)
    is_mark = text.is_in(["'", "’", "‘"]) & ~pl.col("pos").is_in(["PUNCT"]).fill_null(True)
    is_piece = (pl.col("is_word") | is_mark) & pl.col("tag").ne_missing("POS")
    pieces = tokens.with_columns(
        word=word.fill_null("'"),
        is_piece=is_piece,
        goes_on=is_glued & is_piece & is_piece.shift(fill_value=False),
    )
    # No word has more than three pieces, as `I'd've` has.
    second = pl.when(pl.col("goes_on").shift(-1)).then(word.shift(-1))
    third = pl.when(pl.col("goes_on").shift(-1) & pl.col("goes_on").shift(-2)).then(word.shift(-2))
    whole = pieces.with_columns(word=pl.concat_str(word, second, third, ignore_nulls=True))
    return whole.filter("is_piece", ~pl.col("goes_on"), ~pl.col("is_name"))


def speaker_words(work_id: str, speech: Speech, is_trusted: pl.Expr) -> pl.DataFrame:
    """Topic is the lemmas of nouns, verbs and adjectives. Style is function words, contractions,
    and spellings that no dictionary has, as written. Names are in neither. The view `all` has
    one row, for all their words."""
    speakers = speech.utterances.select(pl.when(is_trusted).then("speaker_id")).to_series()
    tokens = speech.tokens.with_columns(speaker_id=speakers.gather(speech.row)).drop_nulls(
        "speaker_id"
    )
    word, pos = pl.col("word"), pl.col("pos")
    lemma = pl.coalesce(pl.col("lemma").str.to_lowercase(), word)
    is_content = pos.is_in(_CONTENT).fill_null(True) & ~word.str.contains("'")
    topic = tokens.filter("is_word", ~pl.col("is_name"), is_content).select(
        "speaker_id", word=lemma
    )
    is_respelt = ~lemma.is_in(dictionary_words().implode()) & (pl.col("text") == word)
    is_style = pos.is_in(_FUNCTION).fill_null(True) | word.str.contains("'") | is_respelt
    style = _whole_words(tokens).filter(
        is_style, word.str.contains(r"\p{L}"), ~word.is_in(_THIRD_PERSON)
    )
    counts = [
        words.group_by("speaker_id", "word").agg(word_count=pl.len(), view=pl.lit(view))
        for view, words in (("topic", topic), ("style", style))
    ]
    spoken = tokens.group_by("speaker_id").agg(
        word=pl.lit(""), word_count=pl.sum("is_word"), view=pl.lit("all")
    )
    rows = (
        pl.concat([*counts, spoken])
        .sort("speaker_id", "view", "word")
        .with_columns(work_id=pl.lit(work_id))
    )
    return conformed(rows, SPEAKER_WORD_COLUMNS)
