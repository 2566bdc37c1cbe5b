models:
  - name: analysed_works
    description: >-
      One row per work that corpus-wide analyses count: one edition of each book, in one
      language. Made by novelhouse.
    data_tests:
      - novelhouse.found_in_work:
          arguments: {column: work_id, to: "source('novelhouse', 'works')", field: work_id}
    columns:
      - name: work_id
        description: The work. See `works`.
        data_tests: [unique]
      - name: language
        description: The language analysed; see the setting `analysis_language`.

  - name: words
    description: One row per word in the analysed works. Made by novelhouse.
    columns:
      - name: word
        description: As in `word_counts`.
        data_tests: [unique]
      - name: word_count
        description: How often it occurs in all.
      - name: work_count
        description: The works that use it.
      - name: is_name
        description: Whether it is a name, or part of one, more often than not.
      - name: is_stop_word
        description: Whether it is one in `word_counts`, or a function word more often than not.

  - name: word_cooccurrences
    description: >-
      One row per word and each of its strongest companions within a few tokens, over the analysed
      works. Names and stop words are left out. Made by novelhouse.
    config: {materialized: when_changed}
    data_tests:
      - novelhouse.unique_key: {arguments: {columns: [word, other_word]}}
    columns:
      - name: word
        description: As in `words`.
      - name: other_word
        description: Its companion.
      - name: cooccurrence_count
        description: How often the two are in one sentence, within `cooccurrence_window` tokens.
      - name: pmi
        description: >-
          Pointwise mutual information: 1 is twice as often as by chance, 2 is four times. It
          favours rare words.
        data_tests:
          - novelhouse.within: {arguments: {low: 0, high: 64}}
      - name: log_likelihood
        description: Dunning's G², the strength of the evidence. It favours common words.
      - name: log_dice
        description: Rychlý's logDice, at most 14. It does not depend on the size of the corpus.
      - name: rank_no
        description: 1 for the word's companion with the highest `log_likelihood`.

  - name: word_correlations
    description: >-
      One row per word of the vocabulary and each of the words that rise and fall most with it,
      from bin to bin within works. Made by novelhouse.
    config:
      materialized: when_changed
      meta:
        per_word: "{{ var('correlations_per_word') }}"
    data_tests:
      - novelhouse.unique_key: {arguments: {columns: [word, other_word]}}
    columns:
      - name: word
        description: As in `words`.
      - name: other_word
        description: The word that it correlates with.
      - name: correlation
        description: Pearson's, of square-root frequencies centred within each work.
        data_tests:
          - novelhouse.within: {arguments: {low: 0, high: 1}}
      - name: rank_no
        description: 1 for the word's highest correlation.

unit_tests:
  - name: one_edition_in_the_commonest_language_is_analysed
    model: analysed_works
    overrides: {vars: {analysis_language: ""}}
    given:
      - input: source('novelhouse', 'works')
        format: csv
        rows: |
          work_id,language,word_count,duplicate_of
          emma,en,100,
          emma-epub,en,100,emma
          nana,fr,90,
    expect:
      rows: [{work_id: emma}]

  - name: words_cooccur_within_a_window_and_a_sentence
    model: word_cooccurrences
    overrides:
      vars: {cooccurrence_window: 2, cooccurrence_min_count: 1, cooccurrences_per_word: 5}
    given:
      - input: ref('analysed_works')
        rows: [{work_id: a}]
      - input: ref('words')
        format: csv
        rows: |
          word,word_count,is_name,is_stop_word
          ship,1,false,false
          sail,1,false,false
          bank,1,false,false
          debt,1,false,false
      - input: source('novelhouse', 'tokens')
        format: csv
        rows: |
          work_id,token_no,sentence_no,lemma,is_word
          a,1,1,ship,true
          a,3,1,sail,true
          a,6,1,bank,true
          a,7,2,debt,true
    expect:
      rows:
        - {word: ship, other_word: sail, cooccurrence_count: 1, pmi: 1, log_dice: 14}
        - {word: sail, other_word: ship, cooccurrence_count: 1, pmi: 1, log_dice: 14}
