select
    pulls.work_id,
    pulls.transition,
    pulls.pull,
    pulls.rank_no,
    pulls.paragraph_no,
    pulls.contribution,
    left(paragraphs.text, 300) || if(length(paragraphs.text) > 300, '…', '') as snippet
from {{ ref('int_plot_shapes') }} as pulls
inner join {{ source('novelhouse', 'paragraphs') }} as paragraphs
    on pulls.work_id = paragraphs.work_id and pulls.paragraph_no = paragraphs.paragraph_no
where pulls.result = 'paragraphs'
order by pulls.work_id, pulls.transition, pulls.pull, pulls.rank_no
