select
    members.scope_id,
    members.view,
    members.cluster_no,
    members.character_key,
    talkers.work_id,
    talkers.entity_id,
    talkers.word_count,
    round(talkers.dialogue_share, 6) as dialogue_share,
    members.x,
    members.y
from {{ ref('int_dialogue_clusters') }} as members
inner join {{ ref('int_talkers') }} as talkers
    on members.scope_id = talkers.scope_id and members.character_key = talkers.character_key
order by members.scope_id, members.view, members.cluster_no, members.character_key
