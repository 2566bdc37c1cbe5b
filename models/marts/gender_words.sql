with counts as (
    select
        kind,
        word,
        sum(if(gender = 'female', word_count, 0))::integer as female_count,
        sum(if(gender = 'male', word_count, 0))::integer as male_count,
        count(distinct work_id)::integer as work_count
    from {{ ref('character_words') }}
    where
        gender in ('female', 'male')
        and work_id in (select analysed.work_id from {{ ref('analysed_works') }} as analysed)
    group by kind, word
),

margins as (
    select
        *,
        sum(female_count) over (partition by kind)::double as women,
        sum(male_count) over (partition by kind)::double as men
    from counts
)

{% set cells = ('female_count', 'women', '(female_count + male_count)', '(women + men)') -%}
select
    kind,
    word,
    female_count,
    male_count,
    work_count,
    round(1000 * female_count / nullif(women, 0), 3) as female_per_thousand,
    round(1000 * male_count / nullif(men, 0), 3) as male_per_thousand,
    round(log2(
        greatest(female_count, 0.5) / nullif(women, 0) / greatest(male_count, 0.5) * nullif(men, 0)
    ), 3) + 0 as log_ratio,
    round(
        sign(female_count * men - male_count * women) * abs({{ log_likelihood(*cells) }}), 3
    ) + 0 as log_likelihood
from margins
order by kind, word
