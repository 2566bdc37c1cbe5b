{# For Python models whose rows for a work depend on that work alone. Only the works that are new
   or were read again are done, unless the model's settings or code have changed. #}
{% materialization per_work, adapter='duckdb', supported_languages=['python'] %}
    {%- set target = this.incorporate(type='table') -%}
    {%- set fresh = make_intermediate_relation(target) -%}
    {%- set is_kept = load_cached_relation(this) is not none and not should_full_refresh() -%}
    {%- set name = "'" ~ this.identifier ~ "'" -%}
    {{ run_hooks(pre_hooks) }}
    {% call statement('plan') %}
        drop table if exists {{ fresh }};
        create or replace temporary table wanted_works as
        select
            work_id,
            word_count,
            md5(concat(
                fingerprint,
                '{{ local_md5(tojson(config.get("meta")) ~ model.checksum.checksum) }}',
                (select value from staging.state where name = 'models')
            )) as inputs
        from staging.readings;
        delete from staging.built_works
        where model = {{ name }}
        {%- if is_kept %} and (work_id, inputs) not in (select (work_id, inputs) from wanted_works){% endif %};
        create or replace temporary table pending_works as
        from wanted_works
        where work_id not in (select work_id from staging.built_works where model = {{ name }});
    {% endcall %}
    {% set done = run_query("select 1 from staging.built_works where model = " ~ name ~ " limit 1") %}
    {% call statement('main', language='python') -%}
        {{- create_table_as(False, fresh, compiled_code, 'python') }}
    {%- endcall %}
    {% call statement('merge') %}
        {% if done | length %}
            delete from {{ target }}
            where work_id not in (select work_id from staging.built_works where model = {{ name }});
            insert into {{ target }} by name from {{ fresh }};
            drop table {{ fresh }};
        {% else %}
            drop table if exists {{ target }};
            alter table {{ fresh }} rename to {{ target.identifier }};
        {% endif %}
        insert into staging.built_works select {{ name }}, work_id, inputs from pending_works;
    {% endcall %}
    {{ run_hooks(post_hooks) }}
    {% do persist_docs(target, model) %}
    {{ adapter.commit() }}
    {{ return({'relations': [target]}) }}
{% endmaterialization %}
