"""Make the silver data: paragraphs of novels, model-labelled by spaCy's transformer.

    python -m training.silver sample --train NOVEL... --test NOVEL... --out parses.parquet
    python -m training.silver relabel parses.parquet --out relabelled.parquet

`relabel` labels again only the training rows that our tokenizer cuts differently.
"""

import argparse
import random
from concurrent.futures import ProcessPoolExecutor
from functools import cache
from multiprocessing import get_context
from pathlib import Path

import polars as pl
import spacy
import torch
from spacy.language import Language
from spacy.tokens import Doc

from ingest.language.tokenizer import tokenize
from training.novels import read_book
from training.silver_rows import paragraph_texts

TEACHER = "en_core_web_trf"
LONGEST_PARAGRAPH_WORDS = 250
ROWS_PER_TASK = 64


class HalfPrecision(torch.nn.Module):
    """A linear layer in bfloat16, which makes the teacher nearly three times as fast."""

    def __init__(self, layer: torch.nn.Linear) -> None:
        super().__init__()
        self.layer = layer.to(torch.bfloat16)

    def forward(self, inputs: torch.Tensor) -> torch.Tensor:
        return self.layer(inputs.bfloat16()).float()


@cache
def _teacher() -> Language:
    torch.set_num_threads(1)
    teacher = spacy.load(TEACHER)
    for node in teacher.get_pipe("transformer").model.walk():  # type: ignore[attr-defined]
        for parent in [module for shim in node.shims for module in shim._model.modules()]:
            for name, child in parent.named_children():
                if isinstance(child, torch.nn.Linear):
                    setattr(parent, name, HalfPrecision(child))
    return teacher


def _label_rows(rows: pl.DataFrame) -> pl.DataFrame:
    teacher = _teacher()
    cut = zip(rows["words"].to_list(), rows["spaces"].to_list(), strict=True)
    docs = [Doc(teacher.vocab, words=words, spaces=spaces) for words, spaces in cut]
    docs = list(teacher.pipe(docs, batch_size=8))
    return rows.with_columns(
        tags=pl.Series([[token.tag_ for token in doc] for doc in docs]),
        pos=pl.Series([[token.pos_ for token in doc] for doc in docs]),
        lemmas=pl.Series([[token.lemma_ for token in doc] for doc in docs]),
        heads=pl.Series([[token.head.i for token in doc] for doc in docs], dtype=pl.List(pl.Int16)),
        deps=pl.Series([[token.dep_ for token in doc] for doc in docs]),
        ents=pl.Series([[token.ent_iob_ + token.ent_type_ for token in doc] for doc in docs]),
    )


def label(rows: pl.DataFrame, *, jobs: int) -> pl.DataFrame:
    """Add the teacher's labels to rows of source, split, words and spaces."""
    # Rows of one length waste nothing on padding.
    tasks = rows.sort(pl.col("words").list.len(), maintain_order=True).iter_slices(ROWS_PER_TASK)
    with ProcessPoolExecutor(jobs, mp_context=get_context("spawn")) as pool:
        return pl.concat(pool.map(_label_rows, tasks))


def _token_lists(paragraphs: list[str]) -> pl.DataFrame:
    by_paragraph = tokenize(paragraphs).group_by("paragraph_no", maintain_order=True)
    return by_paragraph.agg(words="text", spaces="has_space_after").drop("paragraph_no")


def sample(novels: list[Path], *, split: str, word_count: int) -> pl.DataFrame:
    """Random paragraphs, about as many words from each novel."""
    frames = []
    for path in novels:
        paragraphs = [paragraph.text for paragraph in read_book(path).paragraphs]
        random.Random(path.name).shuffle(paragraphs)
        chosen, words_left = [], word_count / len(novels)
        for text in paragraphs:
            if words_left > 0 and (size := text.count(" ") + 1) <= LONGEST_PARAGRAPH_WORDS:
                chosen.append(text)
                words_left -= size
        origin = pl.lit(path.stem).alias("source"), pl.lit(split).alias("split")
        frames.append(_token_lists(chosen).select(*origin, pl.all()))
    return pl.concat(frames)


def relabel(silver: pl.DataFrame, *, jobs: int) -> pl.DataFrame:
    ours = _token_lists(paragraph_texts(silver))
    differs = (ours["words"] != silver["words"]) & (silver["split"] == "train")
    changed = silver.select("source", "split").hstack(ours).filter(differs)
    if changed.is_empty():
        return silver
    return pl.concat([silver.filter(~differs), label(changed, jobs=jobs)])


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("action", choices=["sample", "relabel"])
    parser.add_argument("silver", type=Path, nargs="?")
    parser.add_argument("--train", type=Path, nargs="+")
    parser.add_argument("--test", type=Path, nargs="+")
    parser.add_argument("--train-words", type=int, default=3_000_000)
    parser.add_argument("--test-words", type=int, default=12_000)
    parser.add_argument("--jobs", type=int, default=2)
    parser.add_argument("--out", type=Path, required=True)
    args = parser.parse_args()
    if not (args.silver if args.action == "relabel" else args.train and args.test):
        parser.error("sample needs --train and --test, and relabel the file to label again")
    if args.action == "relabel":
        silver = relabel(pl.read_parquet(args.silver), jobs=args.jobs)
    else:
        train = sample(args.train, split="train", word_count=args.train_words)
        test = sample(args.test, split="test", word_count=args.test_words)
        silver = label(pl.concat([train, test]), jobs=args.jobs)
    silver.write_parquet(args.out)


if __name__ == "__main__":
    main()
