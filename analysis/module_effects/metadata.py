"""Which facts about works can be tested, and as what."""

import re

import polars as pl

from analysis.module_effects.authors import known_author
from warehouse.tables import WORKS

MIN_WORKS = 4
_MAX_CATEGORIES = 50
_IDENTIFIER = re.compile(r"(?i)(^|[\W_])(id|isbn|issn|oclc|viaf|key|index|row)\d*($|[\W_])")
_LIKE_IDENTIFIER = "Nearly every work has a value of its own, as with an identifier"


class UntestableError(Exception):
    """The message says why a trait is skipped."""


def work_traits(works: pl.DataFrame, *, reserved: tuple[str, ...]) -> dict[str, pl.Series]:
    """Author, date, length, any series, and the user's columns, renamed if their name is taken."""
    year = works["year"].cast(pl.Int32)
    traits = {
        "author": works.select(known_author()).to_series(),
        "year": year,
        "decade": (year // 10 * 10).cast(pl.String) + "s",
        # Shown because it can stand behind other effects: short works lack rare words.
        "word_count": works["word_count"],
    }
    if "series" in works.columns and works["series"].count():
        traits["series"] = works["series"]
    for column in works:
        if (name := column.name) not in WORKS.column_names:
            while name in traits or name in reserved:
                name = f"metadata_{name}"
            traits[name] = column
    # Polars reads some names, such as `*`, as patterns.
    return {name: values.alias("value") for name, values in traits.items()}


def kind_of(values: pl.Series) -> str:
    if values.dtype == pl.Boolean:
        return "boolean"
    return "numeric" if values.dtype.is_numeric() else "categorical"


def usable_values(trait: str, values: pl.Series) -> pl.Series:
    """Numbers or text, and null for the works to leave out. Raises UntestableError."""
    is_numeric = kind_of(values) == "numeric"
    values = values.cast(pl.Float64).fill_nan(None) if is_numeric else values.cast(pl.String)
    known = values.drop_nulls()
    if len(known) < MIN_WORKS:
        raise UntestableError(f"Fewer than {MIN_WORKS} works have a value; see metadata.csv")
    if known.n_unique() == 1:
        raise UntestableError("Every work has the same value")
    if is_numeric:
        if _IDENTIFIER.search(trait) and known.n_unique() > len(known) / 2:
            raise UntestableError(_LIKE_IDENTIFIER)
        return values

    counts = known.value_counts().sort("count", "value", descending=[True, False])
    shared = counts.filter(pl.col("count") > 1)
    if trait not in ("author", "decade"):
        if shared["count"].sum() < len(known) / 2:
            raise UntestableError(_LIKE_IDENTIFIER)
        shared = shared.head(_MAX_CATEGORIES)
    if shared.height < 2:
        raise UntestableError("Fewer than two values are each shared by two works")
    return values.set(~values.is_in(shared["value"].to_list()).fill_null(False), None)
