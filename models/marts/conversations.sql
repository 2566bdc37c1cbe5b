{#- For the men who are not in the cast, or whose pronoun was not resolved. -#}
{% set male_words = [
    'he|him|his|himself|mr|sir|monsieur|m[ae]n|gentlem[ae]n|papa|daddy|grandpapa',
    '(?:husband|boy|lad|fellow|(?:grand)?father|brother|(?:grand)?son|uncle|nephew|king)s?',
] -%}
with men as (
    select work_id, entity_id
    from {{ source('novelhouse', 'entities') }}
    where gender = 'male'
),

with_men as (
    select named.work_id, named.utterance_no
    from (
        select work_id, utterance_no, entity_id from {{ ref('int_spoken_mentions') }}
        union all
        select work_id, utterance_no, entity_id from {{ source('novelhouse', 'addressees') }}
    ) as named
    inner join men on named.work_id = men.work_id and named.entity_id = men.entity_id
    group by all
),

by_speaker as (
    select
        utterances.work_id,
        utterances.conversation_no,
        utterances.speaker_id,
        min(utterances.chapter_no) as chapter_no,
        min(utterances.paragraph_no) as first_paragraph_no,
        max(utterances.paragraph_no) as last_paragraph_no,
        count(*) as utterance_count,
        sum(utterances.word_count) as word_count,
        bool_or(with_men.work_id is not null or regexp_matches(
            utterances.text, '(?i)(?:^|\PL)(?:{{ male_words | join("|") }})(?:$|\PL)'
        )) as has_male_reference
    from {{ source('novelhouse', 'utterances') }} as utterances
    left join with_men
        on utterances.work_id = with_men.work_id and utterances.utterance_no = with_men.utterance_no
    where utterances.conversation_no is not null
    group by all
)

select
    turns.work_id,
    turns.conversation_no,
    min(turns.chapter_no) as chapter_no,
    min(turns.first_paragraph_no) as first_paragraph_no,
    max(turns.last_paragraph_no) as last_paragraph_no,
    sum(turns.utterance_count)::integer as utterance_count,
    sum(turns.word_count)::integer as word_count,
    count(turns.speaker_id)::integer as speaker_count,
    array_to_string(list_sort(list(entities.name)), ', ') as speakers,
    count(*) > 1 and bool_and(entities.gender is not distinct from 'female') as is_between_women,
    bool_or(turns.has_male_reference) as has_male_reference
from by_speaker as turns
left join {{ source('novelhouse', 'entities') }} as entities
    on turns.work_id = entities.work_id and turns.speaker_id = entities.entity_id
group by turns.work_id, turns.conversation_no
having count(turns.speaker_id) > 0
order by turns.work_id, turns.conversation_no
