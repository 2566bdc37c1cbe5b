select
    work_id,
    speaker_id,
    predicted_speaker_id,
    count(*)::integer as sample_count,
    round(count(*) / sum(count(*)) over (partition by work_id, speaker_id), 4) as sample_share
from {{ ref('voice_samples') }}
group by work_id, speaker_id, predicted_speaker_id
order by work_id, speaker_id, predicted_speaker_id
