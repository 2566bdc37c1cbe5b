import numpy as np
import polars as pl
import pytest
from polars.testing import assert_frame_equal
from sklearn.metrics import adjusted_rand_score

from analysis.module_effects.curves import typical_curves
from analysis.module_effects.strategies import find_strategies
from analysis.module_effects.tables import MODULE_EFFECT_COLUMNS, describe_modules
from analysis.module_effects.traits import relate_traits
from analysis.module_effects.trajectories import Trajectories

BINS = 10
POSITIONS = (np.arange(BINS) + 0.5) / BINS
UNEVEN = [1] * 20 + [2] * 8 + [5] * 4 + [15]


class Scores:
    """Generated scores with no effect, but for each author's habits of level and of course."""

    def __init__(self, works_per_author=(3,) * 20, *, modules=6, habit=1.0, seed=0):
        random = self.random = np.random.default_rng(seed)
        self.authors = np.repeat(np.arange(len(works_per_author)), works_per_author)
        self.count = len(self.authors)
        self.levels = habit * self.by_author(modules) + random.normal(size=(self.count, modules))
        self.courses = habit * self.by_author(BINS, modules)
        self.courses += random.normal(size=self.courses.shape)
        self.years = (1850 + 15 * self.by_author() + 5 * random.normal(size=self.count)).astype(int)
        self.columns = {"author": [f"Author {n}" for n in self.authors], "year": self.years}

    def by_author(self, *shape):
        return self.random.normal(size=(self.authors.max() + 1, *shape))[self.authors]

    def frames(self):
        ids = np.array([f"work-{n:03}" for n in range(self.count)])
        centred = self.courses - self.courses.mean(1, keepdims=True)
        work, bin_index, module = np.indices(centred.shape).reshape(3, -1)
        scores = pl.DataFrame(
            {
                "module_id": np.array([f"m{n:03}" for n in range(centred.shape[2])])[module],
                "work_id": ids[work],
                "bin_no": bin_index + 1,
                "score": centred.ravel(),
                "uncentred_score": (centred + self.levels[:, None]).ravel(),
            }
        )
        bins = scores.select("work_id", "bin_no", position=(pl.col("bin_no") - 0.5) / BINS).unique()
        works = pl.DataFrame({"work_id": ids, "word_count": [9000] * self.count, **self.columns})
        return scores, bins, works

    def run(self, job, **options):
        return job(Trajectories.from_frames(*self.frames()), **options)


def found(traits):
    rows = traits.filter(pl.col("q_value") < 0.01)
    return {(row["trait"], row["module_id"]): row for row in rows.iter_rows(named=True)}


def reasons(results):
    return dict(results["skipped"].select("subject", "reason").rows())


def test_beginnings_endings_and_middles_are_told_apart():
    corpus = Scores(habit=0.3)
    corpus.courses[:, :2, 0] += 2
    corpus.courses[:, -2:, 1] += 2
    corpus.courses[:, 2:-2, 2] += 2
    effects = found(corpus.run(relate_traits)["traits"].filter(kind="position"))
    assert {key: np.sign(row["effect_size"]) for key, row in effects.items()} == {
        ("position", "m000"): -1,
        ("beginning", "m000"): 1,
        ("position", "m001"): 1,
        ("ending", "m001"): 1,
        ("beginning", "m002"): -1,
        ("ending", "m002"): -1,
    }
    assert effects["ending", "m001"]["effect_size"] == pytest.approx(2, abs=0.3)


