with content_words as (
    select
        word,
        row_number() over (order by word)::integer as word_no
    from {{ ref('words') }}
    where not is_name and not is_stop_word and word_count >= {{ var('cooccurrence_min_count') }}
),

works as (
    select work_id, row_number() over (order by work_id)::integer as work_no
    from {{ ref('analysed_works') }}
),

{% set reach = var('cooccurrence_window') | int -%}
uses as (
    select
        works.work_no,
        content_words.word_no,
        -- With a gap wider than the window between sentences.
        tokens.token_no + tokens.sentence_no * {{ reach }} as place
    from {{ source('novelhouse', 'tokens') }} as tokens
    inner join works on tokens.work_id = works.work_id
    inner join content_words on lower(coalesce(tokens.lemma, tokens.text)) = content_words.word
    where tokens.is_word and tokens.pos is distinct from 'PROPN'
),

neighbours as (
    select
        word_no as earlier_no,
        unnest([
            {% for step in range(1, reach + 1) -%}
                if(
                    lead(place, {{ step }}) over in_order - place <= {{ reach }},
                    lead(word_no, {{ step }}) over in_order,
                    null
                ),
            {% endfor -%}
        ]) as later_no
    from uses
    window in_order as (partition by work_no order by place)
),

pairs as (
    select
        least(earlier_no, later_no) as word_no,
        greatest(earlier_no, later_no) as other_word_no,
        count(*) as cooccurrence_count
    from neighbours
    where earlier_no != later_no
    group by all
),

margins as (
    select word_no, sum(cooccurrence_count)::bigint as partner_count
    from (
        select word_no, cooccurrence_count from pairs
        union all
        select other_word_no, cooccurrence_count from pairs
    ) as both_sides
    group by word_no
),

total as (
    select sum(partner_count)::bigint as pair_count from margins
),

{% set cells = (
    'pairs.cooccurrence_count', 'one.partner_count', 'other.partner_count', 'total.pair_count'
) -%}
scored as (
    select
        pairs.word_no,
        pairs.other_word_no,
        pairs.cooccurrence_count,
        round({{ pmi(*cells) }}, 4) as pmi,
        round({{ log_likelihood(*cells) }}, 3) as log_likelihood,
        round(
            14 + log2(2 * pairs.cooccurrence_count / (one.partner_count + other.partner_count)), 4
        ) as log_dice
    from pairs
    inner join margins as one on pairs.word_no = one.word_no
    inner join margins as other on pairs.other_word_no = other.word_no
    cross join total
    where pairs.cooccurrence_count >= {{ var('cooccurrence_min_count') }}
),

strongest as (
    select
        *,
        row_number() over (
            partition by word_no order by log_likelihood desc, other_word_no asc
        )::integer as rank_no
    from (
        select * from scored
        union all by name
        select * rename (word_no as other_word_no, other_word_no as word_no) from scored
    ) as both_ways
    where pmi > 0
    qualify rank_no <= {{ var('cooccurrences_per_word') }}
)

select
    one.word,
    other.word as other_word,
    strongest.cooccurrence_count,
    strongest.pmi,
    strongest.log_likelihood,
    strongest.log_dice,
    strongest.rank_no
from strongest
inner join content_words as one on strongest.word_no = one.word_no
inner join content_words as other on strongest.other_word_no = other.word_no
order by one.word, strongest.rank_no
