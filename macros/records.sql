{# Notes what a model was built from, so that `novelhouse status` can tell when it is stale.
   One that was built from a stale model, or by `--empty`, is marked as unsound. #}
{% macro record_build() %}
    {% set settings = {} %}
    {% for name in var('novelhouse_defaults') if name not in var('novelhouse_unrecorded') %}
        {% do settings.update({name: var(name)}) %}
    {% endfor %}
    delete from staging.state where name = 'model {{ this.identifier }}';
    insert into staging.state
    select
        'model {{ this.identifier }}',
        if(
            {{ not invocation_args_dict.get('empty') }}
            {% for id in model.depends_on.nodes if id.startswith('model.') %}
                and record = (select value from staging.state where name = 'model {{ id.split(".")[2] }}')
            {% endfor %},
            record,
            json_merge_patch(record, '{"is_unsound": true}')::varchar
        )
    from (
        select json_object(
            'corpus', (select value from staging.state where name = 'corpus'),
            'settings', '{{ tojson(settings) | replace("'", "''") }}'::json
        )::varchar as record
    )
{% endmacro %}

{# Adds a run of dbt alone to `builds`. `novelhouse build` records itself, and more fully. #}
{% macro record_run(results) %}
    {% set built = results | selectattr('status', 'eq', 'success') | map(attribute='node')
        | selectattr('resource_type', 'eq', 'model')
        | selectattr('package_name', 'eq', 'novelhouse') | list if execute %}
    {% if built and not env_var('NOVELHOUSE_IS_BUILDING', '') %}
        insert into main.builds (build_no, built_at, command, kind, name, value)
        select
            (select coalesce(max(build_no), 0) + 1 from main.builds),
            '{{ run_started_at.strftime("%Y-%m-%d %H:%M:%S") }}',
            'dbt {{ flags.WHICH }}',
            *
        from (
            select 'input', name, value from staging.state where name = 'corpus'
            union all
            values
                {% for name in var('novelhouse_defaults') -%}
                    ('setting', '{{ name }}', '{{ tojson(var(name)) | replace("'", "''") }}'),
                {% endfor -%}
                ('version', 'dbt-core', '{{ dbt_version }}'),
                ('version', 'duckdb', ltrim(version(), 'v'))
        )
    {% endif %}
{% endmacro %}
