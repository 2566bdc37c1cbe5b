select
    work_id,
    step_no,
    position,
    progress,
    pace,
    x,
    y,
    first_paragraph_no,
    last_paragraph_no
from {{ ref('int_plot_shapes') }}
where result = 'arcs'
order by work_id, step_no
