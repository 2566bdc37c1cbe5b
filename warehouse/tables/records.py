"""What a build was given, and what it made of that."""

from warehouse.declaration import Column, Table, integer, number, text
from warehouse.tables.columns import (
    AUTHOR,
    LANGUAGE,
    SERIES,
    SOURCE_NAME,
    SOURCE_PATH,
    TITLE,
    WORD_COUNT,
    WORK_ID,
    YEAR,
    YEAR_SOURCE,
)

STATUS = text("status", "`applied`, `unmatched` or `ambiguous`.")
ADVICE = text("message", "Why it was not applied, and what to do.", optional=True)

INGEST_PROBLEMS = Table(
    "ingest_problems",
    "One row per file that the last build refused.",
    ("source_path",),
    (SOURCE_NAME, text("message", "The cause and the cure."), SOURCE_PATH),
)

CORRECTIONS = Table(
    "corrections",
    "One row per line of the files in `corrections/`, with what the last build made of it.",
    ("source_name", "line_no"),
    (
        text("source_name", "The file, such as `speakers.csv`."),
        integer("line_no", "The line in that file."),
        text("work", "The work, as the line names it."),
        text("correction", "What the line asks."),
        STATUS,
        ADVICE,
    ),
)

# Upgrades keep its rows, so its columns must stay as they are.
BUILDS = Table(
    "builds",
    "One row per build and each setting, version and input that it had. Earlier builds' rows stay.",
    ("build_no", "kind", "name"),
    (
        integer("build_no", "The build, from 1."),
        text("built_at", "When it ran, in UTC."),
        text("command", "Such as `novelhouse build` or `dbt run`."),
        text("kind", "`setting`, `version` or `input`."),
        text("name", "The setting, program or file. `corpus` stands for all that was read."),
        text("value", "A setting as JSON, a version, or a hash: for a file, its SHA-256."),
    ),
)

VERDICTS = Table(
    "verdicts",
    "One row per work and correction that was tried on it.",
    ("work_id", "correction_key"),
    (WORK_ID, text("correction_key", "A hash of the correction."), STATUS, ADVICE),
    schema="staging",
)

READINGS = Table(
    "readings",
    "One row per work, as its files alone describe it.",
    ("work_id",),
    (
        WORK_ID,
        text("source_id", "The files that were read together."),
        text("fingerprint", "A hash of everything that the reading depended on."),
        SOURCE_NAME,
        SOURCE_PATH,
        TITLE,
        AUTHOR,
        YEAR,
        YEAR_SOURCE,
        LANGUAGE,
        SERIES,
        WORD_COUNT,
    ),
    schema="staging",
)

SKETCHES = Table(
    "sketches",
    "A fixed sample of each work's phrases, which editions of one book share.",
    ("work_id", "phrase_hash"),
    (WORK_ID, Column("phrase_hash", "BIGINT", "A hash of four words in a row.")),
    schema="staging",
)

STATE = Table(
    "state",
    "What the tables were made from: the schema, the corpus and each dbt model.",
    ("name",),
    (text("name", "What is described."), text("value", "Its version or inputs.")),
    schema="staging",
)

BUILT_WORKS = Table(
    "built_works",
    "One row per work and `per_work` model, and one with an empty id per `when_changed` model.",
    ("model", "work_id"),
    (
        text("model", "Its name."),
        WORK_ID,
        text("inputs", "A hash of what the rows were made from."),
    ),
    schema="staging",
)

STATED_WORDS = Table(
    "stated_words",
    "One row per line of the files in `lexicon/`.",
    ("kind", "word", "pos"),
    (
        text("word", "In lower case."),
        text("pos", "Its part of speech, if the line gives one.", optional=True),
        number("weight", "From -1 to 1."),
        text("aspect", "As in `lexicon`, if the line gives one.", optional=True),
        text("kind", "`seed`, or `entry` of a whole lexicon."),
    ),
    schema="staging",
)
