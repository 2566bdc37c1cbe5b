"""How well growth recovers seeds that are held out, and what it costs.

python -m benchmarks.lexicon corpus/corpus.duckdb [--read 100]
"""

import argparse
import time
from pathlib import Path

import duckdb
import polars as pl

from analysis.lexicon import STATED_COLUMNS, grow_lexicon
from analysis.lexicon.seeds import KEY, builtin_seeds

FOLD_COUNT = 5
SAMPLED_WORK_COUNT = 10


def held_out(pairs: pl.DataFrame, *, wordnet_steps: int, seed: int) -> pl.DataFrame:
    """Each seed, with what it is given when its fold is left out."""
    seeds = builtin_seeds().sample(fraction=1, shuffle=True, seed=seed)
    folds = []
    for fold_no in range(FOLD_COUNT):
        hidden = seeds.gather_every(FOLD_COUNT, fold_no)
        kept = seeds.join(hidden, on=KEY, how="anti").with_columns(kind=pl.lit("seed"))
        grown = grow_lexicon(kept, pairs, use_builtin_seeds=False, wordnet_steps=wordnet_steps)
        folds.append(hidden.join(grown, on=KEY, how="left", suffix="_grown"))
    return pl.concat(folds)


def report(name: str, results: pl.DataFrame) -> None:
    weight, grown = pl.col("weight"), pl.col("weight_grown")
    weighted, neutral = results.filter(weight != 0), results.filter(weight == 0)
    found = weighted.filter(grown.is_not_null())
    sign, aspect = found.select(
        sign=(weight * grown > 0).mean(), aspect=(pl.col("aspect") == pl.col("aspect_grown")).mean()
    ).row(0)
    print(
        f"{name}: recovered {len(found) / len(weighted):.1%} of {len(weighted)}, "
        f"right sign {sign or 0:.1%}, right aspect {aspect or 0:.1%}; "
        f"weighted {neutral['weight_grown'].count() / len(neutral):.1%} of {len(neutral)} neutral"
    )


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("database", type=Path)
    parser.add_argument("--read", type=int, default=0, help="random grown words to print")
    parser.add_argument("--seed", type=int, default=0)
    options = parser.parse_args()
    with duckdb.connect(options.database, read_only=True) as db:
        pairs = db.sql("from staging.word_pairs").pl()
        used = db.sql("select distinct lower(lemma) as word, pos from tokens").pl()
    works = pairs["work_id"].unique().sort()
    sampled = works.sample(min(SAMPLED_WORK_COUNT, len(works)), seed=options.seed)
    singles = [pairs.filter(work_id=work_id) for work_id in sampled]
    pairs = pairs.group_by(pl.exclude("work_id", "pair_count")).agg(pl.col("pair_count").sum())

    report("WordNet", held_out(pairs.clear(), wordnet_steps=2, seed=options.seed))
    report("corpus", held_out(pairs, wordnet_steps=0, seed=options.seed))
    each = [held_out(single, wordnet_steps=0, seed=options.seed) for single in singles]
    report(f"one novel ({len(singles)} tried)", pl.concat(each))
    report("both", held_out(pairs, wordnet_steps=2, seed=options.seed))

    for name, some in (("no pairs", pairs.clear()), ("one novel", singles[0]), ("corpus", pairs)):
        start = time.process_time()
        lexicon = grow_lexicon(pl.DataFrame(schema=STATED_COLUMNS), some)
        origins = dict(lexicon["origin"].value_counts().sort("origin").rows())
        print(f"{name}: {origins} in {time.process_time() - start:.2f} CPU s")
    grown = lexicon.filter(pl.col("origin") != "seed").join(used, on=KEY, how="semi").sort(KEY)
    for row in grown.sample(min(options.read, len(grown)), seed=options.seed).rows():
        print(*row)


if __name__ == "__main__":
    main()
