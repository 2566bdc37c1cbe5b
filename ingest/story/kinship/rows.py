"""A work's relationships as rows, from both sides, with the sentences behind them."""

import numpy as np
import polars as pl

from ingest.story.grammar.reading import Reading
from ingest.story.kinship.families import Member, list_members, with_stated_genders
from ingest.story.kinship.from_nouns import from_nouns
from ingest.story.kinship.from_titles import from_titles
from ingest.story.kinship.from_verbs import from_verbs, talk_of_matches
from ingest.story.kinship.inference import infer
from ingest.story.kinship.vocabulary import INVERSES
from ingest.story.kinship.weddings import from_weddings
from ingest.story.kinship.weighing import Cases, gather_cases, weigh

_KEY = ["entity_id", "relation", "other_entity_id"]
_INFERENCE_ROUNDS = 2
_SNIPPET_REACH = 40  # tokens on each side, within the sentence


def find_evidence(reading: Reading) -> tuple[pl.DataFrame, list[Member]]:
    cast = list_members(reading)
    evidence = pl.concat(
        [*from_nouns(reading, cast), *from_verbs(reading), *from_titles(reading, cast)]
    )
    cast = with_stated_genders(cast, evidence)
    return evidence.vstack(from_weddings(reading, cast, talk_of_matches(reading), evidence)), cast


def find_cases(reading: Reading) -> Cases:
    evidence, cast = find_evidence(reading)
    cases = gather_cases(evidence, cast)
    weigh(cases, cast)
    for _ in range(_INFERENCE_ROUNDS):
        infer(cases, cast)
        weigh(cases, cast)
    return cases


def _snippets(reading: Reading, tokens: np.ndarray) -> pl.Series:
    text = reading.tree.text
    sentences = text.sentence[tokens]
    starts, ends = np.searchsorted(text.sentence, [sentences, sentences + 1])
    firsts = np.maximum(starts, tokens - _SNIPPET_REACH)
    lasts = np.minimum(ends - 1, tokens + _SNIPPET_REACH)
    marks = pl.Series(["", "…"])
    before, after = (
        marks.gather(is_cut.astype(int)) for is_cut in (firsts > starts, lasts < ends - 1)
    )
    return before + text.written(firsts, lasts) + after


def relationship_tables(reading: Reading) -> dict[str, pl.DataFrame]:
    rows = [
        (*link, clue.token, clue.method, clue.weight, case.confidence, case.opposition)
        for link, case in find_cases(reading).items()
        if case.holds
        for clue in case.clues
    ]
    if not rows:
        return {}
    one, relation, other, tokens, method, *numbers = map(np.array, zip(*rows, strict=True))
    stated = pl.DataFrame(
        {
            **dict(zip(_KEY, (reading.ids(one), relation, reading.ids(other)), strict=True)),
            **reading.places(tokens),
            "method": method,
            **{
                name: values.round(3)
                for name, values in zip(
                    ("weight", "confidence", "opposition"), numbers, strict=True
                )
            },
            "snippet": _snippets(reading, tokens),
        }
    )
    turned = stated.with_columns(
        pl.col("relation").replace_strict(INVERSES),
        entity_id="other_entity_id",
        other_entity_id="entity_id",
    )
    evidence = (
        pl.concat([stated, turned])
        .sort(*_KEY, -pl.col("weight"), "token_no", "method")
        .unique([*_KEY, "token_no"], keep="first", maintain_order=True)
    )
    relationships = evidence.group_by(_KEY, maintain_order=True).agg(
        pl.all().first(), evidence_count=pl.len()
    )
    return {"relationships": relationships, "relationship_evidence": evidence}
