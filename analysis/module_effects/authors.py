"""Which works go together when resampling."""

import polars as pl

from analysis.word_matrix import Indices

# Fewer give no p-value under 0.01, however strong the effect.
MIN_AUTHORS = 8
_NOBODY = r"(?i)^(anon(ymous|\.)?|unknown|various|n/?a|\W*)$"


def known_author() -> pl.Expr:
    """Two anonymous works are not by one author."""
    author = pl.col("author").cast(pl.String)
    return pl.when(~author.str.contains(_NOBODY)).then(author).alias("author")


def author_numbers(works: pl.DataFrame) -> Indices:
    """From 0, for each work. A work of unknown authorship has an author of its own."""
    key = pl.coalesce("author " + known_author(), "work " + pl.col("work_id"))
    return codes(works.select(key).to_series())


def independent_units(works: pl.DataFrame, *, least: int = MIN_AUTHORS) -> tuple[Indices, str]:
    """Each work's author or, with too few authors, the work itself; and which it is."""
    authors = author_numbers(works)
    if len(set(authors)) >= least and works.select(known_author().count()).item():
        return authors, "authors"
    return codes(works["work_id"]), "works"


def codes(values: pl.Series) -> Indices:
    """Each value's place among the distinct values in order, from 0."""
    return values.rank("dense").to_numpy().astype(int) - 1
