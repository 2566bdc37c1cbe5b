with by_others as (
    select
        mentions.work_id,
        mentions.entity_id,
        sum(mentions.mention_count)::integer as mention_count,
        count(distinct utterances.speaker_id)::integer as talker_count
    from {{ ref('int_spoken_mentions') }} as mentions
    inner join {{ source('novelhouse', 'utterances') }} as utterances
        on mentions.work_id = utterances.work_id and mentions.utterance_no = utterances.utterance_no
    anti join {{ source('novelhouse', 'addressees') }} as addressees
        on
            mentions.work_id = addressees.work_id
            and mentions.utterance_no = addressees.utterance_no
            and mentions.entity_id = addressees.entity_id
    where mentions.entity_id is distinct from utterances.speaker_id
    group by all
),

shares as (
    select
        entities.work_id,
        entities.entity_id,
        entities.name,
        entities.gender,
        coalesce(by_others.mention_count, 0) as mention_count,
        coalesce(by_others.talker_count, 0) as talker_count,
        coalesce(spoken.word_count, 0) as word_count,
        round(coalesce(
            by_others.mention_count
            / sum(by_others.mention_count) over (partition by entities.work_id),
            0
        ), 4) as mention_share,
        round(coalesce(spoken.word_share, 0), 4) as word_share
    from {{ source('novelhouse', 'entities') }} as entities
    left join by_others
        on entities.work_id = by_others.work_id and entities.entity_id = by_others.entity_id
    left join {{ ref('dialogue_shares') }} as spoken
        on entities.work_id = spoken.work_id and entities.entity_id = spoken.speaker_id
    where entities.kind = 'character'
)

select *, round(mention_share - word_share, 4) as silence_score
from shares
where mention_count > 0 or word_count > 0
order by work_id, entity_id
