import numpy as np
import polars as pl

from analysis.module_effects.replication import REPLICATION_COLUMNS, replicate_modules
from analysis.word_modules import fit_modules


def verdicts(corpus, *, authors=None, modules=None):
    ids = sorted(set(corpus.work_ids))
    works = pl.DataFrame({"work_id": ids, "author": authors or [None] * len(ids)})
    modules = fit_modules(corpus.matrix()) if modules is None else modules
    rows = replicate_modules(modules, corpus.frames(), works, refit=fit_modules)
    assert rows.schema == REPLICATION_COLUMNS
    return {row["module_id"][:6]: row for row in rows.iter_rows(named=True)}


def test_shared_modules_hold_and_one_authors_module_does_not(make_corpus):
    corpus = make_corpus(works=16, other_words=150)
    modules = fit_modules(corpus.matrix())
    corpus.counts[:14, 80:] = np.random.default_rng(1).poisson(5, (14, 240))
    rows = verdicts(corpus, authors=[f"Author {n // 4}" for n in range(16)], modules=modules)
    assert {name: row["verdict"] for name, row in rows.items()} == {
        "topic0": "does not hold",
        "topic1": "holds both ways",
        "topic2": "holds both ways",
    }
    assert rows["topic1"]["mean_correlation"] > 0.4 > 0.05 > rows["topic1"]["random_correlation"]
    assert rows["topic1"]["compared"] == "authors"


def test_unrelated_words_are_found_in_neither_half(make_corpus):
    modules = pl.DataFrame({"module_id": "chance", "word": [f"other_{n:03}" for n in range(12)]})
    row = verdicts(make_corpus(), modules=modules)["chance"]
    assert (row["verdict"], row["is_replicated"]) == ("found in neither half", False)
    assert row["compared"] == "works"


def test_halves_without_any_module_decide_nothing(make_corpus):
    row = verdicts(make_corpus(works=4, bins_per_work=8))["topic1"]
    assert (row["verdict"], row["is_replicated"]) == ("too little text to tell", None)


def test_a_single_work_has_a_reason(make_corpus):
    rows = verdicts(make_corpus(works=1, bins_per_work=200))
    assert len(rows) == 3
    assert all(row["verdict"] is None and row["replication_reason"] for row in rows.values())


def test_no_modules_give_no_rows(make_corpus):
    assert verdicts(make_corpus(topics=0)) == {}
