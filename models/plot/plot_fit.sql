select
    work_count,
    accuracy,
    chance_accuracy,
    p_value
from {{ ref('int_plot_shapes') }}
where result = 'fit'
order by work_count
