"""The characters whose profiles are most alike, within a work and across works."""

from collections import defaultdict
from collections.abc import Hashable, Iterator, Mapping
from typing import Any

import numpy as np
import polars as pl
from numpy.typing import NDArray
from scipy import sparse
from sklearn.feature_extraction.text import TfidfTransformer
from sklearn.utils.extmath import randomized_svd

from analysis.grouping import coded
from analysis.neighbours import Vectors, nearest_neighbours, unit_rows
from analysis.repeatable import one_blas_thread
from analysis.settings import check_whole_number

SIMILAR_CHARACTER_COLUMNS = pl.Schema(
    {
        **dict.fromkeys(
            ["work_id", "entity_id", "scope", "other_work_id", "other_entity_id"], pl.String
        ),
        "similarity": pl.Float64,
        "rank_no": pl.Int32,
        "shared_words": pl.String,
    }
)
_DIMENSIONS = 50
_OWN_WORDS, _SHARED_WORDS = 80, 6
_PAIRS_AT_ONCE = 50_000
_WORK_PRIOR = 3  # characters' worth of doubt about what is usual in a work


def _identities(character: Mapping[str, Any]) -> Iterator[Hashable]:
    """Two characters of different works who have one of these in common may be one person."""
    yield "key", character["character_key"]
    given, surname, gender = character["given_name"], character["surname"], character["gender"]
    if given and surname:
        yield "full name", given, surname
    for circle in ("book_id", "author", "series"):
        if character[circle]:
            for name in filter(None, (given, surname, character["name"].casefold())):
                yield circle, character[circle], name, gender == "female"
            if character["is_narrator"] and (circle != "author" or character["series"]):
                yield circle, character[circle]
    yield "name", character["name"].casefold()


def _namesakes(characters: pl.DataFrame) -> sparse.csr_array:
    """Characters by identities. A recurring character has those of all their appearances."""
    surname = pl.col("author").cast(pl.String).str.to_lowercase().str.extract(r"(\w+)\W*(?:,|$)")
    rows = characters.with_columns(author=surname).rows(named=True)
    numbers: dict[Hashable, int] = defaultdict(lambda: len(numbers))
    by_key = defaultdict[str, set[int]](set)
    for character in rows:
        by_key[character["character_key"]] |= {numbers[found] for found in _identities(character)}
    pairs = [(row, no) for row, c in enumerate(rows) for no in by_key[c["character_key"]]]
    return sparse.csr_array((np.ones(len(pairs)), tuple(np.array(pairs).T)))


def profile_vectors(weights: sparse.csr_array, works: NDArray[np.integer]) -> Vectors:
    """What is usual in a character's own work is taken out, since much of it is the author's."""
    with one_blas_thread():
        left, sizes, _ = randomized_svd(weights, min(_DIMENSIONS, *weights.shape), random_state=0)
    # The first direction is little more than how much is said of them.
    vectors = unit_rows((left * sizes)[:, 1:])
    vectors -= vectors.mean(0)
    totals = np.zeros((works.max() + 1, vectors.shape[1]))
    np.add.at(totals, works, vectors)
    return vectors - (totals / (np.bincount(works) + _WORK_PRIOR)[:, None])[works]


def _shared_words(
    pairs: pl.DataFrame, weights: sparse.csr_array, words: pl.DataFrame
) -> pl.DataFrame:
    cells = weights.tocoo()
    own = (
        pl.DataFrame(
            {"row": cells.row.astype(np.int64), "trait_no": cells.col, "weight": cells.data}
        )
        .sort("row", -pl.col("weight"), "trait_no")
        .group_by("row", maintain_order=True)
        .head(_OWN_WORDS)
    )
    return pl.concat(
        pairs.slice(start, _PAIRS_AT_ONCE)
        .select("row", "other_row")
        .join(own, on="row")
        .join(own.rename({"row": "other_row"}), on=["other_row", "trait_no"])
        .join(words, on="trait_no")
        .sort(-pl.col("weight") * pl.col("weight_right"), "word")
        .group_by("row", "other_row")
        .agg(
            shared_words=pl.col("word")
            .unique(maintain_order=True)
            .head(_SHARED_WORDS)
            .str.join(", ")
        )
        for start in range(0, pairs.height + 1, _PAIRS_AT_ONCE)
    )


def similar_characters(
    characters: pl.DataFrame, traits: pl.DataFrame, *, neighbour_count: int = 5
) -> pl.DataFrame:
    """Each character's nearest neighbours in its own work, and in other books.

    `characters` is numbered from 1 by character_no, and `traits` has character_no, trait_no, word
    and word_count. No one is matched with what may be another appearance of themselves.
    """
    check_whole_number("neighbour_count", neighbour_count, least=1)
    if characters.height < 2 or traits["trait_no"].n_unique() < 2:
        return SIMILAR_CHARACTER_COLUMNS.to_frame()
    characters = characters.sort("character_no")
    places = (traits["character_no"].to_numpy() - 1, traits["trait_no"].to_numpy())
    counts = sparse.csr_array(
        (traits["word_count"].to_numpy(), places), (characters.height, places[1].max() + 1), float
    )
    weights = sparse.csr_array(TfidfTransformer(sublinear_tf=True).fit_transform(counts))
    works, books = (coded(characters[c])[1] for c in ("work_id", "book_id"))
    vectors, identities = profile_vectors(weights, works), _namesakes(characters)

    def is_stranger(rows: NDArray[np.intp]) -> NDArray[np.bool_]:
        allowed = books[rows, None] != books
        allowed[(identities[rows] @ identities.T).nonzero()] = False
        return allowed

    found = [
        nearest_neighbours(vectors, count=neighbour_count, is_allowed=is_stranger).with_columns(
            scope=pl.lit("corpus")
        )
    ]
    keys = coded(characters["character_key"])[1]
    for cast in np.split(np.arange(len(works)), np.flatnonzero(np.diff(works)) + 1):
        is_other = keys[cast, None] != keys[cast]
        pairs = nearest_neighbours(
            vectors[cast], count=neighbour_count, is_allowed=is_other.__getitem__
        )
        found.append(pairs.with_columns(pl.col("row", "other_row") + cast[0], scope=pl.lit("work")))
    pairs = pl.concat(found).filter(pl.col("similarity") > 0)
    shared = _shared_words(pairs, weights, traits.select("trait_no", "word").unique())
    pairs = pairs.join(shared, on=["row", "other_row"], how="left").sort("row", "scope", "rank_no")
    ids = characters.select("work_id", "entity_id")
    others = ids[pairs["other_row"]].select(pl.all().name.prefix("other_"))
    return pl.concat([ids[pairs["row"]], others, pairs], how="horizontal").select(
        SIMILAR_CHARACTER_COLUMNS.names()
    )
