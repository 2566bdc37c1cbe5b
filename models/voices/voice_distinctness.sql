select
    work_id,
    distinctness,
    sample_count
from {{ ref('int_voices') }}
where result = 'distinctness'
order by work_id
