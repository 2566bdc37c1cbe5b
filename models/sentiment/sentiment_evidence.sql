-- What a word of each aspect says of a character in each role, and how much.
with readings (lexicon_aspect, role, aspect, is_others_view, share) as (
    values
    ('judgement', 'attribute', 'judgement', false, 1.0),
    ('judgement', 'possession', 'judgement', false, 0.8),
    ('judgement', 'manner', 'judgement', false, 0.6),
    ('judgement', 'action', 'judgement', false, 0.6),
    ('judgement', 'address', 'treatment', false, 1.0),
    ('judgement', 'target', 'treatment', true, 1.0),
    ('judgement', 'undergoing', 'treatment', true, 1.0),
    ('feeling', 'attribute', 'feeling', false, 1.0),
    ('feeling', 'possession', 'feeling', false, 0.8),
    ('feeling', 'manner', 'feeling', false, 0.8),
    ('feeling', 'action', 'feeling', false, 0.8),
    ('regard', 'attribute', 'feeling', false, 0.5),
    ('regard', 'manner', 'feeling', false, 0.5),
    ('regard', 'address', 'treatment', false, 1.0),
    ('regard', 'target', 'judgement', true, 0.8),
    ('regard', 'undergoing', 'judgement', true, 0.8),
    ('effect', 'attribute', 'feeling', false, 1.0),
    ('effect', 'undergoing', 'feeling', false, 1.0),
    ('effect', 'target', 'judgement', true, 0.6),
    ('effect', 'action', 'judgement', true, 0.5)
),

weighted as (
    select
        descriptions.* exclude (word),
        coalesce(phrases.word, descriptions.word) as word,
        coalesce(phrases.weight, lexicon.weight) as weight,
        coalesce(phrases.aspect, lexicon.aspect) as lexicon_aspect,
        coalesce(phrases.first_token_no, descriptions.token_no) as first_token_no
    from {{ source('novelhouse', 'descriptions') }} as descriptions
    left join {{ ref('int_phrase_tokens') }} as phrases
        on descriptions.work_id = phrases.work_id and descriptions.token_no = phrases.token_no
    left join {{ ref('lexicon') }} as lexicon
        on descriptions.word = lexicon.word and descriptions.pos = lexicon.pos
    where
        coalesce(phrases.weight, lexicon.weight) != 0
        -- `Is he honest?` and `if he were kind` say nothing, but `I could never like him` does.
        and (
            descriptions.modality in ('asserted', 'reported')
            or (
                descriptions.modality = 'possible'
                and descriptions.is_negated
                and lexicon.aspect = 'regard'
            )
        )
),

scored as (
    select
        weighted.*,
        readings.aspect,
        if(
            readings.is_others_view and weighted.other_entity_id is not null,
            'attitude',
            weighted.voice
        ) as source,
        round(
            weighted.weight * readings.share::double * weighted.degree * weighted.confidence
            -- `Not kind` is milder than `cruel`.
            * if(weighted.is_negated, -0.6, 1)::double,
            4
        ) as score
    from weighted
    inner join readings
        on weighted.lexicon_aspect = readings.lexicon_aspect and weighted.role = readings.role
    -- A phrase counts once, though the parse may tie several of its words.
    qualify row_number() over (
        partition by weighted.work_id, weighted.entity_id, weighted.first_token_no, readings.aspect
        order by readings.share desc, weighted.token_no asc, weighted.role asc
    ) = 1
)

select
    scored.work_id,
    scored.entity_id,
    -- People's praise of themselves says little of how they are regarded.
    if(
        scored.aspect = 'judgement'
        and scored.source = 'speech'
        and scored.judge_id = scored.entity_id,
        'self-image',
        scored.aspect
    ) as aspect,
    scored.word,
    scored.score,
    scored.source as voice,
    if(scored.source = 'attitude', scored.other_entity_id, scored.judge_id) as judge_id,
    scored.role,
    scored.weight,
    scored.is_negated,
    scored.degree,
    parts.part_no,
    sentences.chapter_no,
    scored.sentence_no,
    scored.token_no,
    sentences.text as snippet
from scored
inner join {{ source('novelhouse', 'sentences') }} as sentences
    on scored.work_id = sentences.work_id and scored.sentence_no = sentences.sentence_no
inner join {{ ref('parts') }} as parts
    on
        scored.work_id = parts.work_id
        and scored.sentence_no between parts.first_sentence_no and parts.last_sentence_no
where scored.score != 0
order by scored.work_id, scored.token_no, scored.entity_id, scored.aspect
