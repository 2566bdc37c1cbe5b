select 'Voices' as analysis, work_id as subject, reason
from {{ ref('int_voices') }}
where result = 'skipped'
union
select 'Dialogue clusters' as analysis, scope_id as subject, reason
from {{ ref('int_dialogue_clusters') }}
where result = 'skipped'
union
select
    'Dialogue clusters' as analysis,
    'corpus' as subject,
    'No character speaks enough; lower dialogue_cluster_min_words' as reason
where not exists (select 1 from {{ ref('int_talkers') }})
order by analysis, reason, subject
