select
    module_id,
    is_replicated,
    verdict,
    found_count,
    word_share,
    mean_correlation,
    random_correlation,
    z_score,
    compared
from {{ ref('int_module_fit') }}
where hub_rank_no = 1 and verdict is not null
order by module_id
