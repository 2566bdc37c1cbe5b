select work_id, judge_id, entity_id, part_no, word, score, is_negated, sentence_no, token_no
from {{ ref('sentiment_evidence') }}
where aspect != 'feeling' and judge_id != entity_id
