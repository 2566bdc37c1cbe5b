"""Has FLAN-T5 judge words and sentences of novels, for the valence model to learn from.

python -m training.valence_labels NOVEL... --cache DIR --out DIR
"""

import argparse
from collections.abc import Iterator, Sequence
from pathlib import Path

import numpy as np
import polars as pl
import torch
from transformers import AutoModelForSeq2SeqLM, AutoTokenizer

from training.valence_sentences import IS_CONTENT, draw_sentences, read_tokens, sentence_texts

TEACHER = "google/flan-t5-base"
QUESTION = "\nSentiment: positive, negative or neutral?"
ANSWERS = ["negative", "neutral", "positive"]
WORDS, TOKENS, WORD_LABELS, SENTENCE_LABELS = (
    f"{name}.parquet" for name in ("words", "tokens", "word-labels", "sentence-labels")
)


def judge(texts: Sequence[str]) -> Iterator[pl.DataFrame]:
    """Each answer's probability, for the first texts and then for ever more of them."""
    tokenizer = AutoTokenizer.from_pretrained(TEACHER)
    teacher = AutoModelForSeq2SeqLM.from_pretrained(TEACHER, dtype=torch.bfloat16)
    for module in teacher.modules():
        if hasattr(module, "act"):
            module.act = torch.nn.GELU("tanh")  # the same function in one pass
    answer_ids = [tokenizer(answer).input_ids[0] for answer in ANSWERS]
    teacher.lm_head.weight = torch.nn.Parameter(teacher.lm_head.weight[answer_ids])

    ids = tokenizer([text + QUESTION for text in texts]).input_ids
    shares = np.zeros((len(texts), len(ANSWERS)), np.float32)
    for chunk in np.array_split(np.arange(len(texts)), max(1, len(texts) // 2000)):
        by_length = sorted(chunk, key=lambda no: len(ids[no]))
        for nos in np.array_split(by_length, max(1, len(chunk) // 64)):
            batch = tokenizer.pad({"input_ids": [ids[no] for no in nos]}, return_tensors="pt")
            start = torch.zeros(len(nos), 1, dtype=torch.long)
            with torch.inference_mode():
                logits = teacher(**batch, decoder_input_ids=start, use_cache=False).logits
            shares[nos] = logits[:, 0].float().softmax(1).numpy()
        done = chunk[-1] + 1
        yield pl.DataFrame(shares[:done], schema=ANSWERS).with_columns(text=pl.Series(texts[:done]))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("novels", type=Path, nargs="+")
    parser.add_argument("--cache", type=Path, required=True)
    parser.add_argument("--out", type=Path, required=True)
    parser.add_argument("--words", type=int, default=8000)
    parser.add_argument("--sentences", type=int, default=30000)
    args = parser.parse_args()
    args.out.mkdir(parents=True, exist_ok=True)

    tokens = read_tokens(args.novels, args.cache)
    words = (
        tokens.filter(pl.col("pos") != "PROPN")
        .group_by("lemma")
        .agg(count=pl.len(), is_content=IS_CONTENT.mean() > 0.5)
        .sort("count", "lemma", descending=True)
    )
    words.write_parquet(args.out / WORDS)
    tokens = draw_sentences(tokens, words, args.sentences)
    tokens.write_parquet(args.out / TOKENS)

    for texts, name in (
        (words.filter("is_content")["lemma"].head(args.words), WORD_LABELS),
        (sentence_texts(tokens).str.replace_all("_", ""), SENTENCE_LABELS),
    ):
        for labels in judge(texts.to_list()):
            labels.write_parquet(args.out / name)
            print(name, len(labels), flush=True)


if __name__ == "__main__":
    main()
