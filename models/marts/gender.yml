models:
  - name: dialogue_by_decade
    description: >-
      One row per decade and gender of speaker, over `analysed_works` with speech. Speakers and
      genders are mostly guesses. Made by novelhouse.
    data_tests:
      - novelhouse.unique_key: {arguments: {columns: [decade, speaker_gender]}}
    columns:
      - {name: decade, description: "Its first year, such as 1840; NULL for works without a year."}
      - {name: speaker_gender, description: "As in `dialogue_by_gender`."}
      - {name: work_count, description: "All the decade's works with speech."}
      - {name: speaker_count, description: "The characters who speak."}
      - {name: word_count, description: "The words that they speak."}
      - name: word_share
        description: Their share of the decade's speech, in which long works count for more.
      - name: mean_word_share
        description: Their share of a work's speech, averaged over the decade's works.
        data_tests:
          - novelhouse.within: {arguments: {low: 0, high: 1}}

  - name: character_words
    description: >-
      One row per character and word for how they speak, what they do or what they are like. What is
      denied or only supposed is left out. A guess. Made by novelhouse.
    config: {materialized: per_work}
    data_tests:
      - novelhouse.unique_key: {arguments: {columns: [work_id, entity_id, kind, word]}}
      - novelhouse.found_in_work:
          arguments: {column: entity_id, to: "source('novelhouse', 'entities')", field: entity_id}
    columns:
      - {name: work_id, description: "The work. See `works`."}
      - {name: entity_id, description: "The character. See `entities`."}
      - {name: gender, description: "As in `entities`."}
      - name: kind
        description: >-
          `speech_verb` (that of a speech tag), `action` (any other verb) or `adjective`.
      - {name: word, description: "Its lemma."}
      - {name: word_count, description: "How often it is used of them."}

  - name: gender_words
    description: >-
      One row per speech verb, action and adjective, with its use of women and of men in
      `analysed_works`. Made by novelhouse.
    data_tests:
      - novelhouse.unique_key: {arguments: {columns: [kind, word]}}
    columns:
      - {name: kind, description: "As in `character_words`."}
      - {name: word, description: "Its lemma."}
      - {name: female_count, description: "Its uses of women."}
      - {name: male_count, description: "Its uses of men."}
      - {name: work_count, description: "The works that use it of either."}
      - name: female_per_thousand
        description: Its rate among the words of this kind that are used of women.
      - {name: male_per_thousand, description: "The same for men."}
      - name: log_ratio
        description: >-
          1 where women's rate is twice men's, and -1 for half. A count of 0 is taken as a half.
      - name: log_likelihood
        description: >-
          How surely the rates differ: positive for women, negative for men.

  - name: conversations
    description: >-
      One row per run of speech with a known speaker. Those that pass Alison Bechdel's test have
      `is_between_women and not has_male_reference`. Speakers are mostly guesses. Made by
      novelhouse.
    config: {materialized: per_work}
    data_tests:
      - novelhouse.unique_key: {arguments: {columns: [work_id, conversation_no]}}
      - novelhouse.found_in_work:
          arguments: {column: first_paragraph_no, to: "source('novelhouse', 'paragraphs')", field: paragraph_no}
    columns:
      - {name: work_id, description: "The work. See `works`."}
      - {name: conversation_no, description: "As in `utterances`."}
      - {name: chapter_no, description: "The chapter in which it starts."}
      - {name: first_paragraph_no, description: "The paragraph of its first utterance."}
      - {name: last_paragraph_no, description: "That of its last."}
      - {name: utterance_count, description: "Its utterances."}
      - {name: word_count, description: "The words in those."}
      - {name: speaker_count, description: "Its known speakers."}
      - {name: speakers, description: "Their names, in the order of the alphabet."}
      - name: is_between_women
        description: Whether two or more speak, and every turn is known to be a woman's.
      - name: has_male_reference
        description: >-
          Whether it mentions or addresses a male character, or has a word such as `he`, `man` or
          `husband`.

unit_tests:
  - name: a_work_without_women_counts_as_none_in_its_decade
    model: dialogue_by_decade
    given:
      - input: source('novelhouse', 'works')
        format: csv
        rows: |
          work_id,year
          a,1840
          b,1849
          copy,1840
      - input: ref('analysed_works')
        format: csv
        rows: |
          work_id
          a
          b
      - input: ref('dialogue_by_gender')
        format: csv
        rows: |
          work_id,speaker_gender,word_count,word_share
          a,female,1,0.5
          a,male,1,0.5
          b,male,8,1
          copy,female,9,1
    expect:
      format: csv
      rows: |
        decade,speaker_gender,work_count,word_share,mean_word_share
        1840,female,2,0.1,0.25
        1840,male,2,0.9,0.75

  - name: a_speech_tag_is_not_also_an_action
    model: character_words
    given:
      - input: source('novelhouse', 'utterances')
        format: csv
        rows: |
          work_id,utterance_no,speaker_id,tag_verb
          a,1,ann,cry
      - input: source('novelhouse', 'sentences')
        format: csv
        rows: |
          work_id,sentence_no,utterance_no
          a,1,1
          a,2,
      - input: source('novelhouse', 'entities')
        format: csv
        rows: |
          work_id,entity_id,kind
          a,ann,character
      - input: source('novelhouse', 'descriptions')
        format: csv
        rows: |
          work_id,entity_id,sentence_no,role,pos,word,is_negated,modality
          a,ann,1,action,VERB,cry,false,asserted
          a,ann,2,action,VERB,cry,false,asserted
          a,ann,2,action,VERB,run,true,asserted
          a,ann,2,attribute,ADJ,pale,false,asserted
          a,ann,2,attribute,NOUN,fool,false,asserted
    expect:
      format: csv
      rows: |
        kind,word,word_count
        speech_verb,cry,1
        action,cry,1
        adjective,pale,1

  - name: genders_are_compared_by_rate
    model: gender_words
    given:
      - input: ref('analysed_works')
        format: csv
        rows: |
          work_id
          a
      - input: ref('character_words')
        format: csv
        rows: |
          work_id,gender,kind,word,word_count
          a,female,action,weep,2
          a,female,action,ride,2
          a,male,action,weep,2
          a,male,action,ride,6
          a,,action,ride,50
    expect:
      format: csv
      rows: |
        word,female_per_thousand,log_ratio,log_likelihood
        weep,500.0,1.0,0.734
        ride,500.0,-0.585,-0.734

  - name: a_man_may_be_named_or_only_meant_and_an_unknown_voice_may_be_his
    model: conversations
    given:
      - input: source('novelhouse', 'entities')
        format: csv
        rows: |
          work_id,entity_id,gender
          a,ann,female
          a,bess,female
          a,tom,male
      - input: source('novelhouse', 'addressees')
        format: csv
        rows: |
          work_id,utterance_no,entity_id
          a,1,bess
      - input: ref('int_spoken_mentions')
        format: csv
        rows: |
          work_id,utterance_no,entity_id
          a,3,tom
      - input: source('novelhouse', 'utterances')
        format: csv
        rows: |
          work_id,utterance_no,conversation_no,speaker_id,text
          a,1,1,ann,The woman's héhe
          a,2,1,bess,Yes
          a,3,2,ann,Tom
          a,4,2,bess,Yes
          a,5,3,ann,He's gone
          a,6,3,bess,Yes
          a,7,4,ann,Who
          a,8,4,,Me
    expect:
      format: csv
      rows: |
        conversation_no,is_between_women,has_male_reference
        1,true,false
        2,true,true
        3,true,true
        4,false,false
