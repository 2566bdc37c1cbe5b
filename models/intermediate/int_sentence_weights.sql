with weights as (
    select
        word, pos, weight::decimal(9, 4) as weight, aspect in ('judgement', 'regard') as is_opinion
    from {{ ref('lexicon') }}
    where weight != 0
)

select
    tokens.work_id,
    tokens.sentence_no,
    sum(weights.weight)::double as total,
    sum(weights.weight) filter (weights.is_opinion)::double as opinion,
    sum(abs(weights.weight)) filter (weights.is_opinion)::double as opinion_size
from {{ source('novelhouse', 'tokens') }} as tokens
inner join weights on tokens.lemma = weights.word and tokens.pos = weights.pos
group by tokens.work_id, tokens.sentence_no
