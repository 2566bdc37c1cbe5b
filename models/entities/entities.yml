models:
  - name: entity_cooccurrences
    description: >-
      One row per work and unordered pair of entities that a paragraph mentions together. Being
      mentioned together is not meeting. Made by novelhouse.
    config: {materialized: per_work}
    data_tests:
      - novelhouse.unique_key: {arguments: {columns: [work_id, entity_id, other_entity_id]}}
      - novelhouse.found_in_work:
          arguments: {column: entity_id, to: "source('novelhouse', 'entities')", field: entity_id}
    columns:
      - name: work_id
        description: The work. See `works`.
      - name: entity_id
        description: The one of the two whose id sorts first. See `entities`.
      - name: other_entity_id
        description: The other.
      - name: paragraph_count
        description: Paragraphs that mention both.
      - name: pmi
        description: Pointwise mutual information, in bits. Below 0 is less often than by chance.
        data_tests:
          - novelhouse.within: {arguments: {low: -64, high: 64}}
      - name: log_likelihood
        description: Dunning's G², the strength of the evidence for the sign of `pmi`.

  - name: character_keys
    description: >-
      One row per work and character, with a key that is the same wherever in a series the
      character appears. Which characters are one is a guess from their names. Made by novelhouse.
    config: {materialized: when_changed}
    data_tests:
      - novelhouse.unique_key: {arguments: {columns: [work_id, entity_id]}}
      - novelhouse.found_in_work:
          arguments: {column: entity_id, to: "source('novelhouse', 'entities')", field: entity_id}
    columns:
      - name: work_id
        description: The work. See `works`.
      - name: entity_id
        description: The character in that work. See `entities`.
      - name: character_key
        description: >-
          `series/name` for a character who recurs, else `work_id/entity_id`. Count or group
          characters across works by this.

unit_tests:
  - name: repeated_mentions_count_once
    model: entity_cooccurrences
    given:
      - input: source('novelhouse', 'paragraphs')
        rows: [{work_id: a, paragraph_no: 1}, {work_id: a, paragraph_no: 2}]
      - input: source('novelhouse', 'mentions')
        format: csv
        rows: |
          work_id,paragraph_no,entity_id
          a,1,martha
          a,1,martha
          a,1,edwin
          b,1,silas
    expect:
      rows:
        - entity_id: edwin
          other_entity_id: martha
          paragraph_count: 1
          pmi: 1
          log_likelihood: 2.773
