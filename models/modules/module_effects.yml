models:
  - name: module_curves
    description: >-
      One row per module and bin: the module's typical course over the narrative. Made by
      novelhouse.
    data_tests:
      - novelhouse.unique_key: {arguments: {columns: [module_id, bin_no]}}
      - relationships:
          arguments: {column_name: module_id, to: "ref('modules')", field: module_id}
    columns:
      - {name: module_id, description: "The module. See `modules`."}
      - {name: bin_no, description: "The bin. See `bins`."}
      - {name: position, description: "The middle of the bin, from 0 to 1."}
      - name: score
        description: The mean over works of `module_scores.score`, in standard deviations.
      - name: lower_score
        description: The lower end of a 95% confidence band for this bin. NULL under three works.
      - {name: upper_score, description: "The upper end of that band."}
      - {name: work_count, description: "The works that have the bin."}
      - name: compared
        description: >-
          What was resampled: `authors` or, if they are few or unknown, `works`.

  - name: module_traits
    description: >-
      One row per module and trait: place in the narrative, author, date or a column of yours.
      `skipped_analyses` says why a trait is missing. Made by novelhouse.
    data_tests:
      - novelhouse.unique_key: {arguments: {columns: [module_id, trait]}}
      - relationships:
          arguments: {column_name: module_id, to: "ref('modules')", field: module_id}
    columns:
      - {name: module_id, description: "The module. See `modules`."}
      - name: trait
        description: >-
          `position`, `beginning`, `ending`, `author`, `year`, `decade`, `word_count`, `series`, or
          a further column of `works`.
      - {name: kind, description: "`position`, `numeric`, `boolean` or `categorical`."}
      - name: effect_size
        description: >-
          As `effect_measure` says. For `position`, below 0 is a fall and above 0 a rise; for
          `beginning` and `ending`, above 0 is more of the module there than in the middle.
      - name: effect_measure
        description: >-
          `correlation`, of ranks except with position; `difference`, in standard deviations, of the
          first or last fifth from the middle; or `variance explained`, of ranks and beyond chance.
      - name: p_value
        description: By resampling. Under 0.0005 it is extrapolated, and 0.00001 means that or less.
      - name: q_value
        description: >-
          The p-value corrected for false discoveries (Benjamini and Hochberg) within the trait or
          over the whole table, whichever is larger. Use this one.
      - name: highest_level
        description: The author, decade or category with most of the module. NULL for numbers.
      - {name: lowest_level, description: "The one with least."}
      - name: work_count
        description: >-
          The works tested: those with a value, and for categories one that another work shares.
      - name: author_count
        description: Their authors. Each work of unknown authorship counts as one.
      - name: compared
        description: >-
          What was resampled: `authors`, `works`, or `works of one author`.

  - name: module_trait_levels
    description: One row per module and tested author, decade or category. Made by novelhouse.
    data_tests:
      - novelhouse.unique_key: {arguments: {columns: [module_id, trait, level]}}
      - relationships:
          arguments: {column_name: module_id, to: "ref('modules')", field: module_id}
    columns:
      - {name: module_id, description: "The module. See `modules`."}
      - {name: trait, description: "As in `module_traits`."}
      - {name: level, description: "The author, the decade such as `1850s`, or the value as text."}
      - name: mean_score
        description: >-
          The mean `uncentred_score` of its works. Where authors are compared, an author's works
          share one vote.
      - {name: work_count, description: "Its works."}
      - name: author_count
        description: Their authors. Each work of unknown authorship counts as one.

  - name: narrative_strategies
    description: >-
      One row per group of works whose modules move alike. Any works can be grouped, so read
      `p_value` and `stability` first. Made by novelhouse.
    data_tests:
      - novelhouse.unique_key: {arguments: {columns: [strategy_no]}}
    columns:
      - name: strategy_no
        description: The group, from 1 for the largest. Adding works can change it.
      - name: rising_modules
        description: >-
          Up to five modules that rise in these works, and clearly more than in all works.
      - {name: falling_modules, description: "Likewise, those that fall."}
      - {name: middle_modules, description: "Likewise, those that peak in the middle."}
      - {name: work_count, description: "Its works."}
      - name: author_count
        description: Their authors. Each work of unknown authorship counts as one.
      - name: stability
        description: >-
          From 0 to 1: its mean Jaccard overlap with a group found again among four fifths of the
          authors. Under 0.6 is unreliable.
      - name: silhouette
        description: >-
          How well all the groups are separated, from -1 to 1. Under 0.25 they shade into each
          other.
      - name: shuffled_silhouette
        description: The mean silhouette when each work's bins are shuffled.
      - name: p_value
        description: >-
          The share of shuffles that group as well, for the grouping as a whole; 0.025 at least.

  - name: work_strategies
    description: >-
      One row per analysed work that is long enough to have a trajectory. Made by novelhouse.
    data_tests:
      - novelhouse.unique_key: {arguments: {columns: [work_id]}}
      - novelhouse.found_in_work:
          arguments: {column: work_id, to: "source('novelhouse', 'works')", field: work_id}
    columns:
      - {name: work_id, description: "The work. See `works`."}
      - {name: strategy_no, description: "Its group. See `narrative_strategies`."}
      - {name: x, description: "The first principal component of the trajectories, for a map."}
      - {name: y, description: "The second."}
      - name: typicality
        description: The cosine of its trajectory with its group's mean, up to 1.

  - name: module_replication
    description: >-
      One row per module: whether, found afresh in half of the authors, it holds in the other half.
      Made by novelhouse.
    data_tests:
      - novelhouse.unique_key: {arguments: {columns: [module_id]}}
      - relationships:
          arguments: {column_name: module_id, to: "ref('modules')", field: module_id}
    columns:
      - {name: module_id, description: "The module. See `modules`."}
      - name: is_replicated
        description: >-
          Whether it was found in a half, and held in the other half each time. NULL with too little
          text.
      - name: verdict
        description: >-
          `holds both ways`, `holds one way`, `does not hold`, `found in neither half` or, if the
          halves have no modules at all, `too little text to tell`.
      - name: found_count
        description: The halves, of two, in which a module has a third of its words or more.
      - name: word_share
        description: >-
          The mean share of its words in those modules. This and the next three are NULL if there
          are none.
      - name: mean_correlation
        description: The mean correlation among those modules' words, in the other half.
      - {name: random_correlation, description: "The same for random words of like frequency."}
      - name: z_score
        description: >-
          The gap between the two, in standard deviations of the random sets; the lower, if there
          are two. From 4 it holds.
      - name: compared
        description: >-
          What was halved: `authors` or, if they are few or unknown, `works`.

  - name: module_passages
    description: >-
      One row per module and each of its most typical paragraphs, from different works if there are
      enough. Made by novelhouse.
    config: {materialized: when_changed}
    data_tests:
      - novelhouse.unique_key: {arguments: {columns: [module_id, rank_no]}}
      - novelhouse.found_in_work:
          arguments: {column: work_id, to: "source('novelhouse', 'works')", field: work_id}
    columns:
      - {name: module_id, description: "The module. See `modules`."}
      - name: rank_no
        description: 1 for the most typical. Paragraphs of 40 to 200 words come first.
      - {name: work_id, description: "The work. See `works`."}
      - {name: paragraph_no, description: "The paragraph. See `paragraphs`."}
      - name: score
        description: >-
          The sum, over the module's words, of membership times the root of relative frequency in
          the paragraph. Compare it within a module only.
      - name: matched_words
        description: Up to ten of the module's words in it, the weightiest first.
      - {name: text, description: "The paragraph."}
