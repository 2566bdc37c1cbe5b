models:
  - name: dialogue_shares
    description: >-
      One row per work and speaker, and one with a NULL speaker for the speech that no one is
      credited with. Letters are left out. Most speakers are inferred. Made by novelhouse.
    data_tests:
      - novelhouse.unique_key: {arguments: {columns: [work_id, speaker_id]}}
      - novelhouse.found_in_work:
          arguments: {column: speaker_id, to: "source('novelhouse', 'entities')", field: entity_id}
    columns:
      - {name: work_id, description: "The work. See `works`."}
      - {name: speaker_id, description: "See `entities`. NULL is unattributed speech."}
      - {name: name, description: "As in `entities`."}
      - {name: gender, description: "As in `entities`."}
      - {name: utterance_count, description: "Their utterances."}
      - {name: word_count, description: "The words in those."}
      - name: word_share
        description: Their share of all the words spoken in the work. A work's shares add up to 1.
        data_tests:
          - novelhouse.within: {arguments: {low: 0, high: 1}}

  - name: dialogue_by_gender
    description: One row per work and gender of speaker. Made by novelhouse.
    data_tests:
      - novelhouse.unique_key: {arguments: {columns: [work_id, speaker_gender]}}
      - novelhouse.found_in_work:
          arguments: {column: work_id, to: "source('novelhouse', 'works')", field: work_id}
    columns:
      - {name: work_id, description: "The work. See `works`."}
      - name: speaker_gender
        description: >-
          `female`, `male`, `unknown` where the text does not show the speaker's, or
          `unattributed` where the speaker is not known.
      - {name: speaker_count, description: "The characters who speak."}
      - {name: utterance_count, description: "Their utterances."}
      - {name: word_count, description: "The words in those."}
      - {name: word_share, description: "Their share of all the words spoken in the work."}

  - name: dialogue_pairs
    description: >-
      One row per work, speaker and addressee: who talks or writes to whom. An utterance counts
      for each of its addressees. Made by novelhouse.
    config: {materialized: per_work}
    data_tests:
      - novelhouse.unique_key: {arguments: {columns: [work_id, speaker_id, addressee_id]}}
      - novelhouse.found_in_work:
          arguments: {column: speaker_id, to: "source('novelhouse', 'entities')", field: entity_id}
    columns:
      - {name: work_id, description: "The work. See `works`."}
      - {name: speaker_id, description: "Who speaks or writes. See `entities`."}
      - {name: addressee_id, description: "To whom."}
      - {name: utterance_count, description: "Spoken utterances."}
      - {name: word_count, description: "The words in those."}
      - {name: conversation_count, description: "The conversations that they fall in."}
      - {name: letter_count, description: "Letters."}

  - name: chapter_networks
    description: >-
      One row per chapter and unordered pair of characters of whom one speaks to the other in it.
      Made by novelhouse.
    config: {materialized: per_work}
    data_tests:
      - novelhouse.unique_key:
          arguments: {columns: [work_id, chapter_no, entity_id, other_entity_id]}
      - novelhouse.found_in_work:
          arguments: {column: entity_id, to: "source('novelhouse', 'entities')", field: entity_id}
    columns:
      - {name: work_id, description: "The work. See `works`."}
      - {name: chapter_no, description: "The chapter. See `chapters`."}
      - {name: entity_id, description: "The one whose id sorts first. See `entities`."}
      - {name: other_entity_id, description: "The other."}
      - {name: utterance_count, description: "Utterances from either to the other."}
      - {name: word_count, description: "The words in those."}

unit_tests:
  - name: unattributed_speech_has_its_share_and_letters_have_none
    model: dialogue_shares
    given:
      - input: source('novelhouse', 'entities')
        rows: [{work_id: a, entity_id: martha, gender: female}]
      - input: source('novelhouse', 'utterances')
        format: csv
        rows: |
          work_id,kind,speaker_id,word_count
          a,speech,martha,6
          a,speech,,2
          a,letter,martha,90
    expect:
      rows:
        - {speaker_id: martha, gender: female, word_share: 0.75}
        - {speaker_id: null, gender: null, word_share: 0.25}

  - name: an_unknown_gender_is_not_an_unknown_speaker
    model: dialogue_by_gender
    given:
      - input: ref('dialogue_shares')
        rows:
          - {work_id: a, speaker_id: jory, utterance_count: 1, word_count: 1}
          - {work_id: a, utterance_count: 1, word_count: 3}
    expect:
      rows:
        - {speaker_gender: unattributed, speaker_count: 0, word_share: 0.75}
        - {speaker_gender: unknown, speaker_count: 1, word_share: 0.25}

  - name: a_network_edge_counts_both_directions
    model: chapter_networks
    given:
      - input: source('novelhouse', 'utterances')
        format: csv
        rows: |
          work_id,utterance_no,chapter_no,kind,speaker_id,word_count
          a,1,1,speech,martha,2
          a,2,1,speech,edwin,3
          a,3,1,speech,,4
      - input: source('novelhouse', 'addressees')
        format: csv
        rows: |
          work_id,utterance_no,entity_id
          a,1,edwin
          a,2,martha
          a,3,martha
    expect:
      rows: [{entity_id: edwin, other_entity_id: martha, utterance_count: 2, word_count: 5}]
