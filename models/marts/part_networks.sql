select
    utterances.work_id,
    parts.part_no,
    least(utterances.speaker_id, addressees.entity_id) as entity_id,
    greatest(utterances.speaker_id, addressees.entity_id) as other_entity_id,
    count(*)::integer as utterance_count,
    sum(utterances.word_count)::integer as word_count
from {{ source('novelhouse', 'utterances') }} as utterances
inner join {{ source('novelhouse', 'addressees') }} as addressees
    on utterances.work_id = addressees.work_id and utterances.utterance_no = addressees.utterance_no
inner join {{ ref('parts') }} as parts
    on
        utterances.work_id = parts.work_id
        and utterances.first_token_no between parts.first_token_no and parts.last_token_no
where utterances.speaker_id != addressees.entity_id
group by all
order by all