def test_planted_traits_survive_correction_among_many_modules():
    corpus = Scores([3] * 50, modules=100, habit=0)
    genres = corpus.random.choice(["gothic", "sea", "school"], corpus.count)
    is_serial, sales = corpus.by_author() > 0, corpus.random.normal(size=corpus.count)
    corpus.levels[:, 0] += 2 * corpus.by_author()
    corpus.levels[:, 1] -= (corpus.years - 1850) / 8
    corpus.levels[:, 2] += 3 * (genres == "sea")
    corpus.levels[:, 3] += 3 * is_serial
    corpus.levels[:, 4] += 2 * sales
    corpus.columns |= {
        "^Genre (mine)*$": [None, *genres.tolist()[1:]],
        "position": is_serial,
        "*": np.exp(5 * sales),
    }
    results = corpus.run(relate_traits)
    effects = found(results["traits"])
    assert effects["author", "m000"]["effect_size"] == pytest.approx(0.8, abs=0.15)
    assert effects["year", "m001"]["effect_size"] < -0.7
    assert effects["decade", "m001"]["highest_level"] < effects["decade", "m001"]["lowest_level"]
    assert effects["^Genre (mine)*$", "m002"]["highest_level"] == "sea"
    assert effects["^Genre (mine)*$", "m002"]["work_count"] == corpus.count - 1
    assert effects["metadata_position", "m003"]["effect_size"] > 0.7
    assert effects["*", "m004"]["effect_size"] > 0.7
    assert len({module for _, module in effects}) == 5
    means = results["levels"].filter(trait="author", module_id="m000", level="Author 0")
    assert means["mean_score"].item() == pytest.approx(corpus.levels[:3, 0].mean())


@pytest.mark.parametrize("sizes", [[1] * 40, [6] * 10, UNEVEN, [12] * 3], ids=lambda s: str(len(s)))
def test_false_effects_keep_to_the_nominal_share(sizes):
    tables = []
    for seed in range(4):
        corpus = Scores(sizes, modules=150, habit=2, seed=seed)
        corpus.levels = np.exp(corpus.levels / 2)
        corpus.columns |= {
            "gender": np.where(corpus.by_author() > 0, "f", "m"),
            "is_serial": corpus.by_author() + corpus.random.normal(size=corpus.count) > 0,
            "shelf": corpus.random.choice(list("abcd"), corpus.count),
            "sales": corpus.random.lognormal(size=corpus.count),
        }
        tables.append(corpus.run(relate_traits)["traits"].filter(pl.col("trait") != "author"))
    # With three authors, position is tested over works, and their habits are real effects.
    tests = pl.concat(tables).filter((pl.col("kind") != "position") | (len(sizes) > 3))
    shares = tests.group_by("trait").agg((pl.col("p_value") <= 0.05).mean())
    assert shares.height >= 5
    assert shares["p_value"].max() < 0.08  # three standard errors above 0.05
    assert 0.02 < (tests["p_value"] <= 0.05).mean() < 0.06
    assert (tests["p_value"] <= 0.001).mean() < 0.003


def test_shuffled_authors_have_no_effect():
    corpus = Scores(UNEVEN, modules=600, habit=2)
    corpus.columns["author"] = corpus.random.permutation(corpus.columns["author"])
    tests = corpus.run(relate_traits)["traits"].filter(trait="author")
    assert (tests["p_value"] <= 0.05).mean() < 0.075
    assert tests["q_value"].min() > 0.05


def test_one_authors_career_is_tested_within_the_author():
    corpus = Scores([30])
    corpus.levels[:, 0] += corpus.years / 2
    results = corpus.run(relate_traits)
    assert found(results["traits"])["year", "m000"]["compared"] == "works of one author"
    assert reasons(results)["author"] == "Every work has the same value"


def test_unusable_columns_are_skipped_with_a_reason():
    corpus = Scores([2] * 6)
    corpus.columns |= {
        "year": [None] * 12,
        "shelfmark": [f"PR{n}" for n in range(12)],
        "gutenberg_id": range(12),
        "gender": ["f"] * 6 + ["m"] * 6,
    }
    results = corpus.run(relate_traits)
    why = reasons(results)
    assert set(why) == {"year", "decade", "word_count", "shelfmark", "gutenberg_id", "gender"}
    assert "identifier" in why["shelfmark"] == why["gutenberg_id"]
    assert "fewer than 8 authors" in why["gender"]
    assert set(results["traits"]["trait"]) == {"position", "beginning", "ending", "author"}


