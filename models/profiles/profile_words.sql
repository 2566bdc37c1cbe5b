with counts as (
    select
        work_id,
        entity_id,
        role,
        word,
        count(*)::integer as word_count,
        min(sentence_no) as sentence_no
    from {{ source('novelhouse', 'descriptions') }}
    where not is_negated and modality in ('asserted', 'reported')
    group by work_id, entity_id, role, word
),

margins as (
    select
        *,
        sum(word_count) over (partition by work_id, role, entity_id)::double as of_entity,
        sum(word_count) over (partition by work_id, role, word)::double as of_word,
        sum(word_count) over (partition by work_id, role)::double as of_role
    from counts
)

select
    work_id,
    entity_id,
    role,
    word,
    word_count,
    round(
        sign(word_count * of_role - of_entity * of_word)
        * abs({{ log_likelihood('word_count', 'of_entity', 'of_word', 'of_role') }}),
        3
    ) + 0 as log_likelihood,
    sentence_no
from margins
order by work_id, entity_id, role, word
