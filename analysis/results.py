"""A dbt Python model gives one table, so a job with several results stacks them in one frame."""

from collections.abc import Iterable, Mapping

import polars as pl

from analysis.repeatable import PUBLISHED_DECIMALS

Results = dict[str, pl.DataFrame]


def columns(text: str = "", *, whole: str = "", real: str = "", flags: str = "") -> pl.Schema:
    """A schema from names by type."""
    types = ((text, pl.String), (whole, pl.Int32), (real, pl.Float64), (flags, pl.Boolean))
    return pl.Schema({name: kind for names, kind in types for name in names.split()})


def conformed(frame: pl.DataFrame, schema: pl.Schema) -> pl.DataFrame:
    """With NULL for missing columns and for numbers that are not finite, and repeatable digits."""
    if unknown := set(frame.columns) - set(schema):
        raise ValueError(f"These columns are not declared: {sorted(unknown)}")
    typed = frame.cast({name: schema[name] for name in frame.columns})
    reals = pl.col(pl.Float64)
    typed = typed.with_columns(
        pl.when(reals.is_finite()).then(reals.round(PUBLISHED_DECIMALS) + 0.0).name.keep()
    )
    return pl.concat([schema.to_frame(), typed], how="diagonal")


def stacked(
    results: Mapping[str, pl.DataFrame], schema: pl.Schema, **constants: str
) -> pl.DataFrame:
    """The column `result` names the frame that each row is from."""
    frames = [
        frame.with_columns(result=pl.lit(name), **{k: pl.lit(v) for k, v in constants.items()})
        for name, frame in results.items()
        if not frame.is_empty()
    ]
    return (
        conformed(pl.concat(frames, how="diagonal_relaxed"), schema)
        if frames
        else schema.to_frame()
    )


def joined(frames: Iterable[pl.DataFrame], schema: pl.Schema) -> pl.DataFrame:
    return pl.concat([schema.to_frame(), *frames])
