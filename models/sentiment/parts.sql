{% set chosen = var('part_cuts') if var('part_cuts') is mapping else {} -%}
with cuts as (
    select null::varchar as work_id, 0 as chapter_no
    {%- for work, chapters in chosen.items() %}
        {%- for chapter in ([chapters] if chapters is number else chapters) %}
            union
            select '{{ work | string | lower | replace("'", "''") }}', {{ chapter | int }}
        {%- endfor %}
    {%- endfor %}
),

chapter_places as (
    select
        chapters.work_id,
        chapters.chapter_no,
        count(*) filter (cuts.chapter_no < chapters.chapter_no) as place
    from {{ source('novelhouse', 'chapters') }} as chapters
    inner join cuts on chapters.work_id = cuts.work_id
    group by all
),

placed as (
    select
        sentences.*,
        coalesce(
            chapter_places.place,
            {{ var('parts_per_work') }} * (
                sum(sentences.word_count) over in_order - sentences.word_count
            ) // (sum(sentences.word_count) over (partition by sentences.work_id) + 1)
        ) as place
    from {{ source('novelhouse', 'sentences') }} as sentences
    left join chapter_places
        on
            sentences.work_id = chapter_places.work_id
            and sentences.chapter_no = chapter_places.chapter_no
    window in_order as (partition by sentences.work_id order by sentences.sentence_no)
)

select
    work_id,
    row_number() over (partition by work_id order by place)::integer as part_no,
    min(chapter_no) as first_chapter_no,
    max(chapter_no) as last_chapter_no,
    min(sentence_no) as first_sentence_no,
    max(sentence_no) as last_sentence_no,
    min(first_token_no) as first_token_no,
    max(last_token_no) as last_token_no,
    sum(word_count)::integer as word_count
from placed
group by work_id, place
order by work_id, part_no
