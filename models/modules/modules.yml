models:
  - name: modules
    description: >-
      One row per word module: a group of words that rise and fall together within works. If it is
      empty, `module_fit` says why. Made by novelhouse.
    columns:
      - name: module_id
        description: A slug of its three hub words. Adding works can change it.
        data_tests: [unique, not_null]
      - name: name
        description: Its three hub words.
      - name: hub_words
        description: Its ten most central words, the most central first.
      - name: member_count
        description: The words in it.
      - name: variance_explained
        description: The share of its words' variation that its score accounts for.
      - name: position_correlation
        description: >-
          Pearson's correlation of its score with a bin's position. Below 0 it belongs to
          beginnings, above 0 to endings.
        data_tests:
          - novelhouse.within: {arguments: {low: -1, high: 1}}

  - name: module_words
    description: One row per word in a module. Many words are in none. Made by novelhouse.
    columns:
      - name: module_id
        description: The module. See `modules`.
        data_tests:
          - relationships: {arguments: {to: ref('modules'), field: module_id}}
      - name: word
        description: As in `words`.
        data_tests: [unique]
      - name: membership
        description: The word's correlation with the module's score.
        data_tests:
          - novelhouse.within: {arguments: {low: -1, high: 1}}
      - name: hub_rank_no
        description: 1 for the module's word with the highest membership.

  - name: module_scores
    description: One row per module and bin of an analysed work. Made by novelhouse.
    config: {materialized: when_changed}
    data_tests:
      - novelhouse.unique_key: {arguments: {columns: [module_id, work_id, bin_no]}}
      - novelhouse.found_in_work:
          arguments: {column: work_id, to: "source('novelhouse', 'works')", field: work_id}
    columns:
      - name: module_id
        description: The module. See `modules`.
      - name: work_id
        description: The work. See `works`.
      - name: bin_no
        description: The bin. See `bins`.
      - name: score
        description: >-
          The eigengene: how far the module's words are above the work's usual level, in standard
          deviations. It averages 0 in every work.
        data_tests:
          - novelhouse.within: {arguments: {low: -1000, high: 1000}}
      - name: uncentred_score
        description: The score with the work's usual level left in, for comparing works.

  - name: module_fit
    description: One row, on how the modules were fitted. Made by novelhouse.
    columns:
      - name: module_count
        description: The modules found.
      - name: power
        description: What correlations were raised to.
      - name: scale_free_fit
        description: How near to scale-free that made the network, as R².
      - name: reason
        description: Why there is one module or none, and what to do; otherwise NULL.

unit_tests:
  - name: a_constant_score_has_no_correlation_with_position
    model: modules
    given:
      - input: ref('int_module_fit')
        rows:
          - {module_id: flat, word: sail, hub_rank_no: 2}
          - {module_id: flat, word: ship, hub_rank_no: 1}
          - {module_id: rising, word: bride, hub_rank_no: 1}
      - input: ref('int_bins')
        rows: [{work_id: a, bin_no: 1, position: 0.25}, {work_id: a, bin_no: 2, position: 0.75}]
      - input: ref('module_scores')
        format: csv
        rows: |
          module_id,work_id,bin_no,score
          flat,a,1,0
          flat,a,2,0
          rising,a,1,-1
          rising,a,2,1
    expect:
      rows:
        - {name: "ship, sail", position_correlation: null}
        - {name: bride, position_correlation: 1}
