{% macro scopes() %}
select distinct scope_id
from dialogue_clusters
order by scope_id
{% endmacro %}

{% macro clusters(scope, view) %}
select cluster_no, keywords, member_count, work_count, dialogue_share, stability, silhouette
from dialogue_clusters
where scope_id = {{ scope }} and view = {{ view }}
order by cluster_no
{% endmacro %}

{% macro members(scope, view) %}
select
    cluster_no,
    work_id,
    title,
    entities.name,
    members.word_count,
    round(x, 4) as x,
    round(y, 4) as y
from dialogue_cluster_members as members
join entities using (work_id, entity_id)
join (select work_id, title from works) using (work_id)
where scope_id = {{ scope }} and view = {{ view }}
order by members.word_count desc, work_id, entity_id
{% endmacro %}
