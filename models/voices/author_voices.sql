select
    works.author,
    count(*)::integer as work_count,
    round(avg(voices.distinctness order by works.work_id), 4) as distinctness,
    round(stddev_samp(voices.distinctness order by works.work_id), 4) as distinctness_deviation
from {{ ref('voice_distinctness') }} as voices
inner join {{ source('novelhouse', 'works') }} as works on voices.work_id = works.work_id
where works.author is not null and works.duplicate_of is null
group by works.author
order by distinctness desc, works.author asc
