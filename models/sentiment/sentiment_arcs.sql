{% set size = var('sentiment_window') | int(15) -%}
with by_sentence as (
    select
        work_id,
        entity_id,
        aspect,
        sentence_no,
        any_value(part_no) as part_no,
        any_value(chapter_no) as chapter_no,
        string_agg(if(is_negated, 'not ' || word, word), ', ' order by token_no) as words,
        sum(score::decimal(9, 4)) as total,
        sum(abs(score)::decimal(9, 4)) as total_size
    from {{ ref('sentiment_evidence') }}
    group by work_id, entity_id, aspect, sentence_no
),

windows as (
    select
        * exclude (total, total_size),
        total::double as sentence_score,
        {{ balance('sum(total) over nearby', 'sum(total_size) over nearby') }} as score,
        min(sentence_no) over nearby as first_sentence_no,
        max(sentence_no) over nearby as last_sentence_no
    from by_sentence
    window nearby as (
        partition by work_id, entity_id, aspect
        order by sentence_no
        rows between {{ size // 2 }} preceding and {{ (size - 1) // 2 }} following
    )
)

select *, {{ polarity('score') }} as polarity
from windows
order by work_id, entity_id, aspect, sentence_no
