models:
  - name: int_paragraph_vectors
    description: One row per paragraph with a word that the encoder knows. Made by novelhouse.
    config:
      materialized: per_work
      meta:
        encoder: "{{ var('paragraph_encoder') or '' }}"
    data_tests:
      - novelhouse.unique_key: {arguments: {columns: [work_id, paragraph_no]}}
    columns:
      - {name: work_id, description: "The work. See `works`."}
      - {name: paragraph_no, description: "The paragraph. See `paragraphs`."}
      - {name: word_count, description: "As in `paragraphs`."}
      - {name: encoder_version, description: "What made the vector."}
      - {name: vector, description: "Its direction, in one byte a dimension."}

  - name: int_plot_shapes
    description: Every result of the plot-shape job, stacked. Made by novelhouse.
    config:
      materialized: when_changed
      meta:
        segments: "{{ var('plot_segments') }}"
        steps: "{{ var('plot_steps') }}"
        neighbours: "{{ var('similar_plots_count') }}"
    columns:
      - {name: result, description: "Which of the results the row belongs to."}
      - {name: work_id, description: "As published."}
      - {name: reason, description: "As published."}
      - {name: transition, description: "As published."}
      - {name: predicted_transition, description: "As published."}
      - {name: pull, description: "As published."}
      - {name: other_work_id, description: "As published."}
      - {name: segment_no, description: "As published."}
      - {name: step_no, description: "As published."}
      - {name: dimension_no, description: "As published."}
      - {name: first_paragraph_no, description: "As published."}
      - {name: last_paragraph_no, description: "As published."}
      - {name: paragraph_no, description: "As published."}
      - {name: word_count, description: "As published."}
      - {name: rank_no, description: "As published."}
      - {name: work_count, description: "As published."}
      - {name: position, description: "As published."}
      - {name: x, description: "As published."}
      - {name: y, description: "As published."}
      - {name: value, description: "As published."}
      - {name: anomaly_score, description: "As published."}
      - {name: contribution, description: "As published."}
      - {name: accuracy, description: "As published."}
      - {name: chance_accuracy, description: "As published."}
      - {name: p_value, description: "As published."}
      - {name: progress, description: "As published."}
      - {name: pace, description: "As published."}
      - {name: similarity, description: "As published."}
