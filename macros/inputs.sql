{# What a model is made from, as digests that change when its result may. #}

{% macro input_nodes() %}
    {% set found = [] %}
    {% for id in model.depends_on.nodes | unique %}
        {% do found.append(graph.nodes.get(id) or graph.sources[id]) %}
    {% endfor %}
    {{ return(found) }}
{% endmacro %}

{# Rows of work_id and digest. Those without a work bear on all works. #}
{% macro input_digests() %}
    select
        null::varchar as work_id,
        concat(
            '{{ local_md5(compiled_code ~ tojson(config.get("meta"))) }}',
            (select value from staging.state where name = 'models')
        ) as digest
    {% for input in novelhouse.input_nodes() %}
        {% set has_works = 'work_id' in input.columns %}
        union all
        {% if input.resource_type == 'source' and input.name == 'works' %}
            {# As text, since the names and types of its columns are the user's to change. #}
            select work_id, md5("each work"::varchar) from {{ input.relation_name }} as "each work"
        {% elif input.resource_type == 'source' and has_works %}
            {# What was read is too large to hash, and has its fingerprint. #}
            select work_id, fingerprint from staging.readings
        {% else %}
            select {{ 'work_id' if has_works else 'null' }}, '{{ input.name }}' || sum(hash(each_row))
            from {{ input.relation_name }} as each_row
            {{ 'group by work_id' if has_works }}
        {% endif %}
    {% endfor %}
{% endmacro %}

{% macro inputs_by_work() %}
    with digests as (
        select work_id, string_agg(digest, '' order by digest) as digest
        from ({{ novelhouse.input_digests() }})
        group by work_id
    )
    select
        work_id,
        word_count,
        md5(concat(digest, (select digest from digests where work_id is null))) as inputs
    from staging.readings
    left join digests using (work_id)
{% endmacro %}

{% macro inputs_of_whole() %}
    select '' as work_id, md5(string_agg(concat(work_id, digest), '' order by work_id, digest)) as inputs
    from ({{ novelhouse.input_digests() }})
{% endmacro %}
