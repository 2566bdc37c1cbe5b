models:
  - name: plot_segments
    description: >-
      One row per segment: a stretch of a work with an equal share of its paragraphs. Made by
      novelhouse.
    data_tests:
      - novelhouse.unique_key: {arguments: {columns: [work_id, segment_no]}}
      - novelhouse.found_in_work:
          arguments: {column: work_id, to: "source('novelhouse', 'works')", field: work_id}
    columns:
      - {name: work_id, description: "The work. See `works`."}
      - {name: segment_no, description: "The segment, from 1 in reading order."}
      - name: position
        description: How far through the work's paragraphs its middle is, from 0 to 1.
      - {name: first_paragraph_no, description: "Its first paragraph."}
      - {name: last_paragraph_no, description: "Its last paragraph."}
      - {name: word_count, description: "Its words."}
      - {name: x, description: "The first Isomap coordinate of its mean vector."}
      - {name: y, description: "The second."}

  - name: plot_vectors
    description: >-
      One row per segment and dimension of its paragraphs' mean vector. Made by novelhouse.
    data_tests:
      - novelhouse.unique_key: {arguments: {columns: [work_id, segment_no, dimension_no]}}
      - novelhouse.found_in_work:
          arguments: {column: work_id, to: "source('novelhouse', 'works')", field: work_id}
    columns:
      - {name: work_id, description: "The work. See `works`."}
      - {name: segment_no, description: "See `plot_segments`."}
      - {name: dimension_no, description: "The dimension, from 1."}
      - {name: value, description: "The mean."}
      - {name: difference, description: "Its change from the segment before; NULL for the first."}

  - name: plot_transitions
    description: >-
      One row per work and half of its plot, classified by the other works. Made by novelhouse.
    data_tests:
      - novelhouse.unique_key: {arguments: {columns: [work_id, transition]}}
      - novelhouse.found_in_work:
          arguments: {column: work_id, to: "source('novelhouse', 'works')", field: work_id}
    columns:
      - {name: work_id, description: "The work. See `works`."}
      - {name: transition, description: "`beginning-to-middle` or `middle-to-end`."}
      - name: predicted_transition
        description: The kind whose mean in the other works it is nearer to.
      - name: anomaly_score
        description: >-
          How far it lies on the other kind's side, in standard deviations. Below 0 it is on its
          own.
      - {name: anomaly_rank_no, description: "1 for the corpus's most anomalous transition."}
      - name: x
        description: The first Isomap coordinate of the difference between its segments.
      - {name: y, description: "The second."}

  - name: plot_transition_paragraphs
    description: >-
      One row per transition and each of the paragraphs that pull it most, either way. Made by
      novelhouse.
    data_tests:
      - novelhouse.unique_key: {arguments: {columns: [work_id, transition, pull, rank_no]}}
      - novelhouse.found_in_work:
          arguments: {column: paragraph_no, to: "source('novelhouse', 'paragraphs')", field: paragraph_no}
    columns:
      - {name: work_id, description: "The work. See `works`."}
      - {name: transition, description: "`beginning-to-middle` or `middle-to-end`."}
      - name: pull
        description: >-
          `typical` if it pulls towards the transition's own kind, else `anomalous`.
      - {name: rank_no, description: "1 for the strongest that way."}
      - {name: paragraph_no, description: "The paragraph. See `paragraphs`."}
      - {name: contribution, description: "What it adds to the anomaly score."}
      - {name: snippet, description: "Its opening."}

  - name: plot_fit
    description: >-
      One row, on how well the two transitions can be told apart; none with too few works. Made by
      novelhouse.
    columns:
      - {name: work_count, description: "The works."}
      - name: accuracy
        description: The share classified right.
        data_tests:
          - novelhouse.within: {arguments: {low: 0, high: 1}}
      - name: chance_accuracy
        description: What is exceeded one time in twenty with labels swapped at random within works.
      - {name: p_value, description: "The share of 999 such swaps that do as well."}

  - name: plot_arcs
    description: >-
      One row per step: a finer stretch of a work, placed against the work's own mean. Made by
      novelhouse.
    data_tests:
      - novelhouse.unique_key: {arguments: {columns: [work_id, step_no]}}
      - novelhouse.found_in_work:
          arguments: {column: work_id, to: "source('novelhouse', 'works')", field: work_id}
    columns:
      - {name: work_id, description: "The work. See `works`."}
      - {name: step_no, description: "The step, from 1 in reading order."}
      - name: position
        description: How far through the work's paragraphs its middle is, from 0 to 1.
      - {name: first_paragraph_no, description: "Its first paragraph."}
      - {name: last_paragraph_no, description: "Its last paragraph."}
      - name: progress
        description: >-
          How far it lies along the way that the other works move from start to end, in standard
          deviations.
      - name: pace
        description: >-
          Its distance from the step before; NULL for the first. Short steps differ more by chance.
      - {name: x, description: "The first principal component of the smoothed path."}
      - {name: y, description: "The second."}

  - name: similar_plots
    description: >-
      One row per work and each of the works whose plots move most like it. Made by novelhouse.
    data_tests:
      - novelhouse.unique_key: {arguments: {columns: [work_id, rank_no]}}
      - novelhouse.found_in_work:
          arguments: {column: work_id, to: "source('novelhouse', 'works')", field: work_id}
    columns:
      - {name: work_id, description: "The work. See `works`."}
      - {name: rank_no, description: "1 for the likest."}
      - {name: other_work_id, description: "The other work."}
      - name: similarity
        description: The cosine of their smoothed paths, less the corpus's usual one.
        data_tests:
          - novelhouse.within: {arguments: {low: -1, high: 1}}

unit_tests:
  - name: a_difference_is_from_the_segment_before_in_the_same_work
    model: plot_vectors
    given:
      - input: ref('int_plot_shapes')
        format: csv
        rows: |
          result,work_id,segment_no,dimension_no,value
          vectors,a,1,1,0.5
          vectors,a,2,1,0.25
          vectors,b,1,1,0.75
    expect:
      rows: [{difference: null}, {difference: -0.25}, {difference: null}]
