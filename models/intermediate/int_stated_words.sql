-- Who lists `loved` means `love`, unless they list that too.
with stated as (
    select * from {{ source('novelhouse_staging', 'stated_words') }}
),

forms as (
    select distinct text as form, lemma, pos
    from {{ source('novelhouse', 'tokens') }}
    where
        text in (select stated.word from stated)
        and lemma not in (select stated.word from stated)
        and pos in ('NOUN', 'VERB', 'ADJ', 'ADV')
)

select word, pos, weight, aspect, kind from stated
union all
select forms.lemma as word, forms.pos, stated.weight, stated.aspect, stated.kind
from stated
inner join forms on stated.word = forms.form and coalesce(stated.pos, forms.pos) = forms.pos
qualify
    row_number() over (partition by forms.lemma, forms.pos order by stated.word, stated.kind) = 1
