with ranked as (
    select
        *,
        p_value * count(*) over (partition by work_id)
        / count(*) over (partition by work_id order by p_value) as scaled
    from {{ ref('int_voices') }}
    where result = 'shifts'
)

select
    work_id,
    speaker_id,
    addressee_id,
    shift,
    chance_shift,
    p_value,
    -- Benjamini and Hochberg's correction.
    round(min(scaled) over (partition by work_id order by p_value desc), 5) as q_value,
    more_words,
    fewer_words,
    word_count,
    conversation_count
from ranked
order by work_id, speaker_id, addressee_id