@pytest.mark.parametrize("name", [None, "Anonymous"])
def test_unknown_authors_are_not_one_author(name):
    corpus = Scores([1] * 12)
    corpus.columns["author"] = [name] * 12
    results = corpus.run(relate_traits)
    assert set(results["traits"].filter(trait="year")["author_count"]) == {12}
    assert "author" in reasons(results)


@pytest.mark.parametrize("sizes", [[8] * 10, UNEVEN, [1] * 5], ids=lambda s: str(len(s)))
def test_bands_cover_the_true_curve(sizes):
    corpus, truth = Scores(sizes, modules=200), 2 * (POSITIONS - 0.5)
    corpus.courses += truth[:, None]
    curves = corpus.run(typical_curves)["curves"]
    expected = truth[curves["bin_no"].to_numpy() - 1]
    is_covered = (curves["lower_score"] < expected) & (curves["upper_score"] > expected)
    assert 0.9 < is_covered.mean() < 0.98


def test_planted_strategies_are_found_and_described():
    corpus = Scores(habit=0.3)
    truth = np.repeat([0, 1, 2], [25, 20, 15])
    line = 5 * (POSITIONS - 0.5)
    corpus.courses[truth == 0, :, 0] += line
    corpus.courses[truth == 1, :, 1] -= line
    corpus.courses[truth == 2, :, 2] -= 2 * abs(line)
    results = corpus.run(find_strategies)
    assert adjusted_rand_score(truth, results["members"]["strategy_no"]) > 0.9
    first, second, third = results["strategies"].iter_rows(named=True)
    assert first["rising_modules"].startswith("m000")
    assert second["falling_modules"].startswith("m001")
    assert third["middle_modules"].startswith("m002")
    assert first["p_value"] < 0.05
    assert results["strategies"]["stability"].min() > 0.85


def test_a_trend_that_all_works_share_makes_no_strategies():
    p_values = []
    for seed in range(6):
        corpus = Scores([1] * 30, seed=seed)
        corpus.courses[:, :, 0] += 5 * POSITIONS
        p_values.append(corpus.run(find_strategies, count=2)["strategies"]["p_value"][0])
    assert sum(p <= 0.05 for p in p_values) <= 1


@pytest.mark.parametrize(("works", "bins"), [(1, BINS), (2, BINS), (12, 1), (12, 2)])
def test_little_data_gives_fewer_rows_and_reasons(works, bins):
    scores, *others = Scores([1] * works).frames()
    rows = describe_modules(scores.filter(pl.col("bin_no") <= bins), *others)
    assert rows.schema == MODULE_EFFECT_COLUMNS
    assert rows.filter(result="curves")["score"].count() == 6 * bins
    assert rows.filter(result="curves")["lower_score"].has_nulls() == (works < 3)
    assert {"corpus", "ending", "author"} <= set(rows.filter(result="skipped")["subject"])
    assert not rows.filter(result="traits")["p_value"].has_nulls()


def test_a_very_short_work_is_left_out_of_strategies_and_row_order_changes_nothing():
    scores, *others = Scores([2] * 7).frames()
    frames = scores.filter((pl.col("work_id") != "work-000") | (pl.col("bin_no") == 4)), *others
    rows = describe_modules(*frames)
    assert rows.filter(result="members").height == 13
    assert "too short" in rows.filter(subject="work-000")["reason"].item()
    assert set(rows.filter(result="curves", work_count=14)["bin_no"]) == {4}
    assert_frame_equal(describe_modules(*(f.reverse() for f in frames)), rows, check_exact=True)


def test_constant_scores_are_no_effect():
    corpus = Scores([2] * 8)
    corpus.courses[:], corpus.levels[:] = 0, 0
    traits = describe_modules(*corpus.frames()).filter(result="traits")
    assert set(traits["effect_size"]) == {0}
    assert set(traits["q_value"]) == {1}


def test_no_modules_give_no_rows():
    scores, *others = Scores().frames()
    assert describe_modules(scores.clear(), *others).equals(MODULE_EFFECT_COLUMNS.to_frame())
