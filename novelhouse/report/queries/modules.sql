{% macro modules() %}
select module_id, name, hub_words, member_count, position_correlation
from modules
order by position_correlation, module_id
{% endmacro %}

{% macro curves(module=none) %}
select
    module_id,
    round(position, 3) as position,
    round(score, 3) as score,
    round(lower_score, 3) as lower_score,
    round(upper_score, 3) as upper_score
from module_curves
{% if module %}
where module_id = {{ module }}
{% endif %}
order by module_id, bin_no
{% endmacro %}

{% macro words(module) %}
select word as label, round(membership, 3) as membership
from module_words
where module_id = {{ module }}
order by hub_rank_no
{% endmacro %}

{% macro replication(module) %}
select verdict, compared
from module_replication
where module_id = {{ module }}
{% endmacro %}

{% macro traits(module) %}
select trait, effect_size, effect_measure, q_value, highest_level, lowest_level
from module_traits
where module_id = {{ module }}
order by q_value, trait
{% endmacro %}

{% macro levels(module) %}
select trait, level as label, round(mean_score, 3) as score, work_count
from module_trait_levels
where module_id = {{ module }}
qualify
    row_number() over (partition by trait order by mean_score desc, level) <= 8
    or row_number() over (partition by trait order by mean_score, level) <= 8
order by trait, if(trait = 'decade', level, ''), mean_score desc, level
{% endmacro %}

{% macro works(module) %}
select work_id, title, author, round(avg(uncentred_score), 3) as score
from module_scores
join (select work_id, title, author from works) using (work_id)
where module_id = {{ module }}
group by work_id, title, author
order by 4 desc, work_id
limit 8
{% endmacro %}

{% macro passages(module) %}
select work_id, title, paragraph_no, matched_words as focus, text as snippet
from module_passages
join (select work_id, title, author from works) using (work_id)
where module_id = {{ module }} and rank_no <= 4
order by rank_no
{% endmacro %}
