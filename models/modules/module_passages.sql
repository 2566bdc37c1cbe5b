{% set wanted = var('passages_per_module') | int -%}
with peaks as (
    -- Only the words of a few bins are counted: each work's best, before any work's second best.
    select
        module_id,
        work_id,
        bin_no,
        score,
        row_number() over (partition by module_id, work_id order by score desc, bin_no asc) as turn
    from {{ ref('module_scores') }}
    where score > 0
),

searched as (
    select module_id, work_id, bin_no
    from peaks
    where turn <= 2 * {{ wanted }}
    qualify
        row_number() over (partition by module_id order by turn asc, score desc, work_id asc)
        <= 2 * {{ wanted }}
),

uses as (
    select
        searched.module_id,
        tokens.work_id,
        tokens.paragraph_no,
        members.word,
        (members.membership * sqrt(count(*)))::decimal(12, 6) as weight
    from {{ source('novelhouse', 'tokens') }} as tokens
    inner join searched on tokens.work_id = searched.work_id and tokens.bin_no = searched.bin_no
    inner join {{ ref('module_words') }} as members
        on
            searched.module_id = members.module_id
            and lower(coalesce(tokens.lemma, tokens.text)) = members.word
    where tokens.is_word and tokens.pos is distinct from 'PROPN'
    group by
        searched.module_id, tokens.work_id, tokens.paragraph_no, members.word, members.membership
),

candidates as (
    select
        uses.module_id,
        uses.work_id,
        uses.paragraph_no,
        paragraphs.word_count between 40 and 200 as is_readable,
        round(sum(uses.weight)::double / sqrt(greatest(paragraphs.word_count, 40)), 4) as score,
        array_to_string(min_by(uses.word, (-uses.weight, uses.word), 10), ', ') as matched_words
    from uses
    inner join {{ source('novelhouse', 'paragraphs') }} as paragraphs
        on uses.work_id = paragraphs.work_id and uses.paragraph_no = paragraphs.paragraph_no
    group by uses.module_id, uses.work_id, uses.paragraph_no, paragraphs.word_count
),

turns as (
    select
        *,
        row_number() over (
            partition by module_id, work_id order by is_readable desc, score desc, paragraph_no asc
        ) as turn
    from candidates
),

chosen as (
    select
        *,
        row_number() over (
            partition by module_id order by is_readable desc, turn asc, score desc, work_id asc
        )::integer as rank_no
    from turns
    qualify rank_no <= {{ wanted }}
)

select
    chosen.module_id,
    chosen.rank_no,
    chosen.work_id,
    chosen.paragraph_no,
    chosen.score,
    chosen.matched_words,
    paragraphs.text
from chosen
inner join {{ source('novelhouse', 'paragraphs') }} as paragraphs
    on chosen.work_id = paragraphs.work_id and chosen.paragraph_no = paragraphs.paragraph_no
order by chosen.module_id, chosen.rank_no
