{{ select_ties('utterances.chapter_no') }}
where utterances.kind = 'speech'
group by all
order by all
