select
    work_id,
    min_word_count,
    sample_count as passage_count,
    accuracy,
    baseline_accuracy,
    speaker_count
from {{ ref('int_voices') }}
where result = 'accuracy'
order by work_id, min_word_count
