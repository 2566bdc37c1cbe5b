with used as (
    select characters.character_no, words.role, words.word, words.word_count
    from {{ ref('profile_words') }} as words
    inner join {{ ref('int_compared_characters') }} as characters
        on words.work_id = characters.work_id and words.entity_id = characters.entity_id
    where words.role != 'address'
),

traits as (
    select
        role,
        word,
        row_number() over (order by count(*) desc, role asc, word asc)::integer as trait_no
    from used
    group by role, word
    having count(*) > 1
    qualify trait_no <= 4000
)

select used.character_no, traits.trait_no, traits.word, used.word_count
from used
inner join traits on used.role = traits.role and used.word = traits.word
