select
    work_id,
    segment_no,
    position,
    first_paragraph_no,
    last_paragraph_no,
    word_count,
    x,
    y
from {{ ref('int_plot_shapes') }}
where result = 'segments'
order by work_id, segment_no
