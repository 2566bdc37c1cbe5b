"""Relationships and pair sentiment against labelled pairs of characters.

    python -m benchmarks.relationships DATA corpus.duckdb [--read 100]

The corpus holds the labelled novels. Every third title, in order, is for development.
"""

import argparse
from collections.abc import Iterator
from pathlib import Path

import duckdb
import polars as pl
from sklearn.metrics import roc_auc_score

from benchmarks.labelled_relations import (
    development_titles,
    find_novels,
    match_characters,
    read_labels,
)

RELATIONS = {
    "husband/wife": "spouse_of",
    "parent": "parent_of",
    "child": "child_of",
    "brother/sister": "sibling_of",
}
_ALIASES = """select entity_id, alias, given_name, gender from entity_aliases
              inner join entities using (work_id, entity_id)
              where work_id = $1 and kind = 'character'"""
_SAMPLE = """select work_id, entity_id, relation, other_entity_id, method, snippet
             from relationships where entity_id < other_entity_id and list_contains($1, work_id)
             order by md5(concat(work_id, entity_id, relation, other_entity_id, $3)) limit $2"""


def score_labels(
    db: duckdb.DuckDBPyConnection, labels: pl.DataFrame, work_id: str
) -> Iterator[dict[str, object]]:
    """Where a name fits several characters, affinity is that of the pair most often together.

    A pair that has no row scores 0.
    """
    aliases = db.sql(_ALIASES, params=[work_id]).pl()
    ties, pairs = (
        db.sql(f"from {table} where work_id = $1", params=[work_id]).pl()
        for table in ("relationships", "pair_sentiment")
    )
    for label in labels.iter_rows(named=True):
        ones, others = (match_characters(label[f"character_{n}"], aliases) for n in (1, 2))
        is_pair = pl.col("entity_id").is_in(ones) & pl.col("other_entity_id").is_in(others)
        scores = pairs.filter(is_pair).sort("shared_sentence_count", "score")["score"]
        yield {
            **label,
            "is_matched": bool(ones and others),
            "is_found": RELATIONS.get(label["fine_category"])
            in ties.filter(is_pair)["relation"].to_list(),
            "score": scores[-1] if len(scores) else 0.0,
        }


def report(name: str, rows: pl.DataFrame) -> None:
    kin = rows.filter(pl.col("fine_category").is_in(list(RELATIONS)))
    print(f"{name}: {rows['title'].n_unique()} novels")
    groups = [("all", kin), ("both names matched", kin.filter("is_matched"))]
    for label, group in groups + [(c, kin.filter(fine_category=c)) for c in RELATIONS]:
        print(f"  recall, {label}: {group['is_found'].mean():.3f} of {group.height}")  # type: ignore[str-bytes-safe]
    signed = rows.filter(pl.col("affinity").is_in(["positive", "negative"]))
    area = roc_auc_score(signed["affinity"] == "positive", signed["score"])
    print(f"  affinity: AUC {area:.3f} on {signed.height} labels")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("data", type=Path)
    parser.add_argument("corpus", type=Path)
    parser.add_argument("--read", type=int, default=0, help="relationships to print for reading")
    parser.add_argument("--seed", default="1")
    args = parser.parse_args()
    labels, db = read_labels(args.data), duckdb.connect(args.corpus, read_only=True)
    works = db.sql("select source_name, title, work_id from works order by work_id").fetchall()
    ids = {file: work_id for file, _, work_id in works}
    novels = {t: ids[file] for t, file in find_novels(labels, [work[:2] for work in works]).items()}
    rows = pl.DataFrame(
        row
        for title, work_id in novels.items()
        for row in score_labels(db, labels.filter(title=title), work_id)
    )
    development = development_titles(list(novels))
    report("Development", rows.filter(pl.col("title").is_in(development)))
    report("Held out", rows.filter(~pl.col("title").is_in(development)))
    held_out = [work_id for title, work_id in novels.items() if title not in development]
    for number, row in enumerate(
        db.execute(_SAMPLE, [held_out, args.read, args.seed]).fetchall(), 1
    ):
        print(number, *row, sep=" | ")


if __name__ == "__main__":
    main()
