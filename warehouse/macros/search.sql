create macro staging.lemmas_of(sought) as
regexp_extract_all(staging.typed(sought), '[^\s,;:!?-]+|\S');

create macro staging.escaped(sought) as
replace(regexp_replace(staging.typed(sought), '[\\.+*?()|\[\]{}^$]', '\\\0', 'g'), '''', '[''’‘]');

-- DuckDB's `\b` takes an accented letter for the end of a word.
create macro staging.pattern_of(sought) as concat(
    '(?i)',
    case when regexp_matches(staging.typed(sought), '^[\pL\pN]') then '(?:^|[^\pL\pN])' end,
    staging.escaped(sought),
    case when regexp_matches(staging.typed(sought), '[\pL\pN]$') then '(?:$|[^\pL\pN])' end
);

-- The tokens of the sentences that may hold a phrase. Where a match starts, `last_token_no` and
-- `match_end` say where it ends. Sentences are sifted first, as that is far quicker than tokens.
create macro staging.searched_tokens(sought, among, by_lemma) as table
with chosen as materialized (select distinct work_id from staging.voices(among)),

candidates as materialized (
    select work_id, sentence_no
    from main.sentences
    semi join chosen using (work_id)
    where
        not by_lemma and staging.typed(sought) != ''
        -- The plain pattern is the quicker to fail.
        and case
            when regexp_matches(text, '(?i)' || staging.escaped(sought))
                then regexp_matches(text, staging.pattern_of(sought))
        end
    union
    select work_id, sentence_no
    from main.tokens
    semi join chosen using (work_id)
    where by_lemma and lower(coalesce(lemma, text)) = coalesce(
        -- A longer word is likely to be rarer.
        regexp_extract_all(staging.typed(sought), '[^\s,;:!?-]{4,}')[1],
        staging.lemmas_of(sought)[1]
    )
),

placed as materialized (
    select
        tokens.work_id,
        tokens.sentence_no,
        tokens.token_no,
        tokens.is_word,
        tokens.text,
        coalesce(tokens.utterance_no, 0) as utterance_no,
        lower(coalesce(tokens.lemma, tokens.text)) as word,
        (
            sum(len(tokens.text) + tokens.has_space_after::integer) over in_order
            - tokens.has_space_after::integer
        )::integer as end_char,
        end_char - len(tokens.text) as start_char,
        sum(tokens.is_word::integer) over in_order as word_no
    from main.tokens as tokens
    semi join candidates
        on tokens.work_id = candidates.work_id and tokens.sentence_no = candidates.sentence_no
    window in_order as (
        partition by tokens.work_id, tokens.sentence_no order by tokens.token_no
        rows unbounded preceding
    )
),

by_form as (
    select opening.work_id, opening.token_no, closing.token_no as last_token_no
    from placed as opening
    inner join placed as closing
        on
            opening.work_id = closing.work_id
            and opening.sentence_no = closing.sentence_no
            and opening.start_char + len(staging.typed(sought)) = closing.end_char
    inner join main.sentences as sentences
        on opening.work_id = sentences.work_id and opening.sentence_no = sentences.sentence_no
    where
        not by_lemma
        and starts_with(staging.typed(sought), staging.folded(opening.text))
        and staging.folded(sentences.text[opening.start_char + 1:closing.end_char])
        = staging.typed(sought)
        -- With a character either side, so that `can` is not found in `cannot`.
        and regexp_matches(
            sentences.text[greatest(opening.start_char, 1):closing.end_char + 1],
            staging.pattern_of(sought)
        )
),

by_lemmas as (
    select placed.work_id, min(placed.token_no) as token_no, max(placed.token_no) as last_token_no
    from placed
    inner join (
        select
            unnest(staging.lemmas_of(sought)) as word,
            generate_subscripts(staging.lemmas_of(sought), 1) as place
    ) as wanted on placed.word = wanted.word
    where by_lemma
    group by placed.work_id, placed.sentence_no, placed.token_no - wanted.place
    having count(*) = any_value(len(staging.lemmas_of(sought)))
)

select
    placed.*,
    matches.last_token_no,
    closing.end_char as match_end,
    closing.word_no as last_word_no
from placed
left join (from by_form union all from by_lemmas) as matches
    on placed.work_id = matches.work_id and placed.token_no = matches.token_no
left join placed as closing
    on matches.work_id = closing.work_id and matches.last_token_no = closing.token_no;

--: One row per occurrence of a word or phrase within a sentence, in reading order, with `width`
--: characters either side, its voice, its speaker and a citation. With `by_lemma := true`, `go`
--: also finds `went`, and `shake hand` finds `shook hands`.
create macro concordance(sought, among := true, by_lemma := false, width := 35) as table
with matches as materialized (
    select found.*, voices.voice, voices.speaker_id, voices.speaker_name
    from staging.searched_tokens(sought, among, by_lemma) as found
    inner join staging.voices(among) as voices
        on found.work_id = voices.work_id and found.utterance_no = voices.utterance_no
    where found.last_token_no is not null
),

around as materialized (
    select sentences.work_id, sentence_no, chapter_no, paragraph_no, sentences.text
    from main.sentences as sentences
    semi join (
        -- Passing through one list tells the planner that this side is the small one.
        select unnest(list({'work_id': work_id, 'near_no': sentence_no + step}), recursive := true)
        from matches
        cross join (values (-1), (0), (1)) as steps (step)
    ) as wanted on sentences.work_id = wanted.work_id and sentences.sentence_no = wanted.near_no
)

select
    right(concat(earlier.text || ' ', left(own.text, matches.start_char)), width) as before,
    own.text[matches.start_char + 1:matches.match_end] as match,
    left(concat(own.text[matches.match_end + 1:], ' ' || later.text), width) as after,
    matches.voice,
    matches.speaker_name,
    staging.cited(works, own.chapter_no, own.paragraph_no) as citation,
    matches.work_id,
    matches.speaker_id,
    own.chapter_no,
    own.paragraph_no,
    matches.sentence_no,
    matches.token_no
from matches
inner join main.works as works on matches.work_id = works.work_id
inner join around as own on matches.work_id = own.work_id and matches.sentence_no = own.sentence_no
left join around as earlier
    on own.work_id = earlier.work_id and own.sentence_no - 1 = earlier.sentence_no
left join around as later
    on own.work_id = later.work_id and own.sentence_no + 1 = later.sentence_no
order by matches.work_id, matches.token_no;

--: One row per lemma found `min_count` times or more within `span` words of a word or phrase, in
--: the same sentence and voice. The strongest by logDice come first; PMI and log-likelihood
--: compare its rate there with its rate in all that `among` selects.
create macro collocates(sought, among := true, by_lemma := false, span := 5, min_count := 3)
as table
with found as materialized (
    select tokens.*
    from staging.searched_tokens(sought, among, by_lemma) as tokens
    semi join staging.counted_voices(among) as voices
        on tokens.work_id = voices.work_id and tokens.utterance_no = voices.utterance_no
),

neighbours as materialized (
    -- A word between two matches counts once.
    select distinct near.work_id, near.token_no, near.word
    from found as node
    inner join found as near
        on
            node.work_id = near.work_id
            and node.sentence_no = near.sentence_no
            and node.utterance_no = near.utterance_no
    where
        node.last_token_no is not null and near.is_word
        and near.token_no not between node.token_no and node.last_token_no
        and near.word_no between node.word_no + (not node.is_word)::integer - span
        and node.last_word_no + span
),

totals as materialized (
    select word, sum(one_count)::bigint as word_count
    from staging.group_counts(among, false)
    group by word
),

pairs as (
    select word, count(*) as together, count(distinct work_id) as work_count
    from neighbours
    group by word
    having count(*) >= min_count
),

sizes as (
    select
        (select count(last_token_no) from found) as match_count,
        (select count(*) from neighbours) as near_size,
        (select sum(word_count)::bigint from totals) as size
)

select
    word,
    together as cooccurrence_count,
    word_count,
    work_count,
    round(14 + log2(2 * together / (match_count + word_count)), 3) as log_dice,
    round(log2(together / near_size * size / word_count), 3) as pmi,
    round(
        staging.rate_difference(together, near_size, word_count - together, size - near_size), 3
    ) as log_likelihood
from pairs
inner join totals using (word)
cross join sizes
order by log_dice desc, word asc;
