{# Each macro is one query, shown to the reader as it is run. Its arguments arrive as SQL strings.
   `works` is joined by a few columns, since its others may have any name. #}

{% macro works() %}
select work_id, title, author, year, word_count, language, duplicate_of
from works
order by lower(strip_accents(title)), work_id
{% endmacro %}

{% macro skipped() %}
select analysis, subject, reason
from skipped_analyses
union all
select 'Word modules', 'corpus', reason
from module_fit
where reason is not null
order by all
{% endmacro %}

{% macro timeline() %}
select work_id, title, author, year, word_count
from works
where year is not null
order by word_count desc, work_id
{% endmacro %}

{% macro speech() %}
select
    work_id,
    works.title,
    works.author,
    round(sum(said.word_count) / works.word_count, 3) as spoken_share,
    round(
        sum(if(speaker_gender = 'female', said.word_count, 0))
        / sum(if(speaker_gender in ('female', 'male'), said.word_count, 0)), 3
    ) as female_share
from dialogue_by_gender as said
join (select work_id, title, author, word_count from works) as works using (work_id)
group by work_id, works.title, works.author, works.word_count
having sum(if(speaker_gender in ('female', 'male'), said.word_count, 0)) > 0
order by abs(female_share - 0.5) desc, work_id
{% endmacro %}

{% macro distinctness() %}
select author as label, round(distinctness, 3) as distinctness, work_count
from (from author_voices order by work_count desc, author limit 25)
where distinctness is not null
order by distinctness desc, author
{% endmacro %}
