"""Spreads weights from known words to their neighbours in WordNet and in the corpus."""

from functools import cache
from pathlib import Path

import polars as pl

from analysis.lexicon.seeds import (
    KEY,
    LEXICON_COLUMNS,
    STATED_COLUMNS,
    builtin_seeds,
    complete_stated,
)

WORDNET_STEPS = 2
MIN_PAIR_COUNT = 2
_STEP_DECAY = 0.85
_MIN_WEIGHT = 0.15
_MIN_AGREEMENT = 0.7  # net weight over gross weight of a word's neighbours
_MIN_LINK = 0.3
_MIN_LINK_SUPPORT = 0.45
_MIN_WEIGHT_BY_LINK = 0.12  # the fainter the weight, the closer the link must be
_MIN_PARTNER_LEAN = 0.2  # the mean weight of all of a word's partners, unknown ones counting 0
_EXPECTED_PARTNERS_TO_VETO = 5  # weighted ones, that chance alone would have given the word
_MIN_LEAN_TO_KEEP = 0.4  # as a share of the mean size of a partner's weight
_UNSEEN_PARTNERS = 1.5  # neutral partners that each word is presumed to have
_MOST_EXTRA_PARTNERS = 10  # and a common word, since few of those are left to find

_weight, _strength, _aspect, _pos = map(pl.col, ("weight", "strength", "aspect", "pos"))


@cache
def _wordnet(name: str) -> pl.DataFrame:
    return pl.read_parquet(Path(__file__).with_name(f"wordnet_{name}.parquet"))


@cache
def dictionary_words() -> pl.Series:
    """All of WordNet's single words, whether the graph has them or not."""
    return _wordnet("lemmas")["word"]


def _poll(votes: pl.DataFrame) -> pl.DataFrame:
    """One row for each word whose neighbours agree.

    A vote has the word and pos, a signed strength, and the neighbour's source_word, weight and
    aspect. Sums are of integers, so that their order cannot change them.
    """
    pull = pl.col("pull")
    votes = votes.with_columns(
        pull=(_strength * _weight * 1e6).round().cast(pl.Int64),
        support=(_strength.abs() * 1e6).round().cast(pl.Int64),
    )
    totals = (
        votes.group_by(KEY)
        .agg(net=pull.sum(), gross=pull.abs().sum(), support=pl.col("support").sum())
        .filter(pl.col("net").abs() > _MIN_AGREEMENT * pl.col("gross"))
    )
    winners = (
        votes.join(totals.select(*KEY, "net"), on=KEY)
        .with_columns(pull=pull * pl.col("net").sign())
        .filter(pull > 0)
        .sort(pull, "source_word", "aspect", descending=[True, False, False])
        .with_columns(aspect_pull=pull.sum().over(*KEY, "aspect"))
        .group_by(KEY)
        .agg(pl.col("source_word").first(), _aspect.get(pl.col("aspect_pull").arg_max()))
    )
    return totals.join(winners, on=KEY).with_columns(pl.col("net", "support") / 1e6)


def _carried_aspect() -> pl.Expr:
    """What frightens is frightful, who is frightened has a fright, and the admired is admirable."""
    word = pl.col("word")
    is_quality = word.str.contains(r"(abl[ey]|ibl[ey]|worthy|some)$") & (_pos != "VERB")
    is_cause = word.str.contains(r"(ing|ingly|ive|ively|er|or)$")
    is_effect = (_aspect == "effect") & (_pos != "VERB")
    return (
        pl.when((is_effect & (is_quality | is_cause)) | ((_aspect == "regard") & is_quality))
        .then(pl.lit("judgement"))
        .when(is_effect)
        .then(pl.lit("feeling"))
        .when(_aspect.is_in(["feeling", "regard"]), "is_causative", pl.col("source_pos") != "VERB")
        .then(pl.lit("effect"))
        .otherwise(_aspect)
    )


def _new_rows(polled: pl.DataFrame, weight: pl.Expr, origin: str) -> pl.DataFrame:
    return (
        polled.with_columns(weight=weight.round(2), origin=pl.lit(origin))
        .filter(_weight.abs() >= _MIN_WEIGHT)
        .select(LEXICON_COLUMNS.names())
    )


def _through_wordnet(seeds: pl.DataFrame, steps: int) -> pl.DataFrame:
    """The seeds and what they reach. Neutral seeds vote too, and so thin their neighbours."""
    words, links = _wordnet("words").with_row_index("word_no"), _wordnet("links")
    known = seeds
    for _ in range(steps):
        sources = known.join(words, on=KEY).select(
            "weight",
            "aspect",
            trust=pl.when(pl.col("origin") == "wordnet").then(0.5).otherwise(1.0),
            source_no="word_no",
            source_word="word",
            source_pos="pos",
        )
        votes = (
            links.join(sources, on="source_no")
            .join(words.join(known, on=KEY, how="anti"), on="word_no")
            .with_columns(
                strength=pl.col("percent") / 100 * pl.col("trust"), aspect=_carried_aspect()
            )
        )
        # Many weak links are no substitute for one through a common sense of both words.
        closest = votes.filter(_weight != 0).group_by(KEY).agg(closest=_strength.abs().max())
        polled = (
            _poll(votes)
            .join(closest, on=KEY)
            .filter(pl.col("support") >= _MIN_LINK_SUPPORT, pl.col("closest") >= _MIN_LINK)
        )
        sureness = (pl.col("closest") + pl.col("support").clip(0, 1)) / 2
        weight = pl.col("net") / pl.col("support") * sureness.sqrt() * _STEP_DECAY
        is_clear = weight.abs() * pl.col("closest") >= _MIN_WEIGHT_BY_LINK
        grown = _new_rows(polled.filter(is_clear), weight, "wordnet")
        if grown.is_empty():
            break
        known = pl.concat([known, grown])
    return known


