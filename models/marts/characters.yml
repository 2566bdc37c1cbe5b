models:
  - name: entrances_and_exits
    description: >-
      One row per character who comes on stage, by speaking, writing, or doing something outside
      speech. A guess: one wrong speaker or pronoun can move either end. Made by novelhouse.
    config: {materialized: per_work}
    data_tests:
      - novelhouse.unique_key: {arguments: {columns: [work_id, entity_id]}}
      - novelhouse.found_in_work:
          arguments: {column: entity_id, to: "source('novelhouse', 'entities')", field: entity_id}
    columns:
      - {name: work_id, description: "The work. See `works`."}
      - {name: entity_id, description: "The character. See `entities`."}
      - {name: name, description: "As in `entities`."}
      - {name: gender, description: "As in `entities`."}
      - name: first_mention_chapter_no
        description: Where they are first mentioned, on stage or not.
      - {name: entrance_chapter_no, description: "The chapter of their first appearance."}
      - {name: entrance_sentence_no, description: "Its sentence."}
      - {name: entrance_position, description: "How far through the work that is, from 0 to 1."}
      - {name: entrance_snippet, description: "That sentence, cut short if long."}
      - {name: exit_chapter_no, description: "The chapter of their last appearance."}
      - {name: exit_sentence_no, description: "Its sentence."}
      - {name: exit_position, description: "How far through the work that is, from 0 to 1."}
      - {name: exit_snippet, description: "That sentence, cut short if long."}
      - {name: chapter_count, description: "The chapters in which they appear."}
      - name: longest_absence
        description: The most chapters in a row that they miss between the two.

  - name: part_networks
    description: >-
      One row per part of a work and unordered pair of characters who talk or write to each other in
      it. Made by novelhouse.
    config: {materialized: per_work}
    data_tests:
      - novelhouse.unique_key:
          arguments: {columns: [work_id, part_no, entity_id, other_entity_id]}
      - novelhouse.found_in_work:
          arguments: {column: entity_id, to: "source('novelhouse', 'entities')", field: entity_id}
    columns:
      - {name: work_id, description: "The work. See `works`."}
      - {name: part_no, description: "The part. See `parts`."}
      - {name: entity_id, description: "The earlier of the two in the alphabet. See `entities`."}
      - {name: other_entity_id, description: "The later."}
      - {name: utterance_count, description: "Speeches and letters from either to the other."}
      - {name: word_count, description: "The words in those."}

  - name: character_centrality
    description: >-
      One row per part of a work and character in its network, `part_networks`. Made by novelhouse.
    config: {materialized: when_changed}
    data_tests:
      - novelhouse.unique_key: {arguments: {columns: [work_id, part_no, entity_id]}}
      - novelhouse.found_in_work:
          arguments: {column: entity_id, to: "source('novelhouse', 'entities')", field: entity_id}
    columns:
      - {name: work_id, description: "The work. See `works`."}
      - {name: part_no, description: "The part. See `parts`."}
      - {name: entity_id, description: "The character. See `entities`."}
      - {name: partner_count, description: "The characters whom they talk with: their degree."}
      - name: utterance_count
        description: >-
          What they say to those and hear from them: their weighted degree.
      - name: pagerank
        description: >-
          Their PageRank, weighted by utterances, with a damping of 0.85. A part's add up to 1.
      - name: betweenness
        description: The share of the shortest paths between two others that run through them.
      - name: closeness
        description: >-
          The mean of 1 over their distance to each other character: 1 if they talk with all.
      - {name: rank_no, description: "1 for the part's highest PageRank. Ties share a rank."}

  - name: talked_about
    description: >-
      One row per character who speaks or is spoken of. Letters are left out. Speakers, hearers and
      whom a pronoun means are mostly guesses. Made by novelhouse.
    config: {materialized: per_work}
    data_tests:
      - novelhouse.unique_key: {arguments: {columns: [work_id, entity_id]}}
      - novelhouse.found_in_work:
          arguments: {column: entity_id, to: "source('novelhouse', 'entities')", field: entity_id}
    columns:
      - {name: work_id, description: "The work. See `works`."}
      - {name: entity_id, description: "The character. See `entities`."}
      - {name: name, description: "As in `entities`."}
      - {name: gender, description: "As in `entities`."}
      - name: mention_count
        description: Mentions of them in speech that is neither theirs nor addressed to them.
      - {name: talker_count, description: "The characters who so speak of them."}
      - {name: word_count, description: "The words that they speak."}
      - name: mention_share
        description: Their share of all such mentions of the work's characters.
      - {name: word_share, description: "Their share of the work's speech."}
      - name: silence_score
        description: >-
          The first share less the second: high for one who is talked about but seldom speaks.

