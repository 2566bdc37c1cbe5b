select
    work_id,
    adjusted_rand,
    adjusted_rand_deviation,
    chance_adjusted_rand,
    sample_count,
    speaker_count,
    cluster_count,
    estimated_voice_count,
    inferred_share
from {{ ref('int_voices') }}
where result = 'scores'
order by work_id
