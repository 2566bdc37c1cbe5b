with sizes as (
    select work_id, entity_id
    from {{ ref('profile_words') }}
    group by work_id, entity_id
    having sum(word_count) >= {{ var('similar_characters_min_words') }}
)

select
    row_number() over (order by entities.work_id, entities.entity_id)::integer as character_no,
    entities.work_id,
    entities.entity_id,
    entities.name,
    entities.given_name,
    entities.surname,
    entities.gender,
    entities.is_narrator,
    keys.character_key,
    works.author,
    works.series,
    coalesce(works.duplicate_of, works.work_id) as book_id
from {{ source('novelhouse', 'entities') }} as entities
inner join sizes on entities.work_id = sizes.work_id and entities.entity_id = sizes.entity_id
inner join {{ ref('character_keys') }} as keys
    on entities.work_id = keys.work_id and entities.entity_id = keys.entity_id
inner join {{ source('novelhouse', 'works') }} as works on entities.work_id = works.work_id
