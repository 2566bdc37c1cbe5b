--: One row per lemma that two groups use `min_count` times or more between them. The first
--: group's keywords come first, by log-likelihood, and the other's last, with a minus sign.
--: `log_ratio` is 1 where the first uses it twice as often. Names need `with_names := true`.
create macro keyness(one_group, other_group, min_count := 5, with_names := false) as table
with counts as materialized (
    select
        word,
        sum(of_one)::bigint as word_count,
        sum(of_other)::bigint as other_word_count,
        count(*) filter (of_one > 0) as work_count,
        count(*) filter (of_other > 0) as other_work_count,
        2 * sum(as_name) > sum(of_one + of_other) as is_name
    from (
        select
            word,
            sum(one_count) as of_one,
            sum(other_count) as of_other,
            sum(name_count) as as_name
        from staging.group_counts(one_group, other_group)
        group by work_id, word
    )
    group by word
),

sizes as (
    select
        coalesce(
            nullif(sum(word_count), 0), error('No words meet the first condition of keyness.')
        )::bigint as size,
        coalesce(
            nullif(sum(other_word_count), 0),
            error('No words meet the second condition of keyness.')
        )::bigint as other_size
    from counts
)

select
    word,
    word_count,
    other_word_count,
    round(1e6 * word_count / size, 1) as per_million,
    round(1e6 * other_word_count / other_size, 1) as other_per_million,
    round(staging.rate_difference(word_count, size, other_word_count, other_size), 3)
        as log_likelihood,
    round(log2(greatest(word_count, 0.5) / size / greatest(other_word_count, 0.5) * other_size), 3)
        as log_ratio,
    work_count,
    other_work_count
from counts
cross join sizes
where word_count + other_word_count >= greatest(min_count, 1) and (with_names or not is_name)
order by log_likelihood desc, word asc;

--: One row per lemma and period, with its count and rate, zeros included. `lemmas` is one or a
--: list. `per` is `decade`, `year`, `bin_no` (the course of the plot), or any other expression
--: over those and the columns of `works`, without quotation marks.
create macro word_trends(lemmas, per, among := true) as table
with wanted as (
    select distinct staging.typed(lemma) as word
    from (select unnest([lemmas], recursive := true) as lemma)
    where lemma is not null
),

counts as materialized (
    select counts.work_id, counts.bin_no, wanted.word, sum(counts.one_count) as word_count
    from staging.group_counts(among, false) as counts
    -- Outside English, words keep the apostrophes that they were written with.
    left join (
        select word, word as written from wanted
        union select word, replace(word, '''', '’') from wanted
    ) as wanted on counts.word = wanted.written
    group by all
),

periods as (
    select
        work_id,
        bin_no,
        case
            when (per)::varchar in ('decade', 'year', 'bin_no', 'author', 'work_id')
                then error('Give word_trends its second argument without quotation marks.')
            else per
        end as period
    from (
        select bins.bin_no, bins.position, works.*, works.year // 10 * 10 as decade
        from main.bins as bins
        inner join main.works as works on bins.work_id = works.work_id
    )
),

placed as (from counts inner join periods using (work_id, bin_no) where word_count > 0),

sizes as (
    select period, sum(word_count)::bigint as size, count(distinct work_id) as work_count
    from placed
    group by period
)

select
    wanted.word,
    sizes.period,
    coalesce(sum(placed.word_count), 0)::bigint as word_count,
    round(1e6 * coalesce(sum(placed.word_count), 0) / sizes.size, 1) as per_million,
    count(distinct placed.work_id) as work_count,
    sizes.work_count as total_work_count,
    sizes.size as total_word_count
from wanted
cross join sizes
left join placed on wanted.word = placed.word and sizes.period is not distinct from placed.period
group by wanted.word, sizes.period, sizes.size, sizes.work_count
order by wanted.word, sizes.period;
