select module_id, trait, level, mean_score, work_count, author_count
from {{ ref('int_module_effects') }}
where result = 'levels'
order by module_id, trait, level
