-- These files keep to syntax that DuckDB 1.2 can run once it is stored: no `if`, no lambdas.

-- Lower case, and one apostrophe. What a user types also gets composed accents and single spaces.
create macro staging.folded(written) as
lower(replace(replace(written, '’', ''''), '‘', ''''));

create macro staging.typed(written) as
staging.folded(trim(regexp_replace(nfc_normalize(written::varchar), '[\s\pZ]+', ' ', 'g')));

create macro staging.cited(work, chapter, paragraph) as concat(
    work.author || ', ', coalesce(work.title, work.work_id), ' (' || work.year || ')',
    ', chapter ', chapter, ', paragraph ', paragraph
);

-- Dunning's log-likelihood that two rates differ: negative where the first is lower.
create macro staging.surprise(seen, expected) as
case when seen > 0 then seen * ln(seen / expected) else 0 end;

create macro staging.rate_difference(one, size, other, other_size) as
sign(one::double * other_size - other::double * size) * 2 * abs(
    staging.surprise(one, size::double * (one + other) / (size + other_size))
    + staging.surprise(other, other_size::double * (one + other) / (size + other_size))
    + staging.surprise(size - one, size * (1 - (one + other) / (size + other_size)))
    + staging.surprise(other_size - other, other_size * (1 - (one + other) / (size + other_size)))
);

-- The utterances that meet a condition. A work's narration is its utterance 0.
create macro staging.voices(among) as table
with stretches as (
    select work_id, utterance_no, kind, speaker_id, addressee_id, speaker_confidence
    from main.utterances
    union all by name
    select work_id, 0 as utterance_no, 'narration' as kind from main.works
)

select work_id, utterance_no, voice, speaker_id, speaker_name, duplicate_of
from (
    select
        stretches.* exclude (kind),
        stretches.kind as voice,
        speakers.name as speaker_name,
        speakers.gender as speaker_gender,
        addressees.gender as addressee_gender,
        works.* exclude (work_id),
        works.year // 10 * 10 as decade
    from stretches
    inner join main.works as works on stretches.work_id = works.work_id
    left join main.entities as speakers
        on stretches.work_id = speakers.work_id and stretches.speaker_id = speakers.entity_id
    left join main.entities as addressees
        on stretches.work_id = addressees.work_id and stretches.addressee_id = addressees.entity_id
)
where among;

-- The same, with each book once: without an edition whose counted edition is there too.
create macro staging.counted_voices(among) as table
with chosen as materialized (from staging.voices(among))

select chosen.work_id, chosen.utterance_no
from chosen
anti join (select distinct work_id from chosen) as editions
    on chosen.duplicate_of = editions.work_id;

-- Rows that add up to the counts of words in two groups. A work whose narration is in a group
-- starts from `word_counts`, and only the utterances that differ from it are read from `tokens`.
create macro staging.group_counts(one_group, other_group) as table
with members as materialized (
    select work_id, utterance_no, sum(one)::integer as one, sum(other)::integer as other
    from (
        select *, 1 as one, 0 as other from staging.counted_voices(one_group)
        union all
        select *, 0 as one, 1 as other from staging.counted_voices(other_group)
    )
    group by all
),

narrations as (from members where utterance_no = 0),

exceptions as (
    select
        utterances.work_id,
        utterances.utterance_no,
        coalesce(members.one, 0) - coalesce(narrations.one, 0) as one_step,
        coalesce(members.other, 0) - coalesce(narrations.other, 0) as other_step
    from main.utterances as utterances
    left join members
        on utterances.work_id = members.work_id and utterances.utterance_no = members.utterance_no
    left join narrations on utterances.work_id = narrations.work_id
    where one_step != 0 or other_step != 0
)

select
    counts.work_id,
    counts.bin_no,
    counts.word,
    counts.word_count * narrations.one as one_count,
    counts.word_count * narrations.other as other_count,
    counts.name_count * (narrations.one + narrations.other) as name_count
from main.word_counts as counts
inner join narrations on counts.work_id = narrations.work_id
union all
select
    tokens.work_id,
    tokens.bin_no,
    lower(coalesce(tokens.lemma, tokens.text)) as word,
    exceptions.one_step as one_count,
    exceptions.other_step as other_count,
    case
        when tokens.pos = 'PROPN'
            then exceptions.one_step + exceptions.other_step
        else 0
    end as name_count
from main.tokens as tokens
inner join exceptions
    on tokens.work_id = exceptions.work_id and tokens.utterance_no = exceptions.utterance_no
where tokens.is_word;
