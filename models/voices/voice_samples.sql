select
    work_id,
    sample_no,
    speaker_id,
    cluster_no,
    probability,
    predicted_speaker_id,
    x,
    y,
    word_count,
    inferred_share,
    first_utterance_no,
    last_utterance_no
from {{ ref('int_voices') }}
where result = 'samples'
order by work_id, sample_no
