{# Two materializations that spare a model the work whose inputs have not changed. dbt runs Python
   only from a materialization itself, so each has its own main statement. #}

{# For models whose rows for a work depend on no other work. A Python model gets the works to do
   from warehouse/pending.py. An SQL model is run on those works' rows alone. #}
{% materialization per_work, adapter='duckdb', supported_languages=['sql', 'python'] %}
    {% set keeps_rows, has_pending = novelhouse.plan_works(novelhouse.inputs_by_work()) %}
    {% if has_pending or not keeps_rows %}
        {% set is_narrowed = keeps_rows and model.language == 'sql' %}
        {% set code = novelhouse.on_pending_works(compiled_code) if is_narrowed else compiled_code %}
        {% call statement('main', language=model.language) -%}
            {{- create_table_as(False, make_intermediate_relation(this), code, model.language) }}
        {%- endcall %}
    {% endif %}
    {% if keeps_rows %}
        {% call statement('merge') %}
            delete from {{ this }} where work_id not in ({{ novelhouse.built_works() }});
            {% if has_pending %}
                insert into {{ this }} by name from {{ make_intermediate_relation(this) }};
                drop table {{ make_intermediate_relation(this) }};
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
    {% do store_raw_result('main', message='UNCHANGED', code='UNCHANGED', rows_affected=0) %}
    {{ return(load_result('plan').data[0]) }}
{% endmacro %}

{% macro on_pending_works(sql) %}
    {% set narrowed = namespace(sql=sql) %}
    {% for input in novelhouse.input_nodes() if 'work_id' in input.columns %}
        {% set rows = '(from ' ~ input.relation_name ~ ' semi join pending_works using (work_id))' %}
        {% set narrowed.sql = narrowed.sql | replace(input.relation_name, rows) %}
    {% endfor %}
    {{ return(narrowed.sql) }}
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
