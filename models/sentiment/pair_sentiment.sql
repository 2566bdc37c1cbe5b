with characters as (
    select work_id, entity_id, coalesce(judgement_score, 0) as standing
    from {{ ref('profiles') }}
    where kind = 'character'
),

present as (
    select work_id, sentence_no, entity_id from {{ source('novelhouse', 'mentions') }}
    union
    select
        sentences.work_id,
        sentences.sentence_no,
        unnest([utterances.speaker_id, utterances.addressee_id]) as entity_id
    from {{ source('novelhouse', 'sentences') }} as sentences
    inner join {{ source('novelhouse', 'utterances') }} as utterances
        on
            sentences.work_id = utterances.work_id
            and sentences.utterance_no = utterances.utterance_no
),

scenes as (
    select present.*, characters.standing, round(1000 * sentences.valence)::integer as valence
    from present
    inner join characters
        on present.work_id = characters.work_id and present.entity_id = characters.entity_id
    inner join {{ source('novelhouse', 'sentences') }} as sentences
        on present.work_id = sentences.work_id and present.sentence_no = sentences.sentence_no
    where sentences.valence is not null
    -- A roll-call says nothing of any pair in it.
    qualify count(*) over (partition by present.work_id, present.sentence_no) between 2 and 6
),

shared as (
    select
        one.work_id,
        one.entity_id,
        other.entity_id as other_entity_id,
        avg(one.valence) / 1000 as valence,
        any_value(least(one.standing, other.standing)) as lower_standing,
        count(*) as sentence_count
    from scenes as one
    inner join
        scenes as other
        on one.work_id = other.work_id and one.sentence_no = other.sentence_no
    where one.entity_id != other.entity_id
    group by all
),

views as (
    select
        work_id,
        judge_id,
        entity_id,
        sum(score::decimal(9, 4))::double as total,
        sum(abs(score)::decimal(9, 4))::double as total_size,
        count(*) as evidence_count
    from {{ ref('int_views') }}
    group by all
),

pairs as (
    select
        shared.work_id,
        shared.entity_id,
        shared.other_entity_id,
        {{ balance('given.total', 'given.total_size') }} as view_score,
        {{ balance('returned.total', 'returned.total_size') }} as returned_score,
        (coalesce(given.evidence_count, 0) + coalesce(returned.evidence_count, 0))::integer
            as evidence_count,
        round(shared.valence, 4) as shared_valence,
        shared.sentence_count::integer as shared_sentence_count,
        {{ balance(
            '(coalesce(given.total, 0) + coalesce(returned.total, 0))',
            '(coalesce(given.total_size, 0) + coalesce(returned.total_size, 0))'
        ) }} / 2
        + 1.25 * shared.valence * shared.sentence_count / (shared.sentence_count + 8)
        -- Few get on with someone of whom everyone thinks ill.
        + shared.lower_standing / 4 as affinity
    from shared
    left join views as given
        on
            shared.work_id = given.work_id
            and shared.entity_id = given.judge_id
            and shared.other_entity_id = given.entity_id
    left join views as returned
        on
            shared.work_id = returned.work_id
            and shared.other_entity_id = returned.judge_id
            and shared.entity_id = returned.entity_id
)

select
    * exclude (affinity),
    round(greatest(least(affinity, 1), -1), 4) as score,
    {{ polarity('round(affinity, 4)') }} as polarity
from pairs
order by work_id, entity_id, other_entity_id
