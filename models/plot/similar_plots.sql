select
    work_id,
    rank_no,
    other_work_id,
    similarity
from {{ ref('int_plot_shapes') }}
where result = 'neighbours'
order by work_id, rank_no
