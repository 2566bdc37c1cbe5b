"""What the parse says of entities: their deeds, qualities and relationships."""

from warehouse.declaration import Table, flag, integer, number, text
from warehouse.tables.columns import ENTITY_ID, SENTENCE_NO, TO_ENTITY, WORK_ID

TO_SENTENCE = {"sentence_no": ("sentences", "sentence_no")}
TO_OTHER = {"other_entity_id": ("entities", "entity_id")}
_NEGATED = flag(
    "is_negated", "Whether it is denied, as by `not`, `never`, `nobody` or `refuse to`."
)
_MODALITY = text(
    "modality",
    "`asserted`, `reported`, `possible`, `necessary`, `future`, `intended`, `conditional`, "
    "`question` or `command`.",
)
_PARTICIPANTS = (
    text("subject", "Who or what acts: a name as written, else a lemma.", optional=True),
    text("preposition", "What the object follows: `at` in `laugh at`.", optional=True),
    text("object", "Who or what is acted on; after `be`, what the subject is.", optional=True),
    text("recipient", "To whom the object is given or told.", optional=True),
    text("subject_id", "The entity that the subject means.", optional=True),
    text("object_id", "The entity that the object means.", optional=True),
    text("recipient_id", "The recipient's entity; for a speech tag, the addressee.", optional=True),
    _NEGATED,
    _MODALITY,
)
_TO_PARTICIPANTS = dict.fromkeys(
    ["subject_id", "object_id", "recipient_id"], TO_ENTITY["entity_id"]
)

TRIPLES = Table(
    "triples",
    "One row per verb, logical subject and object. Active and passive give the same. A guess.",
    ("work_id", "triple_no"),
    (
        WORK_ID,
        integer("triple_no", "The triple, from 1 in reading order within the work."),
        SENTENCE_NO,
        integer("token_no", "The verb's token."),
        _PARTICIPANTS[0],
        text("verb", "Its lemma, with any particle: `give up`."),
        *_PARTICIPANTS[1:],
        flag("is_passive", "Whether it is written in the passive."),
    ),
    TO_SENTENCE | _TO_PARTICIPANTS,
)

EVENTS = Table(
    "events",
    "One row per happening and its participants: all that really happen, and whatever else an "
    "entity is said to do or undergo. A guess.",
    ("work_id", "event_no"),
    (
        WORK_ID,
        integer("event_no", "The event, from 1 in reading order within the work."),
        SENTENCE_NO,
        integer("token_no", "The word that names it."),
        _PARTICIPANTS[0],
        text("event", "That word's lemma, with any particle: a verb, or a noun such as `arrival`."),
        *_PARTICIPANTS[1:],
        text("time", "When, as the clause has it: `next morning`.", optional=True),
        text("place", "Where or whither, as the clause has it: `into the garden`.", optional=True),
        text("place_id", "That place's entity, if it has a name.", optional=True),
        flag("is_real", "Whether it happens in the story: not denied, wished, future or habitual."),
    ),
    TO_SENTENCE | _TO_PARTICIPANTS | {"place_id": ("entities", "entity_id")},
)

DESCRIPTIONS = Table(
    "descriptions",
    "One row per word and entity that the parse ties it to. A guess.",
    ("work_id", "token_no", "entity_id", "role"),
    (
        WORK_ID,
        ENTITY_ID,
        text(
            "role",
            "`attribute`, `address` (you wretch; dear Anne), `possession`, "
            "`connection` (her sister), `action`, `manner`, `undergoing` or `target` "
            "(fond of her).",
        ),
        text("word", "Its lemma in lower case, with any particle; a hyphenated word whole."),
        text("pos", "Its part of speech."),
        integer("token_no", "The word's token."),
        SENTENCE_NO,
        text("other_entity_id", "Whom it is aimed at, or who aims it.", optional=True),
        text(
            "voice", "`narration`, `speech` (letters too), `thought` (a character's) or `hearsay`."
        ),
        text("judge_id", "Who narrates, says or thinks it, if a character.", optional=True),
        _NEGATED,
        _MODALITY,
        number("degree", "1.5 after `very` and the like, 0.5 after `rather`, else 1."),
        number("confidence", "How likely it is that the mention means this entity."),
    ),
    TO_SENTENCE | TO_ENTITY | TO_OTHER | {"judge_id": ("entities", "entity_id")},
)

_RELATIONSHIP = (
    WORK_ID,
    ENTITY_ID,
    text("relation", "What the entity is to the other, such as `spouse_of` or `child_of`."),
    text("other_entity_id", "The other entity."),
)
_METHOD = text("method", "The kind of evidence, such as `apposition`, `address` or `inference`.")

RELATIONSHIPS = Table(
    "relationships",
    "One row per relationship, from each side, that holds at some time in the work. A guess.",
    ("work_id", "entity_id", "relation", "other_entity_id"),
    (
        *_RELATIONSHIP,
        number("confidence", "From 0.5 to 1: how far the evidence outweighs doubt and its rivals."),
        number("opposition", "The weight of the strongest relationship that would exclude it."),
        integer("evidence_count", "Its rows in `relationship_evidence`."),
        _METHOD,
        integer("sentence_no", "The sentence of its strongest evidence."),
        text("snippet", "That sentence, cut short if long."),
    ),
    TO_SENTENCE | TO_ENTITY | TO_OTHER,
)

RELATIONSHIP_EVIDENCE = Table(
    "relationship_evidence",
    "One row per relationship and place in the text that speaks for it.",
    ("work_id", "entity_id", "relation", "other_entity_id", "token_no"),
    (
        *_RELATIONSHIP,
        _METHOD,
        number("weight", "Its worth, by its kind and by how surely its words mean these two."),
        integer("token_no", "The word that it turns on."),
        SENTENCE_NO,
        text("snippet", "The sentence, cut short if long."),
    ),
    TO_SENTENCE | TO_ENTITY | TO_OTHER,
)

WORD_PAIRS = Table(
    "word_pairs",
    "One row per work and pair of words that stand side by side, as in `kind and generous`.",
    ("work_id", "word", "other_word", "pos", "is_contrast"),
    (
        WORK_ID,
        text("word", "The earlier in the alphabet."),
        text("other_word", "The later."),
        text("pos", "The part of speech of both."),
        flag("is_contrast", "Whether `but` or `not` sets them against each other."),
        integer("pair_count", "How often."),
    ),
    schema="staging",
)