unit_tests:
  - name: being_spoken_of_is_no_entrance
    model: entrances_and_exits
    given:
      - input: source('novelhouse', 'sentences')
        format: csv
        rows: |
          work_id,sentence_no,chapter_no,utterance_no,first_token_no
          a,1,1,1,1
          a,2,2,,5
          a,3,5,,9
      - input: source('novelhouse', 'utterances')
        format: csv
        rows: |
          work_id,utterance_no,kind,speaker_id
          a,1,speech,ann
      - input: source('novelhouse', 'events')
        format: csv
        rows: |
          work_id,sentence_no,subject_id,is_real
          a,1,tom,true
          a,2,tom,true
          a,3,tom,true
          a,3,ann,false
      - input: source('novelhouse', 'bins')
        format: csv
        rows: |
          work_id,last_token_no
          a,10
      - input: ref('profiles')
        format: csv
        rows: |
          work_id,entity_id,kind
          a,ann,character
          a,tom,character
    expect:
      format: csv
      rows: |
        entity_id,entrance_chapter_no,exit_chapter_no,exit_position,chapter_count,longest_absence
        ann,1,1,0.1,1,0
        tom,2,5,0.9,2,2

  - name: talk_belongs_to_the_part_in_which_it_starts
    model: part_networks
    given:
      - input: source('novelhouse', 'utterances')
        format: csv
        rows: |
          work_id,utterance_no,speaker_id,first_token_no
          a,1,ann,1
          a,2,tom,10
          a,3,tom,11
      - input: source('novelhouse', 'addressees')
        format: csv
        rows: |
          work_id,utterance_no,entity_id
          a,1,tom
          a,2,ann
          a,3,ann
      - input: ref('parts')
        format: csv
        rows: |
          work_id,part_no,first_token_no,last_token_no
          a,1,1,10
          a,2,11,20
    expect:
      format: csv
      rows: |
        part_no,entity_id,other_entity_id,utterance_count
        1,ann,tom,2
        2,ann,tom,1

  - name: i_and_you_are_not_talked_about
    model: talked_about
    given:
      - input: ref('int_spoken_mentions')
        format: csv
        rows: |
          work_id,utterance_no,entity_id,mention_count
          a,1,ann,5
          a,1,bess,5
          a,1,tom,2
      - input: source('novelhouse', 'utterances')
        format: csv
        rows: |
          work_id,utterance_no,speaker_id
          a,1,ann
      - input: source('novelhouse', 'addressees')
        format: csv
        rows: |
          work_id,utterance_no,entity_id
          a,1,bess
      - input: source('novelhouse', 'entities')
        format: csv
        rows: |
          work_id,entity_id,kind
          a,ann,character
          a,bess,character
          a,tom,character
      - input: ref('dialogue_shares')
        format: csv
        rows: |
          work_id,speaker_id,word_count,word_share
          a,ann,20,1
    expect:
      format: csv
      rows: |
        entity_id,mention_count,talker_count,silence_score
        ann,0,0,-1.0
        tom,2,1,1.0
