{% macro cast(work) %}
select
    entity_id, name, mention_count, first_chapter_no, last_chapter_no,
    aliases, attributes, actions, undergoes, possessions
from profiles
where work_id = {{ work }} and kind = 'character'
order by mention_count desc, entity_id
{% endmacro %}

{% macro relationships(work) %}
select entity_id, replace(relation, '_', ' ') as relation, other.name as other_name, confidence
from relationships
join (
    select entity_id as other_entity_id, name, mention_count
    from entities
    where work_id = {{ work }}
) as other using (other_entity_id)
where work_id = {{ work }}
order by entity_id, other.mention_count desc, other_entity_id, relation
{% endmacro %}

{% macro presence(work) %}
with leading_cast as (
    select entity_id, name, mention_count as total
    from entities
    where work_id = {{ work }} and kind = 'character'
    order by total desc, entity_id
    limit 12
),
whole as (
    select max(last_token_no) as token_count from bins where work_id = {{ work }}
)
select
    name,
    (floor(40 * (token_no - 1) / token_count) + 0.5) / 40 as position,
    count(*) as mention_count
from mentions
join leading_cast using (entity_id)
cross join whole
where work_id = {{ work }}
group by entity_id, name, total, position
order by total desc, entity_id, position
{% endmacro %}

{% macro speakers(work) %}
select
    speaker_id,
    coalesce(name, '(speaker unknown)') as name,
    utterance_count,
    word_count,
    round(word_share, 4) as word_share
from dialogue_shares
where work_id = {{ work }}
order by word_count desc, speaker_id
limit 12
{% endmacro %}

{% macro network(work) %}
with pairs as (
    select
        least(speaker_id, addressee_id) as entity_id,
        greatest(speaker_id, addressee_id) as other_entity_id,
        sum(utterance_count + letter_count) as turns
    from dialogue_pairs
    where work_id = {{ work }}
    group by all
),
talkers as (
    select entity_id, name
    from (select unnest([entity_id, other_entity_id]) as entity_id, turns from pairs)
    join (from entities where work_id = {{ work }}) using (entity_id)
    group by entity_id, name
    order by sum(turns) desc, entity_id
    limit 16
)
select
    pairs.*,
    one.name,
    other.name as other_name,
    round(score, 2) as affinity,
    if(polarity = 'negative', 'cold', 'warm or neutral') as tone
from pairs
left join (from pair_sentiment where work_id = {{ work }})
    using (entity_id, other_entity_id)
join talkers as one on pairs.entity_id = one.entity_id
join talkers as other on pairs.other_entity_id = other.entity_id
order by turns desc, pairs.entity_id, pairs.other_entity_id
limit 40
{% endmacro %}

{% macro voices(work) %}
with people as (select entity_id, name from entities where work_id = {{ work }})
select
    speaker.name as speaker,
    coalesce(predicted.name, '(no one)') as predicted,
    word_count,
    round(x, 4) as x,
    round(y, 4) as y
from voice_samples
join people as speaker on speaker_id = speaker.entity_id
left join people as predicted on predicted_speaker_id = predicted.entity_id
where work_id = {{ work }}
order by sample_no
{% endmacro %}

{% macro voice_score(work) %}
select adjusted_rand, chance_adjusted_rand, inferred_share
from voice_scores
where work_id = {{ work }}
{% endmacro %}

{% macro own_words(work) %}
select speaker_id, string_agg(word, ', ' order by rank_no) as words
from distinctive_words
where work_id = {{ work }} and rank_no <= 8
group by speaker_id
order by speaker_id
{% endmacro %}

{% macro sentiment(work) %}
with leading_cast as (
    select entity_id, name, mention_count
    from entities
    where work_id = {{ work }} and kind = 'character'
    order by mention_count desc, entity_id
    limit 6
),
arcs as (
    select
        *,
        -- The strong sentence at each line's highest point, and at its lowest.
        sentence_score != 0 and 1 = row_number() over (
            partition by entity_id, aspect, sign(sentence_score)
            order by sign(sentence_score) * (2 * score + sentence_score) desc, sentence_no
        ) as is_noted
    from sentiment_arcs
    join leading_cast using (entity_id)
    where work_id = {{ work }} and aspect in ('judgement', 'feeling')
)
select
    work_id,
    entity_id,
    name,
    aspect,
    arcs.chapter_no,
    paragraph_no,
    round(sentence_no / (select max(last_sentence_no) from parts where work_id = {{ work }}), 4)
        as position,
    round(score, 2) as score,
    if(is_noted, row_number() over (
        partition by entity_id, is_noted order by sentence_no, aspect
    ), null) as note_no,
{% if with_text %}
    words as focus,
    text as snippet
{% else %}
    if(is_noted, words, null) as focus,
    if(is_noted, text, null) as snippet
{% endif %}
from arcs
join sentences using (work_id, sentence_no)
where work_id = {{ work }}
order by mention_count desc, entity_id, sentence_no, aspect
{% endmacro %}

{% macro valence(work) %}
with stretches as (
    select
        round(avg(position), 4) as position,
        round(avg(smoothed_valence), 4) as valence,
        arg_max(sentence_no, (valence_arcs.valence, sentence_no)) as brightest_no,
        arg_min(sentence_no, (valence_arcs.valence, sentence_no)) as darkest_no
    from valence_arcs
    where work_id = {{ work }} and smoothed_valence is not null
    group by floor(valence_arcs.position * 150)
),
noted as (
    -- The brightest sentence of the brightest stretch, and the darkest of the darkest.
    select
        *,
        case
            when row_number() over (order by valence desc, position) = 1 then 1
            when row_number() over (order by valence, position) = 1 then 2
        end as note_no
    from stretches
)
select
    work_id,
    position,
    noted.valence,
    chapter_no,
    paragraph_no,
    note_no,
    null as focus,
    if(note_no is null, null, text) as snippet
from noted
join sentences on sentence_no = if(note_no = 2, darkest_no, brightest_no)
where work_id = {{ work }}
order by position
{% endmacro %}

{% macro plot_arc(work) %}
select
    round(position, 3) as position,
    round(progress, 2) as progress,
    round(avg(progress) over (partition by step_no), 2) as usual_progress
from plot_arcs
where progress is not null
qualify work_id = {{ work }}
order by step_no
{% endmacro %}

{% macro similar_plots(work) %}
select works.work_id, title
from similar_plots
join (select work_id, title from works) as works on other_work_id = works.work_id
where similar_plots.work_id = {{ work }}
order by rank_no
{% endmacro %}
