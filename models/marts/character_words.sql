with tags as (
    select work_id, utterance_no, speaker_id, tag_verb
    from {{ source('novelhouse', 'utterances') }}
    where tag_verb is not null
),

tagged_sentences as (
    select sentences.work_id, sentences.sentence_no, tags.tag_verb
    from {{ source('novelhouse', 'sentences') }} as sentences
    inner join tags
        on sentences.work_id = tags.work_id and sentences.utterance_no = tags.utterance_no
),

uses as (
    select work_id, speaker_id as entity_id, 'speech_verb' as kind, tag_verb as word
    from tags
    union all
    select
        described.work_id,
        described.entity_id,
        if(described.role = 'action', 'action', 'adjective') as kind,
        described.word
    from {{ source('novelhouse', 'descriptions') }} as described
    anti join tagged_sentences
        on
            described.work_id = tagged_sentences.work_id
            and described.sentence_no = tagged_sentences.sentence_no
            and described.word = tagged_sentences.tag_verb
    where
        (described.role = 'action' or described.role = 'attribute' and described.pos = 'ADJ')
        and not described.is_negated and described.modality in ('asserted', 'reported')
)

select
    uses.work_id,
    uses.entity_id,
    entities.gender,
    uses.kind,
    uses.word,
    count(*)::integer as word_count
from uses
inner join {{ source('novelhouse', 'entities') }} as entities
    on uses.work_id = entities.work_id and uses.entity_id = entities.entity_id
where entities.kind = 'character'
group by all
order by uses.work_id, uses.entity_id, uses.kind, uses.word
