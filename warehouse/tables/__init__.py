"""The tables that ingest fills. After a change here, run `make sources`."""

from warehouse.tables import profiles, records, story, texts
from warehouse.tables.records import CORRECTIONS, INGEST_PROBLEMS, STATE, STATED_WORDS
from warehouse.tables.texts import WORKS

__all__ = [
    "CORRECTIONS",
    "INGEST_PROBLEMS",
    "PUBLIC_TABLES",
    "STATE",
    "STATED_WORDS",
    "TABLES",
    "WORKS",
    "WORK_TABLES",
]

# Ingest returns a frame for each of these, and a work's rows in them are replaced together.
WORK_TABLES = (
    *(records.READINGS, records.SKETCHES, records.VERDICTS),
    *(texts.CHAPTERS, texts.PARAGRAPHS, texts.SENTENCES, texts.TOKENS),
    *(texts.BINS, texts.WORD_COUNTS, texts.OMISSIONS),
    *(story.UTTERANCES, story.ADDRESSEES, story.QUOTATIONS, story.LETTERS),
    *(story.ENTITIES, story.ENTITY_ALIASES, story.MENTIONS, story.ENTITY_SPANS),
    *(profiles.TRIPLES, profiles.EVENTS, profiles.DESCRIPTIONS, profiles.WORD_PAIRS),
    *(profiles.RELATIONSHIPS, profiles.RELATIONSHIP_EVIDENCE),
)
TABLES = (
    WORKS,
    *WORK_TABLES,
    INGEST_PROBLEMS,
    CORRECTIONS,
    STATED_WORDS,
    records.BUILT_WORKS,
    STATE,
)
PUBLIC_TABLES = tuple(table for table in TABLES if table.schema == "main")
