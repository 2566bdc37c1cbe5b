{{ score_evidence(ref('sentiment_evidence'), 'work_id, entity_id, aspect, part_no') }}
