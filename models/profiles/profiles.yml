models:
  - name: profiles
    description: >-
      One row per character, place or organisation, with what the work says of it. Lists start with
      its most distinctive words. Made by novelhouse.
    config: {materialized: per_work}
    data_tests:
      - novelhouse.unique_key: {arguments: {columns: [work_id, entity_id]}}
      - novelhouse.found_in_work:
          arguments: {column: entity_id, to: "source('novelhouse', 'entities')", field: entity_id}
    columns:
      - {name: work_id, description: "The work. See `works`."}
      - {name: entity_id, description: "The entity. See `entities`."}
      - {name: kind, description: "As in `entities`."}
      - {name: name, description: "As in `entities`."}
      - {name: gender, description: "As in `entities`."}
      - {name: aliases, description: "Its aliases, the commonest first."}
      - {name: mention_count, description: "As in `entities`."}
      - {name: attributes, description: "What it is said to be."}
      - {name: possessions, description: "What it is said to have."}
      - {name: actions, description: "What it does."}
      - {name: undergoes, description: "What is done to it."}
      - {name: relationships, description: "Its rows of `relationships`, in words."}
      - name: judgement_score
        description: >-
          From -1 to 1: how it is judged over the whole work.
        data_tests:
          - novelhouse.within: {arguments: {low: -1, high: 1}}
      - {name: feeling_score, description: "From -1 to 1: how it feels over the whole work."}
      - {name: first_chapter_no, description: "The chapter of its first mention."}
      - {name: last_chapter_no, description: "The chapter of its last mention."}
      - {name: first_sentence_no, description: "The sentence of its first mention."}
      - {name: last_sentence_no, description: "The sentence of its last mention."}

  - name: profile_words
    description: One row per entity, role and word that is asserted of it. Made by novelhouse.
    config: {materialized: per_work}
    data_tests:
      - novelhouse.unique_key: {arguments: {columns: [work_id, entity_id, role, word]}}
      - novelhouse.found_in_work:
          arguments: {column: entity_id, to: "source('novelhouse', 'entities')", field: entity_id}
    columns:
      - {name: work_id, description: "The work. See `works`."}
      - {name: entity_id, description: "The entity. See `entities`."}
      - {name: role, description: "As in `descriptions`."}
      - {name: word, description: "As in `descriptions`."}
      - {name: word_count, description: "How often."}
      - name: log_likelihood
        description: >-
          Dunning's measure against the work's other entities; below 0 if the word is rarer here.
      - {name: sentence_no, description: "The first sentence that says so."}

  - name: similar_characters
    description: >-
      One row per character and each of its nearest neighbours by profile, other appearances of
      itself aside. Made by novelhouse.
    config:
      materialized: when_changed
      meta:
        count: "{{ var('similar_characters_count') }}"
    data_tests:
      - novelhouse.unique_key: {arguments: {columns: [work_id, entity_id, scope, rank_no]}}
      - novelhouse.found_in_work:
          arguments: {column: entity_id, to: "source('novelhouse', 'entities')", field: entity_id}
    columns:
      - {name: work_id, description: "The work. See `works`."}
      - {name: entity_id, description: "The character. See `entities`."}
      - name: scope
        description: >-
          `work` for a neighbour in the same work, `corpus` for one in another book.
      - {name: other_work_id, description: "The neighbour's work."}
      - {name: other_entity_id, description: "The neighbour."}
      - name: similarity
        description: The cosine of their profiles, from 0 to 1.
        data_tests:
          - novelhouse.within: {arguments: {low: -1, high: 1}}
      - {name: rank_no, description: "1 for the nearest in that scope."}
      - {name: shared_words, description: "Words that stand out in both profiles."}

unit_tests:
  - name: a_profile_leaves_out_what_is_denied_or_only_supposed
    model: profile_words
    given:
      - input: source('novelhouse', 'descriptions')
        format: csv
        rows: |
          work_id,entity_id,role,word,sentence_no,is_negated,modality
          a,anne,attribute,kind,7,false,asserted
          a,anne,attribute,kind,3,false,reported
          a,anne,attribute,vain,4,true,asserted
          a,anne,attribute,rich,5,false,conditional
    expect:
      rows: [{word: kind, word_count: 2, sentence_no: 3, log_likelihood: 0}]
