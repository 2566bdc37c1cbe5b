models:
  - name: work_styles
    description: >-
      One row per work, with the length of its sentences and the variety of its words. Made by
      novelhouse.
    config: {materialized: per_work}
    data_tests:
      - novelhouse.unique_key: {arguments: {columns: [work_id]}}
      - novelhouse.found_in_work:
          arguments: {column: work_id, to: "source('novelhouse', 'works')", field: work_id}
    columns:
      - {name: work_id, description: "The work. See `works`."}
      - {name: sentence_count, description: "Its sentences with a word in them."}
      - {name: mean_sentence_length, description: "In words."}
      - {name: median_sentence_length, description: "In words."}
      - {name: sentence_length_deviation, description: "The standard deviation of their lengths."}
      - name: narration_sentence_length
        description: The mean for sentences that are wholly narration.
      - name: utterance_sentence_length
        description: The mean for those with speech in them, tags included, or in a letter.
      - name: lexical_diversity
        description: >-
          The different lemmas expected among 1,000 of its words drawn at random, names aside. It
          does not grow with length. NULL for a work with fewer words.
      - name: speech_share
        description: The share of its words that are spoken.
        data_tests:
          - novelhouse.within: {arguments: {low: 0, high: 1}}

unit_tests:
  - name: diversity_does_not_depend_on_length_or_names
    model: work_styles
    given:
      - input: source('novelhouse', 'word_counts')
        format: csv
        rows: |
          work_id,word,word_count,name_count
          short,the,18000,0
          short,sea,1980,0
          short,gull,20,0
          long,the,900000,0
          long,sea,99000,0
          long,gull,1000,0
          long,ann,5000,5000
          tiny,the,999,0
      - input: source('novelhouse', 'sentences')
        format: csv
        rows: |
          work_id,word_count
          long,4
          short,2
          short,4
          short,0
          tiny,1
      - input: source('novelhouse', 'works')
        format: csv
        rows: |
          work_id,word_count
          long,1005000
          short,20000
          tiny,999
      - input: ref('dialogue_shares')
        format: csv
        rows: |
          work_id,word_count
          long,1
    expect:
      format: csv
      rows: |
        work_id,lexical_diversity,mean_sentence_length
        long,2.6,4.0
        short,2.6,3.0
        tiny,,1.0
