select
    work_id,
    speaker_id,
    rank_no,
    word,
    word_count,
    rate,
    others_rate,
    log_likelihood
from {{ ref('int_voices') }}
where result = 'words'
order by work_id, speaker_id, rank_no
