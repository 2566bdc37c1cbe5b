with present as (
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
    select present.*, coalesce(profiles.judgement_score, 0) as standing
    from present
    inner join {{ ref('profiles') }} as profiles
        on present.work_id = profiles.work_id and present.entity_id = profiles.entity_id
    where profiles.kind = 'character'
    -- A roll-call says nothing of any pair in it.
    qualify count(*) over (partition by present.work_id, present.sentence_no) between 2 and 6
),

unordered as (
    select
        one.work_id,
        one.entity_id,
        other.entity_id as other_entity_id,
        count(*)::integer as sentence_count,
        avg(sentences.valence::decimal(4, 3)) as valence,
        {{ balance(
            'sum(weights.opinion::decimal(9, 4))', 'sum(weights.opinion_size::decimal(9, 4)) + 1'
        ) }}
            as tone,
        {{ balance(
            'sum(weights.opinion::decimal(9, 4)) filter (sentences.utterance_no is null)',
            'sum(weights.opinion_size::decimal(9, 4)) filter (sentences.utterance_no is null) + 1'
        ) }} as narrated_tone,
        any_value(least(one.standing, other.standing)) as lower_standing
    from scenes as one
    inner join
        scenes as other
        on one.work_id = other.work_id and one.sentence_no = other.sentence_no
    inner join {{ source('novelhouse', 'sentences') }} as sentences
        on one.work_id = sentences.work_id and one.sentence_no = sentences.sentence_no
    left join {{ ref('int_sentence_weights') }} as weights
        on one.work_id = weights.work_id and one.sentence_no = weights.sentence_no
    where one.entity_id < other.entity_id and sentences.valence is not null
    group by one.work_id, one.entity_id, other.entity_id
),

shared as (
    select * from unordered
    union all by name
    select * rename (entity_id as other_entity_id, other_entity_id as entity_id) from unordered
),

views as (
    select
        work_id,
        judge_id,
        entity_id,
        {{ balance('sum(score::decimal(9, 4))', 'sum(abs(score)::decimal(9, 4))') }} as score,
        count(*)::integer as evidence_count
    from {{ ref('int_views') }}
    group by work_id, judge_id, entity_id
),

pairs as (
    select
        shared.work_id,
        shared.entity_id,
        shared.other_entity_id,
        given.score as view_score,
        returned.score as returned_score,
        coalesce(given.evidence_count, 0) + coalesce(returned.evidence_count, 0) as evidence_count,
        shared.sentence_count as shared_sentence_count,
        round(shared.valence, 4) as shared_valence,
        shared.tone as shared_tone,
        round(greatest(-1, least(
            1,
            -- One side's dislike is enough to spoil it.
            0.3 * least(coalesce(given.score, 0), coalesce(returned.score, 0))
            + 0.15 * (coalesce(given.score, 0) + coalesce(returned.score, 0))
            + 0.3 * coalesce(shared.tone, 0)
            + 0.3 * coalesce(shared.narrated_tone, 0)
            + 0.4 * shared.valence * shared.sentence_count / (shared.sentence_count + 10)
            + 0.2 * shared.lower_standing
        )), 4) as score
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

select *, {{ polarity('score') }} as polarity
from pairs
order by work_id, entity_id, other_entity_id
