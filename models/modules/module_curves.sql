select module_id, bin_no, position, score, lower_score, upper_score, work_count, compared
from {{ ref('int_module_effects') }}
where result = 'curves'
order by module_id, bin_no
