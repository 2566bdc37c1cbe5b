{% set reach = var('valence_window_share') | float / 2 -%}
with placed as (
    select
        work_id,
        sentence_no,
        chapter_no,
        valence,
        round(
            (first_token_no + last_token_no - 1) / 2
            / max(last_token_no) over (partition by work_id),
            6
        ) as position
    from {{ source('novelhouse', 'sentences') }}
    where valence is not null
)

select
    *,
    -- In whole thousandths, so that the order of adding cannot matter.
    round(avg(round(1000 * valence)::integer) over nearby / 1000, 4) as smoothed_valence
from placed
window
    nearby as (
        partition by work_id
        order by position
        range between {{ reach }} preceding and {{ reach }} following
    )
order by work_id, sentence_no
