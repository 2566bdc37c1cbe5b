select
    work_id,
    segment_no,
    dimension_no,
    value,
    round(value - lag(value) over (partition by work_id, dimension_no order by segment_no), 5)
        as difference
from {{ ref('int_plot_shapes') }}
where result = 'vectors'
order by work_id, segment_no, dimension_no
