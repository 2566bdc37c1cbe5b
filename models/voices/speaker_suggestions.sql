select
    work_id,
    utterance_no,
    predicted_speaker_id as suggested_speaker_id,
    probability,
    speaker_id,
    word_count
from {{ ref('int_voices') }}
where result = 'suggestions'
order by work_id, utterance_no
