select
    work_id,
    rank_no,
    features,
    max_words,
    max_word_share,
    dimensions,
    clustering,
    adjusted_rand,
    adjusted_rand_deviation
from {{ ref('int_voices') }}
where result = 'candidates'
order by work_id, rank_no
