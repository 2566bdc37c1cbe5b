--: The `top` paragraphs nearest in meaning to one, given by its `work_id` and `paragraph_no`, by
--: the cosine of their vectors. Those of fewer than `min_words` words are left out. Here `among`
--: chooses whole works.
create macro similar_passages(work, paragraph, among := true, top := 10, min_words := 30) as table
with given as (
    select
        coalesce(
            any_value(vectors.vector::float[]),
            error(concat(
                'No vector for paragraph ', paragraph, ' of "', work, '". Check its work_id and ',
                'paragraph_no in `paragraphs`; it needs a word that the encoder knows.'
            ))
        ) as vector
    from staging.int_paragraph_vectors as vectors
    where vectors.work_id = work and vectors.paragraph_no = paragraph
),

nearest as (
    select
        vectors.work_id,
        vectors.paragraph_no,
        round(list_cosine_similarity(vectors.vector::float[], given.vector)::double, 4)
            as similarity
    from staging.int_paragraph_vectors as vectors
    semi join (from staging.counted_voices(among) where utterance_no = 0) as chosen
        on vectors.work_id = chosen.work_id
    cross join given
    where
        vectors.word_count >= min_words
        and not (vectors.work_id = work and vectors.paragraph_no = paragraph)
    order by similarity desc, vectors.work_id asc, vectors.paragraph_no asc
    limit top
)

select
    nearest.similarity,
    paragraphs.text,
    staging.cited(works, paragraphs.chapter_no, paragraphs.paragraph_no) as citation,
    nearest.work_id,
    paragraphs.chapter_no,
    nearest.paragraph_no
from nearest
inner join main.paragraphs as paragraphs
    on nearest.work_id = paragraphs.work_id and nearest.paragraph_no = paragraphs.paragraph_no
inner join main.works as works on nearest.work_id = works.work_id
order by nearest.similarity desc, nearest.work_id asc, nearest.paragraph_no asc;
