models:
  - name: int_voices
    description: Every result of the voice job, stacked. Made by novelhouse.
    config:
      materialized: per_work
      meta:
        settings:
          preset: "{{ var('voice_preset') }}"
          use_inferred: "{{ var('voice_use_inferred') }}"
          min_confidence: "{{ var('voice_min_confidence') }}"
          samples: "{{ var('voice_samples') }}"
          sample_words: "{{ var('voice_sample_words') }}"
          min_characters: "{{ var('voice_min_characters') }}"
          max_characters: "{{ var('voice_max_characters') }}"
          min_samples: "{{ var('voice_min_samples') }}"
          max_speakers: "{{ var('voice_max_speakers') }}"
          features: "{{ var('voice_features') }}"
          max_words: "{{ var('voice_max_words') }}"
          max_word_share: "{{ var('voice_max_word_share') }}"
          keep_names: "{{ var('voice_keep_names') }}"
          dimensions: "{{ var('voice_dimensions') }}"
          clustering: "{{ var('voice_clustering') }}"
          count: "{{ var('voice_count') }}"
          fits: "{{ var('voice_fits') }}"
          grid_search: "{{ var('voice_grid_search') }}"
    columns:
      - {name: result, description: "Which of the results the row belongs to."}
      - {name: work_id, description: "As published."}
      - {name: analysis, description: "As published."}
      - {name: reason, description: "As published."}
      - {name: speaker_id, description: "As published."}
      - {name: predicted_speaker_id, description: "As published."}
      - {name: other_speaker_id, description: "As published."}
      - {name: addressee_id, description: "As published."}
      - {name: word, description: "As published."}
      - {name: more_words, description: "As published."}
      - {name: fewer_words, description: "As published."}
      - {name: features, description: "As published."}
      - {name: clustering, description: "As published."}
      - {name: sample_no, description: "As published."}
      - {name: cluster_no, description: "As published."}
      - {name: utterance_no, description: "As published."}
      - {name: first_utterance_no, description: "As published."}
      - {name: last_utterance_no, description: "As published."}
      - {name: word_count, description: "As published."}
      - {name: sample_count, description: "As published."}
      - {name: speaker_count, description: "As published."}
      - {name: cluster_count, description: "As published."}
      - {name: estimated_voice_count, description: "As published."}
      - {name: rank_no, description: "As published."}
      - {name: conversation_count, description: "As published."}
      - {name: min_word_count, description: "As published."}
      - {name: max_words, description: "As published."}
      - {name: dimensions, description: "As published."}
      - {name: probability, description: "As published."}
      - {name: x, description: "As published."}
      - {name: y, description: "As published."}
      - {name: inferred_share, description: "As published."}
      - {name: adjusted_rand, description: "As published."}
      - {name: adjusted_rand_deviation, description: "As published."}
      - {name: chance_adjusted_rand, description: "As published."}
      - {name: rate, description: "As published."}
      - {name: others_rate, description: "As published."}
      - {name: log_likelihood, description: "As published."}
      - {name: delta, description: "As published."}
      - {name: distinctness, description: "As published."}
      - {name: shift, description: "As published."}
      - {name: chance_shift, description: "As published."}
      - {name: p_value, description: "As published."}
      - {name: accuracy, description: "As published."}
      - {name: baseline_accuracy, description: "As published."}
      - {name: max_word_share, description: "As published."}

  - name: int_speaker_words
    description: One row per speaker, view and word. Made by novelhouse.
    config:
      materialized: per_work
      meta:
        use_inferred: "{{ var('voice_use_inferred') }}"
        min_confidence: "{{ var('voice_min_confidence') }}"
    data_tests:
      - novelhouse.unique_key: {arguments: {columns: [work_id, speaker_id, view, word]}}
    columns:
      - {name: work_id, description: "The work. See `works`."}
      - {name: speaker_id, description: "The speaker. See `entities`."}
      - {name: view, description: "`topic`, `style`, or `all` for their total."}
      - {name: word, description: "A lemma for topic; as written for style."}
      - {name: word_count, description: "Its uses in sure turns."}

  - name: int_speakers
    description: One row per speaker of an analysed work. Made by novelhouse.
    data_tests:
      - novelhouse.unique_key: {arguments: {columns: [work_id, speaker_id]}}
    columns:
      - {name: scope_id, description: "As in `dialogue_clusters`."}
      - {name: work_id, description: "The work. See `works`."}
      - {name: speaker_id, description: "The speaker. See `entities`."}
      - {name: character_key, description: "As in `character_keys`."}
      - {name: author, description: "Else the series, else the work."}
      - {name: word_count, description: "The words that they speak or write."}
      - {name: sure_word_count, description: "Those in sure turns."}

  - name: int_talkers
    description: One row per character to be clustered. Made by novelhouse.
    data_tests:
      - novelhouse.unique_key: {arguments: {columns: [talker_no]}}
    columns:
      - {name: talker_no, description: "The character, numbered through all scopes."}
      - {name: scope_id, description: "As in `dialogue_cluster_members`."}
      - {name: character_key, description: "As in `dialogue_cluster_members`."}
      - {name: work_id, description: "As in `dialogue_cluster_members`."}
      - {name: entity_id, description: "As in `dialogue_cluster_members`."}
      - {name: word_count, description: "As in `dialogue_cluster_members`."}
      - {name: dialogue_share, description: "As in `dialogue_cluster_members`."}
      - {name: author, description: "As in `int_speakers`."}

  - name: int_talker_words
    description: One row per character to be clustered, view and word. Made by novelhouse.
    data_tests:
      - novelhouse.unique_key: {arguments: {columns: [talker_no, view, word]}}
    columns:
      - {name: talker_no, description: "See `int_talkers`."}
      - {name: view, description: "As in `int_speaker_words`."}
      - {name: word, description: "As in `int_speaker_words`."}
      - {name: word_count, description: "As in `int_speaker_words`."}

  - name: int_dialogue_clusters
    description: Every result of the dialogue-cluster job, stacked. Made by novelhouse.
    config:
      materialized: when_changed
      meta:
        count: "{{ var('dialogue_cluster_count') }}"
        min_share: "{{ var('dialogue_cluster_min_share') }}"
        max_share: "{{ var('dialogue_cluster_max_share') }}"
    columns:
      - {name: result, description: "Which of the results the row belongs to."}
      - {name: scope_id, description: "As published."}
      - {name: view, description: "As published."}
      - {name: reason, description: "As published."}
      - {name: character_key, description: "As published."}
      - {name: keywords, description: "As published."}
      - {name: cluster_no, description: "As published."}
      - {name: vocabulary_size, description: "As published."}
      - {name: x, description: "As published."}
      - {name: y, description: "As published."}
      - {name: stability, description: "As published."}
      - {name: silhouette, description: "As published."}

unit_tests:
  - name: a_recurring_character_counts_once_and_needs_enough_sure_words
    model: int_talkers
    overrides: {vars: {dialogue_cluster_min_words: 20}}
    given:
      - input: ref('int_speakers')
        format: csv
        rows: |
          scope_id,work_id,speaker_id,character_key,word_count,sure_word_count
          tales,a,ada,tales/ada,20,10
          tales,b,miss-quill,tales/ada,30,10
          tales,a,tom,a/tom,20,20
          tales,b,ned,b/ned,20,19
          tales,b,,,10,0
    expect:
      rows:
        - {character_key: tales/ada, entity_id: miss-quill, dialogue_share: 0.5}
        - {character_key: a/tom, entity_id: tom, dialogue_share: 0.2}
