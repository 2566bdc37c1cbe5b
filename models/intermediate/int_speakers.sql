{% set scope = var('dialogue_cluster_scope') | lower -%}
with shares as (
    select work_id, speaker_id, sum(word_count)::integer as word_count
    from {{ source('novelhouse', 'utterances') }}
    group by work_id, speaker_id
)

select
    {% if scope == 'work' -%}
        works.work_id
    {%- elif scope == 'series' -%}
        coalesce(works.series, works.work_id)
    {%- else -%}
        'corpus'
    {%- endif %} as scope_id,
    shares.work_id,
    shares.speaker_id,
    keys.character_key,
    coalesce(works.author, works.series, works.work_id) as author,
    shares.word_count,
    coalesce(sure.word_count, 0) as sure_word_count
from shares
inner join {{ ref('analysed_works') }} as analysed on shares.work_id = analysed.work_id
inner join {{ source('novelhouse', 'works') }} as works on shares.work_id = works.work_id
left join {{ ref('character_keys') }} as keys
    on shares.work_id = keys.work_id and shares.speaker_id = keys.entity_id
left join {{ ref('int_speaker_words') }} as sure
    on shares.work_id = sure.work_id and shares.speaker_id = sure.speaker_id and sure.view = 'all'
