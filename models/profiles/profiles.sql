{% set roles = {
    'attributes': 'attribute', 'possessions': 'possession', 'actions': 'action', 'undergoes': 'undergoing'
} -%}
with appearances as (
    select
        work_id,
        entity_id,
        min(sentence_no) as first_sentence_no,
        max(sentence_no) as last_sentence_no
    from {{ source('novelhouse', 'mentions') }}
    group by work_id, entity_id
),

aliases as (
    select
        work_id,
        entity_id,
        string_agg(alias, ', ' order by mention_count desc, alias asc) as aliases
    from {{ source('novelhouse', 'entity_aliases') }}
    group by work_id, entity_id
),

ranked as (
    select
        *,
        -- Words that are both frequent and the entity's own come first.
        -(greatest(log_likelihood, 0) + 1) * ln(word_count + 0.3) as place
    from {{ ref('profile_words') }}
    where
        role in ('attribute', 'possession', 'action', 'undergoing')
        and word not in (
            'own',
            'other',
            'such',
            'same',
            'sure',
            'able',
            'more',
            'much',
            'only',
            'very',
            'last',
            'first'
        )
),

words as (
    select
        work_id,
        {% for name, role in roles.items() -%}
            array_to_string(min_by(word, (place, word), 12) filter (role = '{{ role }}'), ', ')
                as {{ name }},
        {% endfor -%}
        entity_id
    from ranked
    group by work_id, entity_id
),

ties as (
    select
        relationships.work_id,
        relationships.entity_id,
        string_agg(
            replace(relationships.relation, '_', ' ') || ' ' || others.name,
            '; '
            order by relationships.confidence desc, relationships.relation asc, others.entity_id asc
        ) as relationships
    from {{ source('novelhouse', 'relationships') }} as relationships
    inner join {{ source('novelhouse', 'entities') }} as others
        on
            relationships.work_id = others.work_id
            and relationships.other_entity_id = others.entity_id
    group by relationships.work_id, relationships.entity_id
),

sentiment as (
    select
        work_id,
        {% for aspect in ['judgement', 'feeling'] -%}
            {{ balance(
                "(sum(score::decimal(9, 4)) filter (aspect = '" ~ aspect ~ "'))::double",
                "(sum(abs(score)::decimal(9, 4)) filter (aspect = '" ~ aspect ~ "'))::double"
            ) }} as {{ aspect }}_score,
        {% endfor -%}
        entity_id
    from {{ ref('sentiment_evidence') }}
    group by work_id, entity_id
)

select
    entities.work_id,
    entities.entity_id,
    entities.kind,
    entities.name,
    entities.gender,
    aliases.aliases,
    entities.mention_count,
    words.attributes,
    words.possessions,
    words.actions,
    words.undergoes,
    ties.relationships,
    sentiment.judgement_score,
    sentiment.feeling_score,
    entrance.chapter_no as first_chapter_no,
    departure.chapter_no as last_chapter_no,
    appearances.first_sentence_no,
    appearances.last_sentence_no
from {{ source('novelhouse', 'entities') }} as entities
{% for part in ['appearances', 'aliases', 'words', 'ties', 'sentiment'] -%}
    left join
        {{ part }}
        on entities.work_id = {{ part }}.work_id and entities.entity_id = {{ part }}.entity_id
{% endfor -%}
left join {{ source('novelhouse', 'sentences') }} as entrance
    on entities.work_id = entrance.work_id and appearances.first_sentence_no = entrance.sentence_no
left join {{ source('novelhouse', 'sentences') }} as departure
    on entities.work_id = departure.work_id and appearances.last_sentence_no = departure.sentence_no
order by entities.work_id asc, entities.mention_count desc, entities.entity_id asc
