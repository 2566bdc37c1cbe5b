select word, pos, other_word, is_contrast, sum(pair_count)::integer as pair_count
from {{ source('novelhouse_staging', 'word_pairs') }}
where work_id in (select analysed.work_id from {{ ref('analysed_works') }} as analysed)
group by all
