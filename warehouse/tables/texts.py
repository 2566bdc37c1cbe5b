"""Works, and their chapters, paragraphs, sentences and words."""

from warehouse.declaration import Column, Table, flag, integer, number, text
from warehouse.tables.columns import (
    AUTHOR,
    BIN_NO,
    CHAPTER_NO,
    FIRST_TOKEN_NO,
    LANGUAGE,
    LAST_TOKEN_NO,
    PARAGRAPH_NO,
    SENTENCE_NO,
    SERIES,
    SOURCE_NAME,
    SOURCE_PATH,
    TITLE,
    TO_CHAPTER,
    TO_PARAGRAPH,
    TO_UTTERANCE,
    WORD_COUNT,
    WORK_ID,
    YEAR,
    YEAR_SOURCE,
)

WORKS = Table(
    "works",
    "One row per novel, or story of a collection. Your further columns in `metadata.csv` follow.",
    ("work_id",),
    (
        text("work_id", "A slug of the file's name. It stays the same from build to build."),
        SOURCE_NAME,
        TITLE,
        AUTHOR,
        YEAR,
        WORD_COUNT,
        YEAR_SOURCE,
        LANGUAGE,
        SERIES,
        SOURCE_PATH,
        flag("has_other_edition", "Whether another work has much the same text."),
        text("duplicate_of", "The edition that corpus-wide analyses count instead.", optional=True),
    ),
)

CHAPTERS = Table(
    "chapters",
    "One row per chapter, numbered letter or story in the body. A work without headings has one.",
    ("work_id", "chapter_no"),
    (
        WORK_ID,
        CHAPTER_NO,
        text("title", "The heading as written.", optional=True),
        text("part", "The headings of the volumes, books and parts around it.", optional=True),
        WORD_COUNT,
    ),
)

PARAGRAPHS = Table(
    "paragraphs",
    "One row per paragraph of the body, without headings.",
    ("work_id", "paragraph_no"),
    (WORK_ID, PARAGRAPH_NO, CHAPTER_NO, text("text", "As written, on one line."), WORD_COUNT),
    TO_CHAPTER,
)

SENTENCES = Table(
    "sentences",
    "One row per sentence. A speech and its tag are one. Where a sentence ends is a guess.",
    ("work_id", "sentence_no"),
    (
        WORK_ID,
        SENTENCE_NO,
        PARAGRAPH_NO,
        CHAPTER_NO,
        text("text", "As written."),
        FIRST_TOKEN_NO,
        LAST_TOKEN_NO,
        WORD_COUNT,
        integer("utterance_no", "The first utterance in it; NULL in narration.", optional=True),
        number("valence", "A model's guess, from -1, unpleasant, to 1, pleasant.", optional=True),
    ),
    TO_PARAGRAPH | TO_UTTERANCE,
)

TOKENS = Table(
    "tokens",
    "One row per word or mark. Lemmas, tags, parses and events are a model's guesses.",
    ("work_id", "token_no"),
    (
        WORK_ID,
        integer("token_no", "The token, from 1 in reading order within the work."),
        PARAGRAPH_NO,
        SENTENCE_NO,
        text("text", "As written."),
        text("lemma", "The dictionary form: `go` for `went`.", optional=True),
        text("pos", "The Universal Dependencies part of speech, such as `NOUN`.", optional=True),
        text("tag", "The Penn Treebank tag, such as `VBD`.", optional=True),
        integer("head_no", "The token that it depends on. A root is its own head.", optional=True),
        text("dep", "Its relation to its head, in spaCy's English labels.", optional=True),
        integer("utterance_no", "The innermost utterance; NULL in narration.", optional=True),
        BIN_NO,
        flag("has_space_after", "Whether a space follows it in the paragraph."),
        flag("is_word", "Whether it has a letter or digit, and is not `'s` or an elided `l'`."),
        Column("is_event", "BOOLEAN", "Whether it names something that really happens.", True),
    ),
    TO_PARAGRAPH | TO_UTTERANCE,
)

BINS = Table(
    "bins",
    "One row per bin: a stretch of a work with an equal share of its words.",
    ("work_id", "bin_no"),
    (
        WORK_ID,
        BIN_NO,
        number("position", "How far through the work its middle is, from 0 to 1."),
        FIRST_TOKEN_NO,
        LAST_TOKEN_NO,
        WORD_COUNT,
    ),
)

WORD_COUNTS = Table(
    "word_counts",
    "One row per word in one bin of a work. A work's counts add up to its `word_count`.",
    ("work_id", "bin_no", "word"),
    (
        WORK_ID,
        BIN_NO,
        text("word", "The lemma in lower case; outside English, the written form in lower case."),
        integer("word_count", "How often it occurs in the bin."),
        integer("name_count", "How many of those are a name, or part of one."),
        integer("function_count", "How many are a preposition, pronoun, interjection or the like."),
        flag("is_stop_word", "Whether it is a number, one letter, or on spaCy's stop list."),
    ),
    {"bin_no": ("bins", "bin_no")},
)

OMISSIONS = Table(
    "omissions",
    "One row per passage that was kept out of the body.",
    ("work_id", "omission_no"),
    (
        WORK_ID,
        integer("omission_no", "The passage, from 1 in reading order within the work."),
        text("kind", "What it was taken for, such as `preface`, `contents`, `note` or `licence`."),
        text("text", "As written."),
        integer("after_paragraph_no", "The body paragraph before it; 0 at the front."),
    ),
)
