with spoken as (
    select
        scope_id,
        character_key,
        min_by(work_id, (-word_count, work_id)) as work_id,
        min_by(speaker_id, (-word_count, work_id, speaker_id)) as entity_id,
        min_by(author, (-word_count, work_id)) as author,
        sum(word_count)::integer as word_count,
        sum(sure_word_count) as sure_word_count,
        sum(word_count)
        / greatest(sum(sum(word_count)) over (partition by scope_id), 1) as dialogue_share
    from {{ ref('int_speakers') }}
    group by scope_id, character_key
),

chosen as (
    select * exclude (sure_word_count)
    from spoken
    where character_key is not null and sure_word_count >= {{ var('dialogue_cluster_min_words') }}
    window louder as (partition by scope_id order by word_count desc, character_key asc)
    qualify
        -- A small cast is taken whole.
        (
            sum(dialogue_share) over louder - dialogue_share
            < {{ var('dialogue_cluster_coverage') }}
            or row_number() over louder <= 10
        )
        and row_number() over louder <= {{ var('dialogue_cluster_max_characters') }}
)

select row_number() over (order by scope_id, character_key)::integer as talker_no, *
from chosen
