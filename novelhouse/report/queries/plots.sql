{% macro segments() %}
select
    work_id,
    title,
    segment_no,
    case segment_no
        when 1 then 'beginning'
        when max(segment_no) over () then 'end'
        else 'between'
    end as stage,
    round(x, 4) as x,
    round(y, 4) as y
from plot_segments
join (select work_id, title from works) using (work_id)
qualify x is not null
order by x * x + y * y desc, work_id, segment_no
{% endmacro %}

{% macro fit() %}
select work_count, accuracy, chance_accuracy
from plot_fit
{% endmacro %}

{% macro transitions() %}
select
    work_id,
    title,
    transition,
    transition != predicted_transition as is_mistaken,
    round(anomaly_score, 2) as anomaly_score,
    round(x, 4) as x,
    round(y, 4) as y
from plot_transitions
join (select work_id, title from works) using (work_id)
order by anomaly_rank_no
{% endmacro %}

{% macro anomalies() %}
select
    work_id,
    title,
    transition,
    anomaly_score,
    paragraph_no,
    null as focus,
    paragraphs.text as snippet
from plot_transitions
join plot_transition_paragraphs using (work_id, transition)
join paragraphs using (work_id, paragraph_no)
join (select work_id, title from works) using (work_id)
where anomaly_rank_no <= 6 and pull = 'anomalous' and rank_no = 1
order by anomaly_rank_no
{% endmacro %}

{% macro arcs() %}
select work_id, title, step_no, round(position, 3) as position, round(progress, 2) as progress
from plot_arcs
join (select work_id, title from works) using (work_id)
where progress is not null
order by work_id, step_no
{% endmacro %}

{% macro strategies() %}
select
    strategy_no,
    rising_modules,
    middle_modules,
    falling_modules,
    work_count,
    stability,
    silhouette,
    p_value
from narrative_strategies
order by strategy_no
{% endmacro %}

{% macro strategy_works() %}
select
    work_id,
    title,
    'Group ' || strategy_no as strategy,
    round(typicality, 2) as typicality,
    round(x, 4) as x,
    round(y, 4) as y
from work_strategies
join (select work_id, title from works) using (work_id)
order by typicality desc, work_id
{% endmacro %}
