{# From -1 to 1: the balance of praise and blame, nearer 0 where there is little of either. #}
{% macro balance(total, total_size) -%}
    round(({{ total }})::double / (({{ total_size }})::double + 2), 4)
{%- endmacro %}

{% macro polarity(score) -%}
    case
        when {{ score }} > {{ var('sentiment_positive_threshold') }} then 'positive'
        when {{ score }} < -{{ var('sentiment_negative_threshold') }} then 'negative'
        else 'neutral'
    end
{%- endmacro %}

{# The score of each group of `sentiment_evidence` rows, with the words and snippets behind it. #}
{% macro score_evidence(evidence, keys) -%}
    with by_word as (
        select
            {{ keys }},
            if(is_negated, 'not ' || word, word) as shown,
            score > 0 as is_praise,
            count(*) as use_count,
            sum(score::decimal(9, 4)) as total,
            -- Each group's strongest row, and the earliest of those.
            max({'size': abs(score), 'earliness': -token_no, 'sentence_no': sentence_no}) as best
        from {{ evidence }}
        group by all
    ),

    by_group as (
        select
            {{ keys }},
            {{ balance('sum(total)', 'sum(abs(total))') }} as score,
            sum(use_count)::integer as evidence_count,
            {% for name, test in [('positive', 'is_praise'), ('negative', 'not is_praise')] -%}
                array_to_string(
                    min_by(shown, (-abs(total), shown), 8) filter ({{ test }}), ', '
                ) as {{ name }}_words,
                (max(best) filter ({{ test }})).sentence_no as {{ name }}_sentence_no,
            {% endfor %}
        from by_word
        group by all
    )

    select
        by_group.*,
        {{ polarity('by_group.score') }} as polarity,
        positive.text as positive_snippet,
        negative.text as negative_snippet
    from by_group
    {% for name in ['positive', 'negative'] -%}
        left join {{ source('novelhouse', 'sentences') }} as {{ name }}
            on by_group.work_id = {{ name }}.work_id
            and by_group.{{ name }}_sentence_no = {{ name }}.sentence_no
    {% endfor %}
    order by {% for key in keys.split(', ') %}by_group.{{ key }}{{ ', ' if not loop.last }}{% endfor %}
{%- endmacro %}
