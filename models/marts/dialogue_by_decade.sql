with shares as (
    select works.year // 10 * 10 as decade, dialogue.*
    from {{ ref('dialogue_by_gender') }} as dialogue
    inner join {{ source('novelhouse', 'works') }} as works on dialogue.work_id = works.work_id
    where works.work_id in (select analysed.work_id from {{ ref('analysed_works') }} as analysed)
),

decades as (
    select decade, count(distinct work_id) as work_count, sum(word_count) as word_count
    from shares
    group by decade
)

select
    shares.decade::integer as decade,
    shares.speaker_gender,
    decades.work_count::integer as work_count,
    sum(shares.speaker_count)::integer as speaker_count,
    sum(shares.word_count)::bigint as word_count,
    round(sum(shares.word_count) / greatest(decades.word_count, 1), 4) as word_share,
    -- A work in which no woman speaks has no row for women, and counts as 0.
    round(sum(shares.word_share::decimal(10, 9))::double / decades.work_count, 4) as mean_word_share
from shares
inner join decades on shares.decade is not distinct from decades.decade
group by shares.decade, shares.speaker_gender, decades.work_count, decades.word_count
order by shares.decade, shares.speaker_gender
