select analysis, work_id as subject, reason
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
    'No known character speaks dialogue_cluster_min_words words' as reason
where not exists (select 1 from {{ ref('int_talkers') }})
union
select 'Plot shape' as analysis, work_id as subject, reason
from {{ ref('int_plot_shapes') }}
where result = 'skipped'
union
select
    'Plot shape' as analysis,
    work_id as subject,
    'The encoder does not know its words; see the setting paragraph_encoder' as reason
from {{ ref('analysed_works') }}
where
    work_id not in (
        select plotted.work_id from {{ ref('int_plot_shapes') }} as plotted
        where plotted.work_id is not null
    )
union
select analysis, subject, reason
from {{ ref('int_module_effects') }}
where result = 'skipped'
union
select 'Module replication' as analysis, 'corpus' as subject, replication_reason as reason
from {{ ref('int_module_fit') }}
where replication_reason is not null
order by analysis, reason, subject
