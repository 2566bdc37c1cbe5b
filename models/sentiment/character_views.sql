{{ score_evidence(ref('int_views'), 'work_id, judge_id, entity_id, part_no') }}
