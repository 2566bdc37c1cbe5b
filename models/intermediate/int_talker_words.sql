select talkers.talker_no, words.view, words.word, sum(words.word_count)::integer as word_count
from {{ ref('int_speaker_words') }} as words
inner join {{ ref('int_speakers') }} as speakers
    on words.work_id = speakers.work_id and words.speaker_id = speakers.speaker_id
inner join {{ ref('int_talkers') }} as talkers
    on speakers.scope_id = talkers.scope_id and speakers.character_key = talkers.character_key
where words.view != 'all'
group by talkers.talker_no, words.view, words.word
