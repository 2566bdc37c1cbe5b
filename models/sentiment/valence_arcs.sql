{% set reach = var('valence_window_share') | float / 2 -%}
with placed as (
    select
        sentences.work_id,
        sentences.sentence_no,
        sentences.chapter_no,
        sentences.valence,
        coalesce(weights.total, 0) as lexicon_weight,
        round(
            (sentences.first_token_no + sentences.last_token_no - 1) / 2
            / max(sentences.last_token_no) over (partition by sentences.work_id),
            6
        ) as position
    from {{ source('novelhouse', 'sentences') }} as sentences
    left join {{ ref('int_sentence_weights') }} as weights
        on sentences.work_id = weights.work_id and sentences.sentence_no = weights.sentence_no
    where sentences.valence is not null
)

select
    *,
    -- As decimals, so that the order of adding cannot matter.
    round(avg(valence::decimal(4, 3)) over nearby, 4) as smoothed_valence,
    round(avg(lexicon_weight::decimal(9, 4)) over nearby, 4) as smoothed_lexicon_weight
from placed
window
    nearby as (
        partition by work_id
        order by position
        range between {{ reach }} preceding and {{ reach }} following
    )
order by work_id, sentence_no
