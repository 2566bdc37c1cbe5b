with innermost as (
    -- Quotations place a mention far more cheaply than `tokens` would.
    select
        mentions.work_id,
        mentions.entity_id,
        max(quotations.utterance_no) as utterance_no
    from {{ source('novelhouse', 'mentions') }} as mentions
    inner join {{ source('novelhouse', 'quotations') }} as quotations
        on
            mentions.work_id = quotations.work_id
            and mentions.paragraph_no = quotations.paragraph_no
            and mentions.token_no between quotations.first_token_no and quotations.last_token_no
    group by mentions.work_id, mentions.token_no, mentions.entity_id
)

select work_id, utterance_no, entity_id, count(*)::integer as mention_count
from innermost
group by all
