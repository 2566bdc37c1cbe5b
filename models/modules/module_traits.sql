select
    module_id,
    trait,
    kind,
    effect_size,
    effect_measure,
    p_value,
    q_value,
    highest_level,
    lowest_level,
    work_count,
    author_count,
    compared
from {{ ref('int_module_effects') }}
where result = 'traits'
order by module_id, trait
