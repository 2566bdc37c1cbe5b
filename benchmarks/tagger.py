"""The tagger's accuracy and speed beside spaCy's small pipeline, on one thread each.

    python -m benchmarks.tagger DATA NOVEL...

DATA holds silver/parses.parquet and litbank/. The novels are for timing.
"""

import argparse
import os
import time
from collections.abc import Callable, Sequence, Set
from pathlib import Path

for variable in ("POLARS_MAX_THREADS", "OMP_NUM_THREADS", "OPENBLAS_NUM_THREADS"):
    os.environ[variable] = "1"

import polars as pl  # noqa: E402
import spacy  # noqa: E402
from spacy.language import Language  # noqa: E402

from ingest.language.annotate import annotate  # noqa: E402
from training.litbank import read_litbank  # noqa: E402
from training.novels import read_book  # noqa: E402
from training.silver_rows import paragraph_texts, silver_tokens  # noqa: E402

PEER = "en_core_web_sm"
SPAN = ["paragraph_no", "start_char", "text"]


def _peer_tokens(pipeline: Language, paragraphs: Sequence[str]) -> pl.DataFrame:
    rows = [
        (no, t.idx, t.text, t.tag_, t.lemma_, t.dep_, t.head.idx)
        for no, doc in enumerate(pipeline.pipe(paragraphs), 1)
        for t in doc
    ]
    return pl.DataFrame(rows, schema=[*SPAN, "tag", "lemma", "dep", "head_char"], orient="row")


def _agreement(gold: pl.DataFrame, guessed: pl.DataFrame) -> str:
    """From raw text: a token that was cut differently is wrong."""
    both = gold.join(guessed.cast({key: gold.schema[key] for key in SPAN}), on=SPAN, how="left")

    def same(name: str) -> pl.Expr:
        return pl.col(name).eq_missing(pl.col(f"{name}_right"))

    arcs, is_word = same("head_char") & same("dep"), pl.col("dep") != "punct"
    shares = both.select(
        tags=same("tag").mean(),
        labelled_arcs=arcs.filter(is_word).mean(),
        labelled_arcs_with_punctuation=arcs.mean(),
        lemmas=same("lemma").filter(is_word).mean(),
    )
    return ", ".join(f"{name} {share:.2%}" for name, share in shares.row(0, named=True).items())


def report_parses(data: Path, peer: Language) -> None:
    rows = pl.read_parquet(data / "silver" / "parses.parquet").filter(split="test")
    paragraphs = paragraph_texts(rows)
    width = pl.col("text").str.len_chars() + pl.col("has_space_after")
    gold = (
        silver_tokens(rows)
        .with_columns(start_char=(width.cum_sum() - width).over("paragraph_no"))
        .with_columns(head_char=pl.col("start_char").gather("head").over("paragraph_no"))
    )
    ours = annotate(paragraphs).with_columns(
        head_char=pl.col("start_char").gather(pl.col("head_no") - 1)
    )
    print(f"Agreement with the transformer on {gold.height:,} test tokens")
    print(f"  novelhouse: {_agreement(gold, ours)}")
    print(f"  {PEER}: {_agreement(gold, _peer_tokens(peer, paragraphs))}")


def f1_line(gold: Set[object], guessed: Set[object]) -> str:
    right = len(gold & guessed)
    precision, recall = right / max(len(guessed), 1), right / len(gold)
    return f"F1 {2 * right / (len(gold) + len(guessed)):.3f} (P {precision:.3f}, R {recall:.3f})"


def report_mentions(data: Path) -> None:
    gold, guessed, gold_events, guessed_events = [], [], set[object](), set[object]()
    excerpts = read_litbank(data / "litbank", held_out=True)
    for excerpt in excerpts:
        tokens = annotate(excerpt.paragraphs)
        found = tokens.drop_nulls("entity_kind").select(
            pl.col("first_no", "last_no") - 1, "entity_kind"
        )
        guessed += [(excerpt.name, *row) for row in found.rows()]
        gold += [(excerpt.name, *row[:3]) for row in excerpt.mentions.rows()]
        gold_events |= {(excerpt.name, position + 1) for position in excerpt.events}
        guessed_events |= {(excerpt.name, no) for no in tokens.filter("is_event")["token_no"]}
    print(f"Exact spans in {len(excerpts)} held-out LitBank books, pronouns included")
    for kind in sorted({row[-1] for row in gold}):
        of_kind = [{row for row in rows if row[-1] == kind} for rows in (gold, guessed)]
        print(f"  {kind}: {f1_line(*of_kind)}")
    print(f"  events: {f1_line(gold_events, guessed_events)}")


def _words_per_second(run: Callable[[list[str]], object], paragraphs: list[str]) -> float:
    began = time.process_time()
    run(paragraphs)
    return sum(text.count(" ") + 1 for text in paragraphs) / (time.process_time() - began)


def report_speed(novels: list[Path], peer: Language) -> None:
    print("Words per CPU second, from text to lemmas, parse and entities; models already loaded")
    for path in novels:
        paragraphs = [paragraph.text for paragraph in read_book(path).paragraphs]
        ours = _words_per_second(annotate, paragraphs)
        theirs = _words_per_second(lambda texts: list(peer.pipe(texts)), paragraphs)
        print(f"  {path.name}: novelhouse {ours:,.0f}, {PEER} {theirs:,.0f}: {ours / theirs:.1f}x")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("data", type=Path)
    parser.add_argument("novels", type=Path, nargs="*")
    args = parser.parse_args()
    peer = spacy.load(PEER)
    report_parses(args.data, peer)
    report_mentions(args.data)
    report_speed(args.novels, peer)


if __name__ == "__main__":
    main()
