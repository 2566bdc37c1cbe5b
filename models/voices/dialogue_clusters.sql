with sizes as (
    select
        scope_id,
        view,
        cluster_no,
        count(*)::integer as member_count,
        count(distinct work_id)::integer as work_count,
        round(sum(dialogue_share::decimal(9, 6))::double, 4) as dialogue_share,
        array_to_string(min_by(character_key, (-word_count, character_key), 5), ', ')
            as leading_members
    from {{ ref('dialogue_cluster_members') }}
    group by scope_id, view, cluster_no
)

select sizes.*, clusters.keywords, clusters.stability, clusters.silhouette, clusters.vocabulary_size
from sizes
inner join {{ ref('int_dialogue_clusters') }} as clusters
    on
        sizes.scope_id = clusters.scope_id
        and sizes.view = clusters.view
        and sizes.cluster_no = clusters.cluster_no
where clusters.result = 'clusters'
order by sizes.scope_id, sizes.view, sizes.cluster_no
