models:
  - name: int_spoken_mentions
    description: One row per speech and entity that it mentions. Made by novelhouse.
    config: {materialized: per_work}
    data_tests:
      - novelhouse.unique_key: {arguments: {columns: [work_id, utterance_no, entity_id]}}
    columns:
      - {name: work_id, description: "The work. See `works`."}
      - {name: utterance_no, description: "The innermost speech."}
      - {name: entity_id, description: "The entity."}
      - {name: mention_count, description: "How often."}

unit_tests:
  - name: a_mention_counts_for_the_innermost_speech_and_not_in_a_tag
    model: int_spoken_mentions
    given:
      - input: source('novelhouse', 'mentions')
        format: csv
        rows: |
          work_id,paragraph_no,token_no,entity_id
          a,1,2,tom
          a,1,5,ann
          a,1,12,ann
      - input: source('novelhouse', 'quotations')
        format: csv
        rows: |
          work_id,paragraph_no,utterance_no,first_token_no,last_token_no
          a,1,1,1,9
          a,1,2,4,6
    expect:
      format: csv
      rows: |
        utterance_no,entity_id,mention_count
        1,tom,1
        2,ann,1
