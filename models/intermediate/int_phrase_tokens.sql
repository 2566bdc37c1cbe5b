with frequencies as (
    select word as lemma, sum(word_count) as word_count
    from {{ source('novelhouse', 'word_counts') }}
    where word in (select pieces.lemma from {{ ref('int_phrase_words') }} as pieces)
    group by word
),

-- Any of a phrase's words would find it, but the rarest keeps the joins small.
anchors as (
    select pieces.word, pieces.lemma, pieces.place
    from {{ ref('int_phrase_words') }} as pieces
    left join frequencies on pieces.lemma = frequencies.lemma
    qualify row_number() over (
        partition by pieces.word order by frequencies.word_count asc nulls first, pieces.place asc
    ) = 1
),

anchor_tokens as (
    select work_id, token_no, unnest(list_distinct([lemma, lower(text)])) as form
    from {{ source('novelhouse', 'tokens') }}
    where
        lemma in (select anchors.lemma from anchors)
        or lower(text) in (select anchors.lemma from anchors)
),

wanted as (
    select
        anchor_tokens.work_id,
        anchor_tokens.token_no - anchors.place + 1 as first_token_no,
        anchor_tokens.token_no - anchors.place + pieces.place as token_no,
        pieces.word,
        pieces.size,
        pieces.lemma,
        pieces.weight,
        pieces.aspect
    from anchor_tokens
    inner join anchors on anchor_tokens.form = anchors.lemma
    inner join {{ ref('int_phrase_words') }} as pieces on anchors.word = pieces.word
),

found as (
    select wanted.*
    from wanted
    inner join {{ source('novelhouse', 'tokens') }} as tokens
        on wanted.work_id = tokens.work_id and wanted.token_no = tokens.token_no
    -- `Taken with` is the adjective alone, but `in high spirits` keeps its plural.
    where
        wanted.lemma = tokens.lemma
        or wanted.token_no > wanted.first_token_no and wanted.lemma = lower(tokens.text)
    qualify
        count(*) over (partition by wanted.work_id, wanted.first_token_no, wanted.word)
        = wanted.size
)

select work_id, token_no, first_token_no, word, weight, aspect
from found
qualify row_number() over (
    partition by work_id, token_no order by size desc, word asc, first_token_no asc
) = 1
