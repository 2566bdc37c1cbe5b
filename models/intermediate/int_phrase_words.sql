with phrases as (
    select
        word,
        string_split(word, ' ') as lemmas,
        min_by(weight, pos) as weight,
        min_by(aspect, pos) as aspect
    from {{ ref('lexicon') }}
    where contains(word, ' ')
    group by word
)

select
    * exclude (lemmas),
    len(lemmas)::integer as size,
    unnest(lemmas) as lemma,
    generate_subscripts(lemmas, 1)::integer as place
from phrases
