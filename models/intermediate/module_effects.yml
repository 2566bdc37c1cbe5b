models:
  - name: int_module_effects
    description: Curves, traits and strategies of modules, stacked. Made by novelhouse.
    config:
      materialized: when_changed
      meta:
        strategy_count: "{{ var('strategy_count') }}"
    columns:
      - {name: result, description: "Which of the results the row belongs to."}
      - {name: module_id, description: "As published."}
      - {name: work_id, description: "As published."}
      - {name: trait, description: "As published."}
      - {name: kind, description: "As published."}
      - {name: effect_measure, description: "As published."}
      - {name: compared, description: "As published."}
      - {name: level, description: "As published."}
      - {name: highest_level, description: "As published."}
      - {name: lowest_level, description: "As published."}
      - {name: rising_modules, description: "As published."}
      - {name: falling_modules, description: "As published."}
      - {name: middle_modules, description: "As published."}
      - {name: analysis, description: "As published."}
      - {name: subject, description: "As published."}
      - {name: reason, description: "As published."}
      - {name: bin_no, description: "As published."}
      - {name: work_count, description: "As published."}
      - {name: author_count, description: "As published."}
      - {name: strategy_no, description: "As published."}
      - {name: position, description: "As published."}
      - {name: score, description: "As published."}
      - {name: lower_score, description: "As published."}
      - {name: upper_score, description: "As published."}
      - {name: effect_size, description: "As published."}
      - {name: p_value, description: "As published."}
      - {name: q_value, description: "As published."}
      - {name: mean_score, description: "As published."}
      - {name: stability, description: "As published."}
      - {name: silhouette, description: "As published."}
      - {name: shuffled_silhouette, description: "As published."}
      - {name: x, description: "As published."}
      - {name: y, description: "As published."}
      - {name: typicality, description: "As published."}
