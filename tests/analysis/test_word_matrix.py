import numpy as np
import polars as pl
import pytest

from analysis import repeatable
from analysis.word_correlations import strongest_correlations
from analysis.word_matrix import WordMatrix


def correlation(matrix, word, other_word):
    return matrix.correlations()[matrix.words.index_of(word), matrix.words.index_of(other_word)]


def test_rows_are_centred_within_works_and_of_length_one(make_corpus):
    deviations = make_corpus().matrix().deviations
    assert deviations.reshape(-1, 12, 20).sum(axis=2) == pytest.approx(0, abs=1e-6)
    assert np.linalg.norm(deviations, axis=1) == pytest.approx(1, abs=1e-6)


def test_correlation_is_of_root_frequencies(make_corpus):
    corpus = make_corpus(topics=0, other_words=2, works=1)
    corpus.counts = np.array([np.arange(1, 21), np.arange(20) % 7 + np.arange(20)]) ** 2
    expected = np.corrcoef(np.sqrt(corpus.counts))[0, 1]
    assert correlation(corpus.matrix(), *corpus.words) == pytest.approx(expected, abs=1e-6)


def test_constant_and_rare_words_are_set_aside(make_corpus):
    corpus = make_corpus(topics=0, other_words=300)
    corpus.counts[3] = np.arange(12).repeat(20)
    corpus.counts[140, 9:] = 0
    matrix = corpus.matrix()
    assert matrix.set_aside_words.to_list() == ["other_003", "other_140"]
    whole = make_corpus(topics=0, other_words=300).matrix()
    assert np.array_equal(matrix.deviations, np.delete(whole.deviations, [3, 140], axis=0))


def test_a_spelling_shared_by_some_works_is_no_correlation(make_corpus):
    corpus = make_corpus(topics=0, other_words=2)
    corpus.counts[:, :120] = 0
    assert abs(correlation(corpus.matrix(), *corpus.words)) < 0.2


def test_one_bin_cannot_make_a_correlation(make_corpus):
    corpus = make_corpus(topics=0, other_words=2, works=100)
    corpus.counts[:, 7] = 1000
    assert abs(correlation(corpus.matrix(), *corpus.words)) < 0.1


def test_a_very_short_work_cannot_make_a_correlation(make_corpus):
    corpus = make_corpus(topics=0, other_words=2)
    corpus.bin_sizes[:20] = 20
    corpus.counts[:, :20] = np.arange(20) % 2
    assert abs(correlation(corpus.matrix(), *corpus.words)) < 0.2


def test_empty_bins_are_left_out(make_corpus):
    corpus = make_corpus(works=2)
    corpus.bin_sizes[0] = corpus.counts[:, 0] = 0
    assert corpus.matrix().bins_per_work.tolist() == [19, 20]


def test_counts_of_unknown_words_are_refused(make_corpus):
    vocabulary, bins, counts = make_corpus().frames()
    with pytest.raises(ValueError, match="word_no 1,"):
        WordMatrix.from_frames(vocabulary[1:], bins, counts)


def test_commonest_keeps_the_most_used_words(make_corpus):
    corpus = make_corpus(topics=0)
    corpus.counts[[40, 5]] *= 3
    assert corpus.matrix().commonest(2).words.to_list() == ["other_005", "other_040"]


def test_strongest_correlations_are_the_top_of_the_matrix(make_corpus):
    matrix = make_corpus().matrix()
    result = strongest_correlations(matrix, neighbour_count=5)
    expected = -np.sort(-np.corrcoef(matrix.deviations))[:, 1:6]
    assert result["correlation"].to_numpy() == pytest.approx(expected.ravel(), abs=1e-5)
    assert result["rank_no"].to_list() == [1, 2, 3, 4, 5] * len(matrix.words)
    assert result.filter(word="topic1_00")["other_word"].str.starts_with("topic1").all()


def test_equal_correlations_rank_alphabetically_and_negative_ones_not_at_all(make_corpus):
    corpus = make_corpus(topics=0, other_words=4)
    corpus.counts[1:3] = corpus.counts[0]
    corpus.counts[3] = 30 - corpus.counts[0]
    result = strongest_correlations(corpus.matrix())
    assert result.filter(word="other_001").drop("word").rows() == [
        ("other_000", 1.0, 1),
        ("other_002", 1.0, 2),
    ]
    assert result.filter(pl.col("word") == "other_003").is_empty()


@pytest.mark.parametrize("count", [0, -1, 2.5, "20"])
def test_invalid_neighbour_count(make_corpus, count):
    with pytest.raises(ValueError, match="neighbour_count must be"):
        strongest_correlations(make_corpus().matrix(), neighbour_count=count)


def test_products_in_tiles_are_the_same_on_any_number_of_cores(monkeypatch):
    rows = np.random.default_rng(0).random((50, 30), np.float32)
    monkeypatch.setattr(repeatable, "_ROWS_PER_TILE", 16)
    products = []
    for cores in (1, 3):
        monkeypatch.setattr("os.cpu_count", lambda cores=cores: cores)
        products.append(repeatable.row_products(rows))
    assert np.array_equal(*products)
    assert np.array_equal(products[0], products[0].T)
    assert np.allclose(products[0], rows @ rows.T)