def _partners(pairs: pl.DataFrame) -> pl.DataFrame:
    """Each pair from both sides. A stock phrase counts for less than as many different pairs."""
    alike = pairs.filter(pl.col("word") != pl.col("other_word"))
    rest = ("pos", "is_contrast", pl.col("pair_count").cast(pl.Int64))
    return (
        pl.concat(
            [
                alike.select(*rest, word="word", source_word="other_word"),
                alike.select(*rest, word="other_word", source_word="word"),
            ]
        )
        .group_by(*KEY, "source_word", "is_contrast")
        .agg(pl.col("pair_count").sum())
        # "But" as often joins unlike qualities as opposite ones, so it counts half.
        .with_columns(
            strength=pl.col("pair_count").sqrt() * pl.when("is_contrast").then(-0.5).otherwise(1)
        )
    )


def _through_corpus(known: pl.DataFrame, pairs: pl.DataFrame, min_pair_count: int) -> pl.DataFrame:
    """Adds words whose partners lean one way, and drops WordNet's where many partners do not."""
    partners = _partners(pairs).join(
        known.filter(pl.col("origin") != "wordnet"), on=KEY, how="anti"
    )
    votes = partners.join(
        known.select("pos", "weight", "aspect", source_word="word"),
        on=["source_word", "pos"],
        how="left",
    ).with_columns(_weight.fill_null(0))
    pull, mass = ((x * 1e6).round().cast(pl.Int64) for x in (_strength * _weight, _strength.abs()))
    is_witness = (_weight != 0) & ~pl.col("is_contrast")
    company = votes.group_by(KEY).agg(
        lean=pull.sum() / (mass.sum() + _UNSEEN_PARTNERS * 1e6),
        mass=mass.sum() / 1e6 + _UNSEEN_PARTNERS,
        partner_count=pl.len(),
        known_pair_count=(pl.col("pair_count") * is_witness).sum(),
        known_partner_count=is_witness.sum(),
    )
    # A few seeds leave most partners unknown, and then a faint lean says nothing against a word.
    chance = votes.group_by("pos").agg(
        known_share=(_weight != 0).sum() / pl.len(), usual_size=pull.abs().sum() / mass.sum()
    )
    lean = pl.col("lean")
    tried = company.join(known, on=KEY).join(chance, on="pos")
    vetoed = tried.filter(
        pl.col("partner_count") * pl.col("known_share") >= _EXPECTED_PARTNERS_TO_VETO,
        lean * _weight.sign() < _MIN_LEAN_TO_KEEP * pl.col("usual_size"),
    )
    extra = (pl.col("tagged_count").fill_null(0) / 3).clip(0, _MOST_EXTRA_PARTNERS)
    unknown = (
        company.join(known, on=KEY, how="anti")
        .join(_wordnet("counts"), on=KEY, how="left")
        .with_columns(lean * pl.col("mass") / (pl.col("mass") + extra))
    )
    leaning = unknown.filter(
        lean.abs() >= _MIN_PARTNER_LEAN,
        pl.col("known_pair_count") >= min_pair_count,
        pl.col("known_partner_count") >= min(2, min_pair_count),
        pl.col("word").str.contains(r"^\p{L}[\p{L}' -]+\p{L}$"),
    )
    polled = _poll(votes.filter(_weight != 0).join(leaning, on=KEY, how="semi"))
    grown = _new_rows(polled.join(leaning, on=KEY), lean, "corpus")
    return pl.concat([known.join(vetoed, on=KEY, how="anti"), grown])


def grow_lexicon(
    stated: pl.DataFrame,
    pairs: pl.DataFrame,
    *,
    use_builtin_seeds: bool = True,
    wordnet_steps: int = WORDNET_STEPS,
    min_pair_count: int = MIN_PAIR_COUNT,
) -> pl.DataFrame:
    """One row per word and part of speech, with LEXICON_COLUMNS.

    `stated` has the user's rows (STATED_COLUMNS). Those of kind "seed" outrank the built-in seeds
    and grow; any of kind "entry" make the stated rows the whole lexicon. `pairs` has word, pos,
    other_word, is_contrast and pair_count, for words coordinated in the corpus.
    `wordnet_steps` is the most links between a seed and a word. `min_pair_count` is how often a
    word must stand beside known words to get a weight from them.
    """
    seeds = builtin_seeds() if use_builtin_seeds else builtin_seeds().clear()
    if not stated.is_empty():
        stated = stated.select(STATED_COLUMNS.names()).cast(STATED_COLUMNS)
        own = complete_stated(stated, _through_wordnet(builtin_seeds(), WORDNET_STEPS))
        if (stated["kind"] == "entry").any():
            return own
        seeds = pl.concat([own, seeds.join(own, on=KEY, how="anti")])
    lexicon = _through_wordnet(seeds, wordnet_steps)
    if not pairs.is_empty():
        lexicon = _through_corpus(lexicon, pairs, min_pair_count)
    return lexicon.sort(KEY)
