{# Two materializations that spare a model the work whose inputs have not changed. dbt runs Python
   only from a materialization itself, so each has its own main statement. #}

{# For models whose rows for a work depend on no other work. A Python model gets the works to do
   from warehouse/pending.py. An SQL model is run on those works' rows alone. #}
{% materialization per_work, adapter='duckdb', supported_languages=['sql', 'python'] %}
    {% set keeps_rows, has_pending = novelhouse.plan_works(novelhouse.inputs_by_work()) %}
    {% set fresh = make_intermediate_relation(this) %}
    {% if has_pending or not keeps_rows %}
        {% set batches = novelhouse.in_batches(compiled_code) if model.language == 'sql' else [compiled_code] %}
        {% call statement('main', language=model.language) -%}
            {{- create_table_as(False, fresh, batches[0], model.language) }}
        {%- endcall %}
        {% for batch in batches[1:] %}
            {% call statement('batch') %}insert into {{ fresh }} {{ batch }}{% endcall %}
        {% endfor %}
        {% do novelhouse.report_as('OK') %}
    {% endif %}
    {% if keeps_rows %}
        {% call statement('merge') %}
            delete from {{ this }} where work_id not in ({{ novelhouse.built_works() }});
            {% if has_pending %}
                insert into {{ this }} by name from {{ fresh }};
                drop table {{ fresh }};
            {% endif %}
        {% endcall %}
    {% endif %}
    {{ return(novelhouse.finish_works(keeps_rows)) }}
{% endmaterialization %}

{# For slow models of the whole corpus, which counts as one work with an empty id. #}
{% materialization when_changed, adapter='duckdb', supported_languages=['sql', 'python'] %}
    {% set keeps_rows, _ = novelhouse.plan_works(novelhouse.inputs_of_whole()) %}
    {% if not keeps_rows %}
        {% call statement('main', language=model.language) -%}
            {{- create_table_as(False, make_intermediate_relation(this), compiled_code, model.language) }}
        {%- endcall %}
    {% endif %}
    {{ return(novelhouse.finish_works(keeps_rows)) }}
{% endmaterialization %}

{% macro report_as(status) %}
    {% do store_raw_result('main', message=status, code=status, rows_affected=none) %}
{% endmacro %}

{% macro built_works() -%}
    select work_id from staging.built_works where model = '{{ this.identifier }}'
{%- endmacro %}

{# Fills `pending_works`. Returns whether any work's rows are kept, and whether any is pending. #}
{% macro plan_works(wanted) %}
    {% set may_keep = load_cached_relation(this) is not none and not should_full_refresh() %}
    {{ run_hooks(pre_hooks) }}
    {% call statement('plan', fetch_result=true) %}
        drop table if exists {{ make_intermediate_relation(this) }};
        create or replace temporary table wanted_works as {{ wanted }};
        delete from staging.built_works
        where model = '{{ this.identifier }}'
        {% if may_keep %}
            and (work_id, inputs) not in (select (work_id, inputs) from wanted_works)
        {% endif %};
        create or replace temporary table pending_works as
        from wanted_works where work_id not in ({{ novelhouse.built_works() }});
        select exists ({{ novelhouse.built_works() }}), exists (from pending_works)
    {% endcall %}
    {% do novelhouse.report_as('UNCHANGED') %}
    {{ return(load_result('plan').data[0]) }}
{% endmacro %}

{# The query once for each batch of pending works, since some aggregates must fit in memory. #}
{% macro in_batches(sql) %}
    {% set ranges %}
        select min(work_id), max(work_id), max(place) - min(place) >= count(*) as has_gaps
        from (
            select work_id, place, sum(word_count) over (order by work_id) as words_so_far
            from (select work_id, row_number() over (order by work_id) as place from wanted_works)
            inner join pending_works using (work_id)
        )
        group by words_so_far // {{ (var('memory_megabytes') | int) * 30000 }}
        order by all
    {% endset %}
    {% set batches = [] %}
    {% for first, last, has_gaps in run_query(ranges).rows %}
        {% set batch = namespace(sql=sql) %}
        {% for input in novelhouse.input_nodes() if 'work_id' in input.columns %}
            {# DuckDB tests a range as it scans. A list is slower, and misleads its planner. #}
            {% set rows -%}
                (from {{ input.relation_name }}
                where work_id between '{{ escape_single_quotes(first) }}' and '{{ escape_single_quotes(last) }}'
                {{ 'and work_id in (select work_id from pending_works)' if has_gaps }})
            {%- endset %}
            {% set batch.sql = batch.sql | replace(input.relation_name, rows) %}
        {% endfor %}
        {% do batches.append(batch.sql) %}
    {% endfor %}
    {{ return(batches or [sql]) }}
{% endmacro %}

{% macro finish_works(keeps_rows) %}
    {% set target = this.incorporate(type='table') %}
    {% call statement('finish') %}
        {% if not keeps_rows %}
            drop table if exists {{ target }};
            alter table {{ make_intermediate_relation(target) }} rename to {{ target.identifier }};
        {% endif %}
        insert into staging.built_works
        select '{{ this.identifier }}', work_id, inputs from pending_works
    {% endcall %}
    {{ run_hooks(post_hooks) }}
    {% if not keeps_rows %}{% do persist_docs(target, model) %}{% endif %}
    {{ adapter.commit() }}
    {{ return({'relations': [target]}) }}
{% endmacro %}
