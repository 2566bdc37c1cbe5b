{# Runs as dbt parses the project, so that nothing is built with a setting that does nothing. #}
{% macro check_settings() %}
    {% set known = var('novelhouse_defaults') %}
    {% set given = invocation_args_dict.get('vars') %}
    {% set ours = (var('novelhouse', none) or {}) | list %}
    {% for name in ours + (given | list if given is mapping else []) if name not in known %}
        {% set ranked = [] %}
        {% for other in known %}
            {% do ranked.append((novelhouse.likeness(name | string | lower, other), other)) %}
        {% endfor %}
        {% set likeness, nearest = ranked | sort | last %}
        {# On the command line, a var that is unlike any of ours is the user's own. #}
        {% if name in ours or likeness >= 0.75 %}
            {{ exceptions.raise_compiler_error(
                'novelhouse has no setting "' ~ name ~ '". Did you mean "' ~ nearest ~ '"?'
                ~ ' Nothing was changed.'
            ) }}
        {% endif %}
    {% endfor %}
{% endmacro %}

{# From 0 to 1: the share of their pairs of letters that two names have in common. #}
{% macro likeness(one, other) %}
    {% set one, other = ' ' ~ one ~ ' ', ' ' ~ other ~ ' ' %}
    {% set shared = [] %}
    {% for place in range(one | length - 1) if one[place:place + 2] in other %}
        {% do shared.append(place) %}
    {% endfor %}
    {{ return(2 * shared | length / (one | length + other | length - 2)) }}
{% endmacro %}
