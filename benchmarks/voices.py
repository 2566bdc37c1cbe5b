"""The default voice recipe beside Reeve's, on texts whose speakers are known.

python -m benchmarks.voices DATA
"""

import argparse
import re
from collections.abc import Iterator
from dataclasses import replace
from pathlib import Path
from typing import Any

import numpy as np
import polars as pl
from lxml import etree

from analysis.speech.spoken import Speech
from analysis.voices import cluster_voices
from analysis.voices.settings import VoiceSettings
from analysis.voices.style import shipped_style_model
from ingest.formats.decoding import decode
from ingest.job import Job
from ingest.language.annotate import annotate
from ingest.pipeline import ingest
from ingest.words import with_words
from training.pdnc import Gold

DEFAULT, REEVE = VoiceSettings(), VoiceSettings(preset="reeve").with_preset()
_WHOLE: dict[str, Any] = {
    "samples": "length",
    "min_samples": 1,
    "min_characters": 1,
    "max_characters": 50_000,
}


def known_speech(turns: list[tuple[str, str]]) -> Speech:
    """From speakers and what they say."""
    speakers, texts = zip(
        *[(who, " ".join(text.split())) for who, text in turns if text.strip()], strict=True
    )
    tokens = with_words(annotate(texts), bin_count=1).with_columns(utterance_no="paragraph_no")
    utterances = pl.DataFrame({"speaker_id": speakers, "character_count": [len(t) for t in texts]})
    utterances = utterances.with_row_index("utterance_no", offset=1).with_columns(
        paragraph_no="utterance_no",
        parent_no=0,
        kind=pl.lit("letter"),
        speaker_method=pl.lit("markup"),
        speaker_confidence=1.0,
    )
    return Speech.of(utterances, tokens, pl.Series(speakers), shipped_style_model().titles)


def own_speech(path: Path) -> Speech:
    """As novelhouse reads the file."""
    (tables,) = ingest(
        Job(source_id="work", paths=(path.name,)), [path.read_bytes()], fingerprint=""
    )
    return Speech.of(
        tables["utterances"].with_columns(character_count=pl.col("text").str.len_chars()),
        tables["tokens"].drop_nulls("utterance_no"),
        tables["entity_aliases"].filter(form="name")["alias"],
        shipped_style_model().titles,
    )


def reeves_speeches(path: Path) -> Iterator[tuple[str, str]]:
    """He read each <said> up to its first child, and removed the speech tags."""
    for said in etree.parse(path).iter("{*}said"):
        if REEVE.min_characters < len(said.text or "") < REEVE.max_characters:
            yield said.get("who", "").lstrip("#"), re.sub(r"said\s+[A-Z]\w+", "", said.text)


def clarissas_letters(folder: Path) -> Iterator[tuple[str, str]]:
    """Of 8,000 to 50,000 characters, by the six most frequent writers, without their headers."""
    letters = pl.read_csv(folder / "letters.csv", infer_schema_length=None)
    writers = letters["writer"].value_counts().sort("count", "writer").tail(6)["writer"]
    chosen = letters.filter(
        pl.col("writer").is_in(writers.implode()), pl.col("chars").is_between(8000, 50_000)
    )
    for letter in chosen.iter_rows(named=True):
        lines = decode(
            (folder / "volumes" / f"clarissa-{letter['volume']}.txt").read_bytes()
        ).split("\n")
        text = " ".join(" ".join(lines[letter["line_start"] - 1 : letter["line_end"]]).split())
        yield letter["writer"], text[max(text.find(letter["first_words"][:30]), 0) :]


def pdnc_turns(folder: Path) -> list[tuple[str, str]]:
    return [(speaker, text.replace("_", "")) for speaker, text in Gold(folder).turns]


def score(speech: Speech, settings: VoiceSettings) -> dict[str, Any]:
    found = cluster_voices(speech, settings).get("scores")
    return {"speaker_count": 0} if found is None else found.row(0, named=True)


def report(name: str, speech: Speech, **recipes: VoiceSettings) -> None:
    for label, settings in recipes.items():
        found = score(speech, settings)
        print(
            f"{name}, {label}: {found['adjusted_rand']:.3f} "
            f"± {found['adjusted_rand_deviation']:.3f} "
            f"on {found['sample_count']} samples; {found['estimated_voice_count']} voices estimated"
        )


def report_pdnc(name: str, novels: list[Speech], settings: VoiceSettings) -> None:
    rows = pl.DataFrame(
        [found for s in novels if (found := score(s, settings))["speaker_count"] >= 3]
    )
    miss = (rows["estimated_voice_count"] - rows["speaker_count"]).to_numpy()
    print(
        f"PDNC, {name}: {np.mean(rows['adjusted_rand'].to_numpy()):.3f} over {rows.height} novels; "
        f"voices estimated within one in {(abs(miss) <= 1).sum()}, off by {miss.mean():+.1f}"
    )


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("data", type=Path)
    data = parser.parse_args().data
    gold = [
        known_speech(pdnc_turns(folder)) for folder in sorted((data / "pdnc" / "gold").iterdir())
    ]
    report_pdnc("gold speakers", gold, DEFAULT)
    report_pdnc(
        "gold speakers, Reeve's recipe", gold, replace(REEVE, samples="pooled", min_samples=3)
    )
    ours = [own_speech(path) for path in sorted((data / "pdnc" / "texts").iterdir())]
    report_pdnc("our speakers", ours, DEFAULT)

    waves = data / "studies" / "waves" / "the-waves.xml"
    report(
        "The Waves, his speeches",
        known_speech(list(reeves_speeches(waves))),
        preset=replace(REEVE, **_WHOLE),
        default=replace(DEFAULT, **_WHOLE),
    )
    report(
        "The Waves, our samples",
        own_speech(waves),
        preset=REEVE,
        default=DEFAULT,
        whole=replace(DEFAULT, samples="length", min_samples=1),
    )
    letters = _WHOLE | {"count": 4}
    report(
        "Clarissa",
        known_speech(list(clarissas_letters(data / "studies" / "clarissa"))),
        his=replace(REEVE, **letters, dimensions=25, clustering="bayesian"),
        default=replace(DEFAULT, **letters),
    )


if __name__ == "__main__":
    main()
