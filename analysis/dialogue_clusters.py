"""Groups characters by what they talk of, and by how they talk."""

import numpy as np
import polars as pl
from sklearn.utils.extmath import randomized_svd

from analysis.grouping import coded, count_matrix, principal_components
from analysis.kmeans import find_clusters
from analysis.neighbours import Vectors, unit_rows
from analysis.repeatable import one_blas_thread
from analysis.results import Results, columns, joined, stacked
from analysis.settings import check_share, check_whole_number

DIALOGUE_CLUSTER_COLUMNS = columns(
    "result scope_id view reason character_key keywords",
    whole="cluster_no vocabulary_size",
    real="x y stability silhouette",
)
_LEAST_CHARACTERS = 6
_DIMENSIONS, _MOST_WORDS, _KEYWORDS = 30, 3000, 12
# Style keeps rarer words than topic does, since few characters speak any one dialect.
_STYLE_RARITY = 0.2
_AUTHOR_PRIOR = 2  # characters' worth of doubt about an author's habits


def _counts_to_try(size: int) -> range:
    """Around the square root of half the cast: from 5 to 15 for the study's 200."""
    usual = (size / 2) ** 0.5
    return range(max(2, round(usual / 2)), max(3, round(1.5 * usual)) + 1, max(1, round(usual / 8)))


def _topic_vectors(counts: Vectors) -> Vectors:
    """TF-IDF, with each count's root."""
    weights = unit_rows(np.sqrt(counts) * np.log(1 + len(counts) / (counts > 0).sum(0)))
    return weights - weights.mean(0)


def _style_vectors(counts: Vectors, sizes: Vectors, authors: np.ndarray) -> Vectors:
    """An author's habit is that of their middling character, so one dialect does not shift it."""
    roots = np.sqrt(counts / sizes[:, None])
    roots -= np.median(roots, axis=0)
    for author in np.unique(authors):
        rows = np.flatnonzero(authors == author)
        roots[rows] -= np.median(roots[rows], axis=0) * max(1 - _AUTHOR_PRIOR / len(rows), 0)
    return unit_rows(roots)


def _without_size(vectors: Vectors, sizes: Vectors) -> Vectors:
    """Those who say little all lack the same words, and would make a cluster of that."""
    logs = np.log(sizes) - np.log(sizes).mean()
    return vectors - np.outer(logs, logs @ vectors / (logs @ logs + 1))


def _cluster(
    talkers: pl.DataFrame, uses: pl.DataFrame, view: str, count: int, shares: tuple[float, float]
) -> Results:
    size, (least, most) = talkers.height, shares
    if size < _LEAST_CHARACTERS:
        reason = f"Under {_LEAST_CHARACTERS} characters speak dialogue_cluster_min_words words"
        return {"skipped": pl.DataFrame({"reason": [reason]})}
    if count >= size:
        reason = f"There are only {size} characters; lower dialogue_cluster_count"
        return {"skipped": pl.DataFrame({"reason": [reason]})}
    words, codes = coded(uses["word"])
    rows = np.searchsorted(talkers["talker_no"], uses["talker_no"])
    counts = count_matrix(rows, codes, (size, len(words)), uses["word_count"].to_numpy())
    users = np.bincount(codes, minlength=len(words))
    is_topic = view == "topic"
    is_kept = users >= max(2, least * size * (1 if is_topic else _STYLE_RARITY))
    is_kept &= users <= (most * size if is_topic else size)
    kept = np.flatnonzero(is_kept)[np.argsort(-users[is_kept], kind="stable")[:_MOST_WORDS]]
    if len(kept) < 2:
        return {"skipped": pl.DataFrame({"reason": ["The characters share too few words"]})}

    dense, sizes = counts[:, kept].toarray(), counts.sum(1).clip(1)
    authors = coded(talkers["author"])[1]
    vectors = _topic_vectors(dense) if is_topic else _style_vectors(dense, sizes, authors)
    vectors = _without_size(vectors, sizes)
    left, lengths, _ = randomized_svd(vectors, min(_DIMENSIONS, *vectors.shape), random_state=0)
    points = unit_rows(left * lengths)
    clusters = find_clusters(points, range(count, count + 1) if count else _counts_to_try(size))
    excess = [
        vectors[clusters.labels == no].mean(0) - vectors.mean(0)
        for no in range(len(clusters.stability))
    ]
    x, y = principal_components(points, 2).T
    return {
        "members": talkers.select("character_key", cluster_no=clusters.labels + 1, x=x, y=y),
        "clusters": pl.DataFrame(
            {
                "keywords": [
                    ", ".join(words.gather(kept[np.argsort(-e, kind="stable")[:_KEYWORDS]]))
                    for e in excess
                ],
                "stability": clusters.stability,
                "silhouette": clusters.silhouette,
                "vocabulary_size": len(kept),
            }
        ).with_row_index("cluster_no", offset=1),
    }


def cluster_dialogue(
    talkers: pl.DataFrame,
    uses: pl.DataFrame,
    *,
    cluster_count: int = 0,
    min_share: float = 0.05,
    max_share: float = 0.7,
) -> pl.DataFrame:
    """k-means within each scope, by topic and by style. Clusters are numbered largest first.

    `talkers` has talker_no, scope_id, character_key and author; `uses` has talker_no,
    view, word and word_count. Topic keeps the words that between `min_share` and `max_share` of
    the characters use. With no `cluster_count`, the highest silhouette decides.
    """
    check_whole_number("cluster_count", cluster_count, least=0)
    check_share("min_share", min_share)
    check_share("max_share", max_share)
    parts = uses.join(talkers.select("talker_no", "scope_id"), on="talker_no").partition_by(
        "scope_id", "view", as_dict=True
    )
    with one_blas_thread():
        return joined(
            (
                stacked(
                    _cluster(
                        cast,
                        parts.get((scope, view), uses.clear()),
                        view,
                        cluster_count,
                        (min_share, max_share),
                    ),
                    DIALOGUE_CLUSTER_COLUMNS,
                    scope_id=scope,
                    view=view,
                )
                for (scope,), cast in talkers.sort("talker_no").group_by(
                    "scope_id", maintain_order=True
                )
                for view in ("topic", "style")
            ),
            DIALOGUE_CLUSTER_COLUMNS,
        )
