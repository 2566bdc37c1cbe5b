{% set drawn = 1000 -%}
with frequencies as (
    select work_id, sum(word_count - name_count)::integer as frequency
    from {{ source('novelhouse', 'word_counts') }}
    group by work_id, word
),

spectra as (
    select
        work_id,
        frequency,
        count(*) as lemma_count,
        sum(frequency * count(*)) over (partition by work_id) as size
    from frequencies
    where frequency > 0
    group by work_id, frequency
),

diversities as (
    -- Each lemma's chance of being among the words drawn, without replacement.
    select
        work_id,
        round(sum(lemma_count * if(size - frequency < {{ drawn }}, 1, 1 - exp(
            lgamma(size - frequency + 1) - lgamma(size - frequency - {{ drawn }} + 1)
            - lgamma(size + 1) + lgamma(size - {{ drawn }} + 1)
        ))), 1) as lexical_diversity
    from spectra
    where size >= {{ drawn }}
    group by work_id
),

lengths as (
    select
        work_id,
        count(*)::integer as sentence_count,
        round(avg(word_count), 2) as mean_sentence_length,
        median(word_count)::double as median_sentence_length,
        round(stddev_samp(word_count), 2) as sentence_length_deviation,
        round(avg(word_count) filter (utterance_no is null), 2) as narration_sentence_length,
        round(avg(word_count) filter (utterance_no is not null), 2) as utterance_sentence_length
    from {{ source('novelhouse', 'sentences') }}
    where word_count > 0
    group by work_id
),

speech as (
    select work_id, sum(word_count) as word_count
    from {{ ref('dialogue_shares') }}
    group by work_id
)

select
    lengths.*,
    diversities.lexical_diversity,
    round(coalesce(speech.word_count, 0) / works.word_count, 4) as speech_share
from lengths
inner join {{ source('novelhouse', 'works') }} as works on lengths.work_id = works.work_id
left join diversities on lengths.work_id = diversities.work_id
left join speech on lengths.work_id = speech.work_id
order by lengths.work_id
