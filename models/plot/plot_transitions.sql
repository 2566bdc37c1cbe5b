select
    work_id,
    transition,
    predicted_transition,
    anomaly_score,
    row_number() over (order by anomaly_score desc, work_id asc, transition asc)::integer
        as anomaly_rank_no,
    x,
    y
from {{ ref('int_plot_shapes') }}
where result = 'transitions'
order by work_id, transition
