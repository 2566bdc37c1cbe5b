select work_id, strategy_no, x, y, typicality
from {{ ref('int_module_effects') }}
where result = 'members'
order by work_id
