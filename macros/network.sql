{# The start of a query, to be grouped: who talks with whom, and how much, in each stretch. #}
{% macro select_ties(stretch_no) -%}
select
    utterances.work_id,
    {{ stretch_no }},
    least(utterances.speaker_id, addressees.entity_id) as entity_id,
    greatest(utterances.speaker_id, addressees.entity_id) as other_entity_id,
    count(*)::integer as utterance_count,
    sum(utterances.word_count)::integer as word_count
from {{ source('novelhouse', 'utterances') }} as utterances
inner join {{ source('novelhouse', 'addressees') }} as addressees
    on
        utterances.work_id = addressees.work_id
        and utterances.utterance_no = addressees.utterance_no
        and utterances.speaker_id != addressees.entity_id
{%- endmacro %}
