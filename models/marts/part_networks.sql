{{ select_ties('parts.part_no') }}
inner join {{ ref('parts') }} as parts
    on
        utterances.work_id = parts.work_id
        and utterances.first_token_no between parts.first_token_no and parts.last_token_no
group by all
order by all
