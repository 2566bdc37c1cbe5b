models:
  - name: int_vocabulary
    description: One row per word that correlations and modules use. Made by novelhouse.
    data_tests:
      - novelhouse.unique_key: {arguments: {columns: [word]}}
    columns:
      - {name: word_no, description: "Its rank by frequency."}
      - {name: word, description: "As in `words`."}

  - name: int_bins
    description: One row per bin of an analysed work. Made by novelhouse.
    data_tests:
      - novelhouse.unique_key: {arguments: {columns: [work_id, bin_no]}}
    columns:
      - {name: corpus_bin_no, description: "The bin, numbered through the corpus."}
      - {name: work_id, description: "As in `bins`."}
      - {name: bin_no, description: "As in `bins`."}
      - {name: position, description: "As in `bins`."}
      - {name: word_count, description: "As in `bins`."}

  - name: int_vocabulary_counts
    description: One row per bin and word of the vocabulary used in it. Made by novelhouse.
    data_tests:
      - novelhouse.unique_key: {arguments: {columns: [corpus_bin_no, word_no]}}
    columns:
      - {name: corpus_bin_no, description: "The bin. See `int_bins`."}
      - {name: word_no, description: "The word. See `int_vocabulary`."}
      - {name: word_count, description: "Its uses other than as a name."}

  - name: int_characters
    description: One row per work and character, with the work's series. Made by novelhouse.
    data_tests:
      - novelhouse.unique_key: {arguments: {columns: [work_id, entity_id]}}
    columns:
      - {name: series, description: "A slug of the work's series."}
      - {name: work_id, description: "As in `entities`."}
      - {name: entity_id, description: "As in `entities`."}
      - {name: gender, description: "As in `entities`."}
      - {name: given_name, description: "As in `entities`."}
      - {name: surname, description: "As in `entities`."}
      - {name: standing, description: "As in `entities`."}
      - {name: is_narrator, description: "As in `entities`."}
      - {name: mention_count, description: "As in `entities`."}

  - name: int_module_fit
    description: >-
      One row per word in a module or, without modules, one row with the reason.
      Made by novelhouse.
    config:
      materialized: when_changed
      meta:
        power: "{{ var('module_power') }}"
        min_size: "{{ var('module_min_size') }}"
        deep_split: "{{ var('module_deep_split') }}"
        cut_height: "{{ var('module_cut_height') }}"
        merge_height: "{{ var('module_merge_height') }}"
        min_membership: "{{ var('module_min_membership') }}"
    data_tests:
      - novelhouse.unique_key: {arguments: {columns: [module_id, word]}}
    columns:
      - {name: module_id, description: "As in `module_words`."}
      - {name: word, description: "As in `module_words`."}
      - {name: membership, description: "As in `module_words`."}
      - {name: hub_rank_no, description: "As in `module_words`."}
      - {name: variance_explained, description: "As in `modules`."}
      - {name: power, description: "As in `module_fit`."}
      - {name: scale_free_fit, description: "As in `module_fit`."}
      - {name: reason, description: "As in `module_fit`."}
      - {name: verdict, description: "As in `module_replication`."}
      - {name: compared, description: "As in `module_replication`."}
      - {name: found_count, description: "As in `module_replication`."}
      - {name: word_share, description: "As in `module_replication`."}
      - {name: mean_correlation, description: "As in `module_replication`."}
      - {name: random_correlation, description: "As in `module_replication`."}
      - {name: z_score, description: "As in `module_replication`."}
      - {name: is_replicated, description: "As in `module_replication`."}
      - {name: replication_reason, description: "Why replication was not tried."}

unit_tests:
  - name: vocabulary_leaves_out_names_stop_words_and_words_of_few_works
    model: int_vocabulary
    overrides: {vars: {vocabulary_work_share: 0.6, vocabulary_size: 2}}
    given:
      - input: ref('analysed_works')
        rows: [{work_id: a}, {work_id: b}]
      - input: ref('words')
        format: csv
        rows: |
          word,word_count,work_count,is_name,is_stop_word
          the,90,2,false,true
          emma,80,2,true,false
          whale,70,1,false,false
          sea,60,2,false,false
          ship,50,2,false,false
          oar,40,2,false,false
    expect:
      rows: [{word_no: 1, word: sea}, {word_no: 2, word: ship}]
