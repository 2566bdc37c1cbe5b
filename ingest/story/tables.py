"""The story stage from end to end: a book and its tokens in, rows out."""

from collections.abc import Sequence

import polars as pl

from ingest.book import Book
from ingest.corrections import CharacterCorrection, Correction, SpeakerCorrection
from ingest.story.cast.amendments import Amendments
from ingest.story.entity_rows import entity_tables
from ingest.story.grammar.descriptions import description_table
from ingest.story.grammar.reading import Reading
from ingest.story.grammar.triples import triple_tables
from ingest.story.grammar.word_pairs import word_pairs
from ingest.story.kinship.rows import relationship_tables
from ingest.story.models import Models, shipped_models
from ingest.story.scan import scan_story
from ingest.story.speakers.attribution import attribute
from ingest.story.speakers.corrections import match_corrections
from ingest.story.utterance_rows import utterance_tables


def story_tables(
    book: Book,
    tokens: pl.DataFrame,
    corrections: Sequence[Correction] = (),
    *,
    models: Models | None = None,
) -> dict[str, pl.DataFrame]:
    """Without a parse, only markup, headers and corrections name anyone, and tables are missing."""
    amendments = Amendments([c for c in corrections if isinstance(c, CharacterCorrection)])
    scan = scan_story(book, tokens, models or shipped_models(), amendments)
    fixed, verdicts = match_corrections(
        book, scan, [c for c in corrections if isinstance(c, SpeakerCorrection)]
    )
    predicted = attribute(scan, {})
    final = attribute(scan, fixed) if fixed else predicted
    both = [*predicted.attributions, *final.attributions]
    in_dialogue = {e for found in both for e in (found.speaker, *found.addressees) if e is not None}
    ids = scan.cast.ids()
    results = [
        {"correction_key": correction.key, "status": verdict.status, "message": verdict.message}
        for correction, verdict in (amendments.verdicts | verdicts).items()
    ]
    tables = {
        "verdicts": pl.DataFrame(results, infer_schema_length=None),
        **entity_tables(scan, final.resolve(), ids, in_dialogue),
        **utterance_tables(scan, book, final.attributions, predicted.attributions, ids),
    }
    if scan.text.has_parse:
        reading = Reading(scan, tables["mentions"], final.attributions, ids)
        tables |= triple_tables(reading) | relationship_tables(reading)
        tables |= {
            "descriptions": description_table(reading),
            "word_pairs": word_pairs(reading.tree),
        }
    return tables
