with phrases as (
    select
        word,
        string_split(word, ' ') as lemmas,
        min_by(weight, pos) as weight,
        min_by(aspect, pos) as aspect
    from {{ ref('lexicon') }}
    where contains(word, ' ')
    group by word
),

pieces as (
    select
        word, len(lemmas) as size, unnest(lemmas) as lemma, generate_subscripts(lemmas, 1) as place
    from phrases
),

-- Looking for each phrase's rarest word first keeps the joins small.
anchors as (
    select pieces.*
    from pieces
    left join {{ ref('words') }} as words on pieces.lemma = words.word
    qualify row_number() over (
        partition by pieces.word order by words.word_count asc nulls last, pieces.place asc
    ) = 1
),

wanted as (
    select
        tokens.work_id,
        tokens.token_no - anchors.place + 1 as first_token_no,
        tokens.token_no - anchors.place + pieces.place as token_no,
        pieces.word,
        pieces.size,
        pieces.lemma
    from {{ source('novelhouse', 'tokens') }} as tokens
    inner join anchors on tokens.lemma = anchors.lemma
    inner join pieces on anchors.word = pieces.word
),

found as (
    select wanted.*
    from wanted
    inner join {{ source('novelhouse', 'tokens') }} as tokens
        on wanted.work_id = tokens.work_id and wanted.token_no = tokens.token_no
    where wanted.lemma in (tokens.lemma, lower(tokens.text))
    qualify
        count(*) over (partition by wanted.work_id, wanted.first_token_no, wanted.word)
        = wanted.size
)

select
    found.work_id,
    found.token_no::integer as token_no,
    found.first_token_no::integer as first_token_no,
    phrases.word,
    phrases.weight,
    phrases.aspect
from found
inner join phrases on found.word = phrases.word
qualify row_number() over (
    partition by found.work_id, found.token_no order by found.size desc, found.word asc
) = 1
