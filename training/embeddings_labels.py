"""Asks a sentence encoder for the vectors that the table of words is fitted to.

    python -m training.embeddings_labels DATA NOVEL... --cache CACHE --teacher NAME --out LABELS

DATA holds novels/ with its two tables of metadata. Nothing by Doyle is read, since his stories
are the benchmark. Personal names are hidden from the teacher, whose vectors they would dominate.
"""

import argparse
import zlib
from pathlib import Path

import numpy as np
import polars as pl

from analysis.embeddings import load_encoder
from analysis.embeddings.word_table import terms
from ingest.story.cast.titles import NOT_CHARACTERS, TITLES
from training.novels import SPACE_AFTER, read_novel, surnames

FITTED_PARAGRAPHS = 340  # of each novel
LONGEST_FITTED = 1200  # characters: a short paragraph says more about each word, for less
HELD_OUT_CHAPTERS = 5  # of each novel, by one author in ten
TERM_COUNT = 32_000
FEWEST_NOVELS = 3


def _is_personal_name() -> pl.Expr:
    """Proper nouns that head a person's mention, with the titles and names before them."""
    is_person = (pl.col("pos") == "PROPN") & (pl.col("entity_kind") == "person")
    is_part = (pl.col("dep") == "compound") & is_person.gather(pl.col("head_no") - 1)
    text = pl.col("text")
    may_be = text.str.contains(r"^\p{Lu}") & ~text.str.to_lowercase().is_in(list(NOT_CHARACTERS))
    return ((is_person | is_part) & may_be).fill_null(False)


def _nameless_paragraphs(tokens: pl.DataFrame) -> pl.Series:
    is_hidden = pl.col("is_name") | (pl.col("is_name").shift() & (pl.col("tag") == "POS"))
    text = pl.when(is_hidden).then(pl.lit("")).otherwise("text")
    spaced = text + SPACE_AFTER
    by_paragraph = tokens.with_columns(text=spaced).group_by("paragraph_no", maintain_order=True)
    return by_paragraph.agg(pl.col("text").str.join(""))["text"]


def _term_uses(texts: pl.Series, tokens: pl.DataFrame) -> pl.DataFrame:
    def counted(among: pl.Series, name: str) -> pl.DataFrame:
        return terms(among).explode().drop_nulls().alias("term").value_counts(name=name)

    named = counted(tokens.filter("is_name")["text"], "name_count")
    proper = counted(tokens.filter(pos="PROPN")["text"], "proper_count")
    uses = counted(texts, "count").join(named, on="term", how="left")
    return uses.join(proper, on="term", how="left").fill_null(0)


def _vocabulary(uses: pl.DataFrame) -> pl.DataFrame:
    """The most widespread terms that are not mostly names, with their counts."""
    totals = uses.group_by("term").agg(
        pl.sum("count"),
        novel_count=pl.len(),
        # Each novel has one vote, or one Mr. Knight would take the word from all the others.
        name_share=(pl.col("name_count") / pl.col("count")).clip(0, 1).mean(),
        proper_share=(pl.col("proper_count") / pl.col("count")).clip(0, 1).mean(),
    )
    # A proper noun stays only if it hardly ever names a person, as with London and Monday.
    limit = pl.when(pl.col("proper_share") > 0.7).then(0.05).otherwise(0.4)
    is_word = (pl.col("name_share") < limit) | pl.col("term").is_in(list(TITLES))
    return (
        totals.filter(is_word, pl.col("novel_count") >= FEWEST_NOVELS)
        .sort("novel_count", "count", "term", descending=True)
        .head(TERM_COUNT)
    )


def _held_out(paragraphs: pl.DataFrame) -> pl.DataFrame:
    """Whole chapters of about a short story's size."""
    size = pl.col("text").str.len_chars().sum().over("chapter_no")
    fit = paragraphs.filter(size.is_between(8000, 50_000), pl.len().over("chapter_no") >= 25)
    return fit.filter(pl.col("chapter_no").rank("dense") <= HELD_OUT_CHAPTERS)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("data", type=Path)
    parser.add_argument("novels", type=Path, nargs="+")
    parser.add_argument("--cache", type=Path, required=True)
    parser.add_argument("--teacher", default="Xenova/all-MiniLM-L6-v2")
    parser.add_argument("--out", type=Path, required=True)
    args = parser.parse_args()
    author_of, teacher = surnames(args.data), load_encoder(args.teacher)
    chosen, uses = [], []
    for path in sorted(args.novels):
        author = author_of[path.stem]
        if author == "Doyle":
            continue
        book, tokens = read_novel(path, args.cache)
        tokens = tokens.with_columns(is_name=_is_personal_name())
        is_held_out = zlib.crc32(author.encode()) % 10 == 0
        paragraphs = pl.DataFrame(
            {
                "novel": path.stem,
                "is_held_out": is_held_out,
                "chapter_no": [paragraph.chapter_no for paragraph in book.paragraphs],
                "text": [paragraph.text for paragraph in book.paragraphs],
                "nameless": _nameless_paragraphs(tokens),
            }
        )
        uses.append(_term_uses(paragraphs["text"], tokens))
        short = paragraphs.filter(pl.col("text").str.len_chars() <= LONGEST_FITTED)
        fitted = short.sample(min(FITTED_PARAGRAPHS, len(short)), seed=0)
        chosen.append(_held_out(paragraphs) if is_held_out else fitted)

    args.out.mkdir(parents=True, exist_ok=True)
    for name, rows, column in (
        ("terms", _vocabulary(pl.concat(uses)), "term"),
        ("paragraphs", pl.concat(chosen), "nameless"),
    ):
        rows.write_parquet(args.out / f"{name}.parquet")
        np.save(args.out / f"{name}.npy", teacher.encode(rows[column]))


if __name__ == "__main__":
    main()
