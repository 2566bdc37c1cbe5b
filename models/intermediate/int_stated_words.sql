with stated as (
    select *, split_part(word, ' ', 1) as first_word
    from {{ source('novelhouse_staging', 'stated_words') }}
),

forms as (
    select distinct text as form, lemma, pos
    from {{ source('novelhouse', 'tokens') }}
    where text in (select stated.first_word from stated) and pos in ('NOUN', 'VERB', 'ADJ', 'ADV')
),

-- Who lists `loved` means `love`, and `ill natured` `ill-natured`, unless they list that too.
variants as (
    select
        forms.lemma || substr(stated.word, length(forms.form) + 1) as variant,
        forms.pos,
        stated.word
    from stated
    inner join forms
        on stated.first_word = forms.form and coalesce(stated.pos, forms.pos) = forms.pos
    union all
    select replace(word, ' ', '-') as variant, pos, word from stated
)

select word, pos, weight, aspect, kind from stated
union all
select variants.variant as word, variants.pos, stated.weight, stated.aspect, stated.kind
from variants
inner join stated on variants.word = stated.word
where
    variants.variant not in (select listed.word from stated as listed)
    and (stated.pos is null or stated.pos = variants.pos)
qualify row_number() over (
    partition by variants.variant, variants.pos
    order by stated.word, stated.kind, stated.pos nulls last
) = 1
