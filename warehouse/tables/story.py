"""Speech and the cast."""

from warehouse.declaration import Table, flag, integer, number, text
from warehouse.tables.columns import (
    CHAPTER_NO,
    ENTITY_ID,
    FIRST_TOKEN_NO,
    FORM,
    HEAD_TOKEN_NO,
    LAST_TOKEN_NO,
    PARAGRAPH_NO,
    SENTENCE_NO,
    TO_ENTITY,
    TO_PARAGRAPH,
    TO_TOKEN,
    TO_UTTERANCE,
    WORK_ID,
)

UTTERANCES = Table(
    "utterances",
    "One row per speaker's turn within a paragraph, or per letter.",
    ("work_id", "utterance_no"),
    (
        WORK_ID,
        integer("utterance_no", "The utterance, from 1 in reading order within the work."),
        text("kind", "`speech` or `letter`."),
        text("text", "What is said or written, without speech tags and outer quotation marks."),
        text("speaker_id", "The speaker or writer; NULL where unknown.", optional=True),
        text("addressee_id", "The main hearer or recipient; NULL where unknown.", optional=True),
        text("speaker_method", "`markup`, `correction`, `tag` or `inferred`.", optional=True),
        number("speaker_confidence", "The chance that the speaker is right.", optional=True),
        integer("parent_no", "The letter or quoted narration that it is inside.", optional=True),
        text("predicted_speaker_id", "The speaker without `speakers.csv`.", optional=True),
        integer("conversation_no", "Its run of speech; NULL for a letter.", optional=True),
        text("tag_verb", "The lemma of its speech tag's verb, such as `cry`.", optional=True),
        CHAPTER_NO,
        integer("paragraph_no", "The paragraph in which it starts."),
        FIRST_TOKEN_NO,
        LAST_TOKEN_NO,
        integer("word_count", "Its words, without those of utterances inside it."),
    ),
    TO_PARAGRAPH
    | {
        "speaker_id": ("entities", "entity_id"),
        "addressee_id": ("entities", "entity_id"),
        "parent_no": ("utterances", "utterance_no"),
    },
)

ADDRESSEES = Table(
    "addressees",
    "One row per utterance and character whom it addresses. Outside markup, a guess.",
    ("work_id", "utterance_no", "entity_id"),
    (
        WORK_ID,
        integer("utterance_no", "The utterance."),
        ENTITY_ID,
        integer("rank_no", "1 for the main addressee."),
    ),
    TO_UTTERANCE | TO_ENTITY,
)

QUOTATIONS = Table(
    "quotations",
    "One row per quoted span of a speech. A turn that a tag interrupts has two.",
    ("work_id", "quotation_no"),
    (
        WORK_ID,
        integer("quotation_no", "The quotation, from 1 in reading order within the work."),
        integer("utterance_no", "The utterance that it is part of."),
        integer("depth", "1, unless it is inside another quotation."),
        text("text", "As written, without its own marks."),
        PARAGRAPH_NO,
        FIRST_TOKEN_NO,
        LAST_TOKEN_NO,
    ),
    TO_UTTERANCE,
)

LETTERS = Table(
    "letters",
    "One row per letter or diary entry. Each is also an utterance of kind `letter`.",
    ("work_id", "utterance_no"),
    (
        WORK_ID,
        integer("utterance_no", "Its row in `utterances`, with its text and its people's ids."),
        text("kind", "`letter` or `diary`."),
        text("writer", "As its header, signature or markup gives the name.", optional=True),
        text("recipient", "As its header or markup gives the name.", optional=True),
        integer("first_paragraph_no", "Its first paragraph."),
        integer("last_paragraph_no", "Its last paragraph."),
    ),
    TO_UTTERANCE,
)

ENTITIES = Table(
    "entities",
    "One row per character, place or organisation. Which names are one entity is a guess.",
    ("work_id", "entity_id"),
    (
        WORK_ID,
        ENTITY_ID,
        text("kind", "`character`, `place` or `organisation`."),
        text("name", "Its fullest usual name."),
        text("gender", "`female` or `male`, as the text refers to them.", optional=True),
        integer("mention_count", "Its rows in `mentions`."),
        text("known_by", "`name`, `description` (the doctor) or `narration` (a nameless I)."),
        flag("is_narrator", "Whether they tell some chapter in the first person."),
        text("given_name", "In lower case.", optional=True),
        text("surname", "In lower case.", optional=True),
        text("standing", "The class of their title, such as `mrs` or `office`.", optional=True),
        text("predicted_name", "The name before any correction of it."),
        text("predicted_gender", "The gender before any correction of it.", optional=True),
    ),
)

ENTITY_ALIASES = Table(
    "entity_aliases",
    "One row per way in which an entity is named, pronouns aside.",
    ("work_id", "entity_id", "alias"),
    (
        WORK_ID,
        ENTITY_ID,
        text("alias", "A name as written, or a short description that is used more than once."),
        FORM,
        integer("mention_count", "Mentions by this name; 0 if only markup or a header has it."),
    ),
    TO_ENTITY,
)

MENTIONS = Table(
    "mentions",
    "One row per mention of an entity. Whom a pronoun or description means is a guess.",
    ("work_id", "token_no"),
    (
        WORK_ID,
        ENTITY_ID,
        HEAD_TOKEN_NO,
        FIRST_TOKEN_NO,
        LAST_TOKEN_NO,
        PARAGRAPH_NO,
        SENTENCE_NO,
        text("text", "As written."),
        FORM,
        number("confidence", "For other than a name, how likely the entity is.", optional=True),
    ),
    TO_ENTITY | TO_TOKEN,
)

ENTITY_SPANS = Table(
    "entity_spans",
    "One row per phrase that the tagger takes for a person, place, organisation or vehicle, "
    "named or not. Spans nest: `his` is inside `his sister`.",
    ("work_id", "token_no"),
    (
        WORK_ID,
        HEAD_TOKEN_NO,
        FIRST_TOKEN_NO,
        LAST_TOKEN_NO,
        text(
            "kind", "`person`, `building`, `settlement`, `landscape`, `organisation` or `vehicle`."
        ),
        FORM,
        text("text", "As written."),
        integer("chain_no", "The head token of the first reference to the same person or people."),
    ),
    TO_TOKEN,
)
