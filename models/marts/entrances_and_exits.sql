with sentences as (
    select
        sentences.work_id,
        sentences.sentence_no,
        sentences.chapter_no,
        utterances.speaker_id,
        coalesce(utterances.kind = 'speech', false) as is_speech
    from {{ source('novelhouse', 'sentences') }} as sentences
    left join {{ source('novelhouse', 'utterances') }} as utterances
        on
            sentences.work_id = utterances.work_id
            and sentences.utterance_no = utterances.utterance_no
),

appearances as (
    select work_id, speaker_id as entity_id, sentence_no, chapter_no
    from sentences
    where speaker_id is not null
    union all
    -- What a character is only said to have done does not bring them on.
    select events.work_id, events.subject_id as entity_id, events.sentence_no, sentences.chapter_no
    from {{ source('novelhouse', 'events') }} as events
    inner join sentences
        on events.work_id = sentences.work_id and events.sentence_no = sentences.sentence_no
    where events.is_real and events.subject_id is not null and not sentences.is_speech
),

by_chapter as (
    select
        work_id,
        entity_id,
        min(sentence_no) as first_sentence_no,
        max(sentence_no) as last_sentence_no,
        chapter_no - 1 - lag(chapter_no, 1, chapter_no - 1) over (
            partition by work_id, entity_id order by chapter_no
        ) as absence
    from appearances
    group by work_id, entity_id, chapter_no
),

spans as (
    select
        work_id,
        entity_id,
        min(first_sentence_no) as entrance_sentence_no,
        max(last_sentence_no) as exit_sentence_no,
        count(*)::integer as chapter_count,
        max(absence)::integer as longest_absence
    from by_chapter
    group by work_id, entity_id
),

lengths as (
    select work_id, max(last_token_no) as token_count
    from {{ source('novelhouse', 'bins') }}
    group by work_id
)

select
    spans.work_id,
    spans.entity_id,
    profiles.name,
    profiles.gender,
    profiles.first_chapter_no as first_mention_chapter_no,
    {% for name in ['entrance', 'exit'] -%}
        at_{{ name }}.chapter_no as {{ name }}_chapter_no,
        spans.{{ name }}_sentence_no,
        round(at_{{ name }}.first_token_no / lengths.token_count, 4) as {{ name }}_position,
        left(at_{{ name }}.text, 300) as {{ name }}_snippet,
    {% endfor -%}
    spans.chapter_count,
    spans.longest_absence
from spans
inner join {{ ref('profiles') }} as profiles
    on spans.work_id = profiles.work_id and spans.entity_id = profiles.entity_id
inner join lengths on spans.work_id = lengths.work_id
{% for name in ['entrance', 'exit'] -%}
    inner join {{ source('novelhouse', 'sentences') }} as at_{{ name }}
        on
            spans.work_id = at_{{ name }}.work_id
            and spans.{{ name }}_sentence_no = at_{{ name }}.sentence_no
{% endfor -%}
where profiles.kind = 'character'
order by spans.work_id, spans.entity_id
