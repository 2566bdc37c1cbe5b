select
    work_id,
    speaker_id,
    other_speaker_id,
    delta,
    word_count
from {{ ref('int_voices') }}
where result = 'deltas'
order by work_id, speaker_id, other_speaker_id
