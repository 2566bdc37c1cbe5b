select
    strategy_no,
    rising_modules,
    falling_modules,
    middle_modules,
    work_count,
    author_count,
    stability,
    silhouette,
    shuffled_silhouette,
    p_value
from {{ ref('int_module_effects') }}
where result = 'strategies'
order by strategy_no
