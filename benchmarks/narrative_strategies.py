"""Which modules belong to beginnings, endings, authors and dates, and the narrative strategies.

    python -m benchmarks.narrative_strategies corpus/corpus.duckdb [--words marriage baby]

Prints Markdown tables from a built corpus.
"""

import argparse
from pathlib import Path

import duckdb
import numpy as np
import polars as pl

from analysis.module_effects.authors import author_numbers
from analysis.module_effects.traits import relate_traits
from analysis.module_effects.trajectories import Trajectories

RANDOM_COLUMNS = 100

# The study of category romance put the hero's status first, and marriage and pregnancy last.
CLAIMED_WORDS = [
    *("rank", "fortune", "wealth", "rich", "estate", "society", "money", "education"),
    *("marriage", "wedding", "baby", "pregnant"),
]
TRAITS = """
    select trait, compared, max(work_count) as works, max(author_count) as authors,
        count(*) as modules, count(*) filter (q_value < 0.05) as "q < 0.05"
    from module_traits group by all order by trait"""
STRONGEST = """
    select module_id, effect_size, q_value, highest_level from module_traits
    where trait = $trait and q_value < 0.05 and $sign * effect_size > 0
    order by $sign * effect_size desc limit 8"""
CLAIMS = """
    select string_agg(word, ', ' order by word) as words, module_id, trait, effect_size, q_value
    from (select unnest($words) as word)
    left join module_words using (word)
    left join (from module_traits where kind = 'position') using (module_id)
    group by all order by module_id, trait"""
VERDICTS = """
    select verdict, count(*) as modules, min(z_score) as lowest_z,
        avg(mean_correlation) as mean_correlation, avg(random_correlation) as random_correlation
    from module_replication group by verdict order by verdict"""
FALSE_EFFECTS = """
    select rtrim(trait, ' 0123456789') as columns, count(*) as tests,
        avg((p_value <= 0.05)::integer) as "p <= 0.05",
        avg((p_value <= 0.001)::integer) as "p <= 0.001"
    from random_tests where trait like 'random %' group by all order by columns"""
STRATEGIES = """
    select strategies.*, array_to_string(max_by(title, typicality, 4), '; ') as typical_works
    from narrative_strategies as strategies
    join work_strategies using (strategy_no) join works using (work_id)
    group by all order by strategy_no"""


def show(db: duckdb.DuckDBPyConnection, title: str, query: str, **parameters: object) -> None:
    rows = db.execute(query, parameters).fetchall()
    names = [column[0] for column in db.description]
    print(f"\n## {title}\n")
    for row in (names, ["---"] * len(names), *rows):
        cells = (f"{v:.3g}" if isinstance(v, float) else "" if v is None else str(v) for v in row)
        print(f"| {' | '.join(cells)} |")


def random_trait_tests(db: duckdb.DuckDBPyConnection) -> pl.DataFrame:
    """The real modules against made-up columns that follow authors, and mean nothing."""
    works = db.sql("select work_id, author, year, word_count from works order by work_id").pl()
    authors, random = author_numbers(works), np.random.default_rng(0)
    made_up = {}
    for number in range(RANDOM_COLUMNS):
        habit, own = random.normal(size=(2, works.height))
        made_up[f"random number by author {number}"] = habit[authors]
        made_up[f"random number, partly by author {number}"] = habit[authors] + own / 2
        made_up[f"random category by author {number}"] = random.choice([*"abc"], len(own))[authors]
    trajectories = Trajectories.from_frames(
        db.sql("from module_scores").pl(),
        db.sql("from staging.int_bins").pl(),
        works.hstack(pl.DataFrame(made_up)),
    )
    return relate_traits(trajectories)["traits"]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("database", type=Path)
    parser.add_argument("--words", nargs="+", default=CLAIMED_WORDS, help="to look up by position")
    arguments = parser.parse_args()
    with duckdb.connect(arguments.database, read_only=True) as db:
        show(db, "Traits", TRAITS)
        query = "select distinct trait, effect_measure from module_traits order by trait"
        for trait, measure in db.execute(query).fetchall():
            show(db, f"{trait}: {measure}, highest", STRONGEST, trait=trait, sign=1)
            if measure == "correlation":
                show(db, f"{trait}: {measure}, lowest", STRONGEST, trait=trait, sign=-1)
        show(db, "Chosen words", CLAIMS, words=arguments.words)
        show(db, "Replication", VERDICTS)
        show(db, "Strategies", STRATEGIES)
        db.register("random_tests", random_trait_tests(db))
        show(db, "False effects", FALSE_EFFECTS)


if __name__ == "__main__":
    main()
