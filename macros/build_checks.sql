{# Stops before a model replaces a user's table, or runs on texts read with other settings. #}
{% macro check_before_building() %}
    {% if execute and model.resource_type == 'model' %}
        {% do novelhouse.limit_memory(var('memory_megabytes') | int) %}
        {% set foreign = run_query(
            "select 1 from information_schema.tables where table_catalog = current_database()"
            ~ " and lower(table_schema) = '" ~ this.schema ~ "'"
            ~ " and lower(table_name) = '" ~ this.identifier ~ "'"
            ~ " and not coalesce(ends_with(table_comment, 'Made by novelhouse.'), false)"
        ) %}
        {% if foreign | length %}
            {{ exceptions.raise_compiler_error(
                "The database has a table or view " ~ this.schema ~ "." ~ this.identifier
                ~ " that novelhouse did not make, and novelhouse needs that name."
                ~ " It was not changed. Rename it and build again."
            ) }}
        {% endif %}
        {% for row in run_query("select value from staging.state where name = 'reading'") %}
            {% for name, value in fromjson(row[0]).items() if (var(name) or '') != value %}
                {{ exceptions.raise_compiler_error(
                    "The texts were read with " ~ name ~ ": " ~ tojson(value) ~ ", not "
                    ~ tojson(var(name)) ~ ". Set it in dbt_project.yml and run `novelhouse build`."
                ) }}
            {% endfor %}
        {% endfor %}
    {% endif %}
{% endmacro %}

{# Each thread needs memory of its own, so with many cores a query would run out of it. #}
{% macro limit_memory(megabytes) %}
    {% do run_query(
        "set memory_limit = '" ~ megabytes ~ "MB';"
        ~ " set threads = least(current_setting('threads'), " ~ ([megabytes // 375, 1] | max) ~ ")"
    ) %}
{% endmacro %}
