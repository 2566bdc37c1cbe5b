models:
  - name: parts
    description: >-
      One row per part of a work: equal in words, or cut after the chapters in the setting
      `part_cuts`. Made by novelhouse.
    config: {materialized: per_work}
    data_tests:
      - novelhouse.unique_key: {arguments: {columns: [work_id, part_no]}}
      - novelhouse.found_in_work:
          arguments: {column: work_id, to: "source('novelhouse', 'works')", field: work_id}
    columns:
      - {name: work_id, description: "The work. See `works`."}
      - {name: part_no, description: "The part, from 1 in reading order within the work."}
      - {name: first_chapter_no, description: "The chapter in which it starts."}
      - {name: last_chapter_no, description: "The chapter in which it ends."}
      - {name: first_sentence_no, description: "Its first sentence."}
      - {name: last_sentence_no, description: "Its last sentence."}
      - {name: first_token_no, description: "Its first token."}
      - {name: last_token_no, description: "Its last token."}
      - {name: word_count, description: "Its words."}

  - name: lexicon
    description: >-
      One row per word or phrase and part of speech that has a weight. Made by novelhouse.
    config:
      materialized: when_changed
      meta:
        use_builtin_seeds: "{{ var('use_builtin_seeds') }}"
        wordnet_steps: "{{ var('lexicon_wordnet_steps') }}"
        min_pair_count: "{{ var('lexicon_min_pair_count') }}"
    data_tests:
      - novelhouse.unique_key: {arguments: {columns: [word, pos]}}
    columns:
      - name: word
        description: A lemma in lower case, a hyphenated word, or a phrase of lemmas.
      - {name: pos, description: "`ADJ`, `ADV`, `NOUN` or `VERB`."}
      - name: weight
        description: From -1 to 1. A seed of 0 is kept neutral.
        data_tests:
          - novelhouse.within: {arguments: {low: -1, high: 1}}
      - name: aspect
        description: >-
          `judgement`, `feeling`, `regard` (for someone) or `effect` (on someone).
      - {name: origin, description: "`seed`, `wordnet`, `corpus` or `user`."}
      - {name: source_word, description: "The word that a grown weight mostly came from."}

  - name: sentiment_evidence
    description: >-
      One row per word of the lexicon and character that the parse ties it to. A guess. Made by
      novelhouse.
    config: {materialized: per_work}
    data_tests:
      - novelhouse.unique_key: {arguments: {columns: [work_id, entity_id, aspect, token_no]}}
      - novelhouse.found_in_work:
          arguments: {column: entity_id, to: "source('novelhouse', 'entities')", field: entity_id}
    columns:
      - {name: work_id, description: "The work. See `works`."}
      - {name: entity_id, description: "The character. See `entities`."}
      - name: aspect
        description: >-
          `judgement` (how they are judged), `feeling`, `treatment` (by others) or `self-image`.
      - {name: word, description: "As in `lexicon`."}
      - name: score
        description: >-
          Its weight, changed by its role, degree and negation, and by doubt about who is meant.
      - name: voice
        description: >-
          `narration`, `speech`, `thought`, `hearsay`, or `attitude` (she despised him).
      - name: judge_id
        description: >-
          The character whose view it is; NULL for a narrator outside the story or an unknown
          speaker.
      - {name: role, description: "As in `descriptions`."}
      - {name: weight, description: "As in `lexicon`."}
      - {name: is_negated, description: "As in `descriptions`."}
      - {name: degree, description: "As in `descriptions`."}
      - {name: part_no, description: "The part. See `parts`."}
      - {name: chapter_no, description: "The chapter. See `chapters`."}
      - {name: sentence_no, description: "The sentence. See `sentences`."}
      - {name: token_no, description: "The word's token."}
      - {name: snippet, description: "The sentence's text."}

  - name: character_sentiment
    description: One row per character, aspect and part with any evidence. Made by novelhouse.
    config: {materialized: per_work}
    data_tests:
      - novelhouse.unique_key: {arguments: {columns: [work_id, entity_id, aspect, part_no]}}
      - novelhouse.found_in_work:
          arguments: {column: entity_id, to: "source('novelhouse', 'entities')", field: entity_id}
    columns:
      - {name: work_id, description: "The work. See `works`."}
      - {name: entity_id, description: "The character. See `entities`."}
      - name: aspect
        description: >-
          `judgement` (how they are judged), `feeling`, `treatment` (by others) or `self-image`.
      - {name: part_no, description: "The part. See `parts`."}
      - name: score
        description: >-
          From -1 to 1: the sum of its evidence over the sum of the sizes plus 2. A guess.
        data_tests:
          - novelhouse.within: {arguments: {low: -1, high: 1}}
      - {name: evidence_count, description: "Its rows in `sentiment_evidence`."}
      - {name: positive_words, description: "The words that add most to it."}
      - name: positive_sentence_no
        description: The sentence of its strongest positive evidence.
      - {name: negative_words, description: "The words that take most from it."}
      - name: negative_sentence_no
        description: The sentence of its strongest negative evidence.
      - name: polarity
        description: >-
          `positive`, `negative` or `neutral`, by the thresholds in the settings.
      - {name: positive_snippet, description: "The text of the positive sentence."}
      - {name: negative_snippet, description: "The text of the negative sentence."}

  - name: character_views
    description: >-
      One row per part and character's view of another: how they judge and treat them. Made by
      novelhouse.
    config: {materialized: per_work}
    data_tests:
      - novelhouse.unique_key: {arguments: {columns: [work_id, judge_id, entity_id, part_no]}}
      - novelhouse.found_in_work:
          arguments: {column: judge_id, to: "source('novelhouse', 'entities')", field: entity_id}
    columns:
      - {name: work_id, description: "The work. See `works`."}
      - {name: judge_id, description: "Whose view it is. See `entities`."}
      - {name: entity_id, description: "The character. See `entities`."}
      - {name: part_no, description: "The part. See `parts`."}
      - name: score
        description: >-
          From -1 to 1: the sum of its evidence over the sum of the sizes plus 2. A guess.
        data_tests:
          - novelhouse.within: {arguments: {low: -1, high: 1}}
      - {name: evidence_count, description: "Its rows in `sentiment_evidence`."}
      - {name: positive_words, description: "The words that add most to it."}
      - name: positive_sentence_no
        description: The sentence of its strongest positive evidence.
      - {name: negative_words, description: "The words that take most from it."}
      - name: negative_sentence_no
        description: The sentence of its strongest negative evidence.
      - name: polarity
        description: >-
          `positive`, `negative` or `neutral`, by the thresholds in the settings.
      - {name: positive_snippet, description: "The text of the positive sentence."}
      - {name: negative_snippet, description: "The text of the negative sentence."}

  - name: sentiment_arcs
    description: >-
      One row per character, aspect and sentence with evidence, scored over a sliding window of such
      sentences. Made by novelhouse.
    config: {materialized: per_work}
    data_tests:
      - novelhouse.unique_key: {arguments: {columns: [work_id, entity_id, aspect, sentence_no]}}
      - novelhouse.found_in_work:
          arguments: {column: entity_id, to: "source('novelhouse', 'entities')", field: entity_id}
    columns:
      - {name: work_id, description: "The work. See `works`."}
      - {name: entity_id, description: "The character. See `entities`."}
      - name: aspect
        description: >-
          `judgement` (how they are judged), `feeling`, `treatment` (by others) or `self-image`.
      - {name: sentence_no, description: "The sentence. See `sentences`."}
      - {name: part_no, description: "The part. See `parts`."}
      - {name: chapter_no, description: "The chapter. See `chapters`."}
      - {name: words, description: "The sentence's words in `sentiment_evidence`."}
      - {name: sentence_score, description: "The sum of their scores."}
      - name: score
        description: From -1 to 1, over the window around the sentence. A guess.
        data_tests:
          - novelhouse.within: {arguments: {low: -1, high: 1}}
      - {name: first_sentence_no, description: "The window's first sentence."}
      - {name: last_sentence_no, description: "The window's last sentence."}
      - name: polarity
        description: >-
          `positive`, `negative` or `neutral`, by the thresholds in the settings.

  - name: valence_arcs
    description: One row per sentence of a work in English. Made by novelhouse.
    config: {materialized: per_work}
    data_tests:
      - novelhouse.unique_key: {arguments: {columns: [work_id, sentence_no]}}
      - novelhouse.found_in_work:
          arguments: {column: work_id, to: "source('novelhouse', 'works')", field: work_id}
    columns:
      - {name: work_id, description: "The work. See `works`."}
      - {name: sentence_no, description: "The sentence. See `sentences`."}
      - {name: chapter_no, description: "The chapter. See `chapters`."}
      - {name: valence, description: "As in `sentences`."}
      - {name: position, description: "How far through the work its middle is, from 0 to 1."}
      - name: smoothed_valence
        description: The mean valence of the sentences around it.
        data_tests:
          - novelhouse.within: {arguments: {low: -1, high: 1}}
      - name: lexicon_weight
        description: The sum of its single words' weights in `lexicon`, without regard to negation.
      - name: smoothed_lexicon_weight
        description: The mean of that over the sentences around it.

  - name: pair_sentiment
    description: >-
      One row per pair of characters who have to do with each other, from each side. A guess. Made
      by novelhouse.
    config: {materialized: per_work}
    data_tests:
      - novelhouse.unique_key: {arguments: {columns: [work_id, entity_id, other_entity_id]}}
      - novelhouse.found_in_work:
          arguments: {column: entity_id, to: "source('novelhouse', 'entities')", field: entity_id}
    columns:
      - {name: work_id, description: "The work. See `works`."}
      - {name: entity_id, description: "The character. See `entities`."}
      - {name: other_entity_id, description: "The other character."}
      - name: view_score
        description: >-
          From -1 to 1: how the character judges and treats the other.
      - {name: returned_score, description: "How the other judges and treats the character."}
      - {name: evidence_count, description: "The rows of `sentiment_evidence` behind those two."}
      - name: shared_valence
        description: >-
          The mean valence of sentences in which one speaks to or of the other, or both appear.
      - {name: shared_sentence_count, description: "Those sentences."}
      - name: shared_tone
        description: >-
          From -1 to 1: the balance of praise and blame in them, whomever it is of.
      - name: score
        description: >-
          From -1 to 1: their affinity, from all of these. It is the same from both sides.
        data_tests:
          - novelhouse.within: {arguments: {low: -1, high: 1}}
      - name: polarity
        description: >-
          `positive`, `negative` or `neutral`, by the thresholds in the settings.

unit_tests:
  - name: parts_end_with_the_named_chapters_or_are_equal
    model: parts
    overrides: {vars: {parts_per_work: 2, part_cuts: {a: [9, 3, 1]}}}
    given:
      - input: source('novelhouse', 'chapters')
        format: sql
        rows: select 'a' as work_id, unnest([1, 2, 3, 4]) as chapter_no
      - input: source('novelhouse', 'sentences')
        format: csv
        rows: |
          work_id,sentence_no,chapter_no,word_count
          a,1,1,5
          a,2,2,5
          a,3,3,5
          a,4,4,5
          b,1,1,2
          b,2,1,9
          b,3,1,9
    expect:
      format: csv
      rows: |
        work_id,part_no,first_sentence_no,last_sentence_no
        a,1,1,1
        a,2,2,3
        a,3,4,4
        b,1,1,2
        b,2,3,3

  - name: the_window_slides_over_one_characters_sentences
    model: sentiment_arcs
    overrides:
      vars: {sentiment_window: 3, sentiment_positive_threshold: 0.2, sentiment_negative_threshold: 0.2}
    given:
      - input: ref('sentiment_evidence')
        format: csv
        rows: |
          work_id,entity_id,aspect,sentence_no,score
          a,anne,judgement,1,1
          a,anne,judgement,5,1
          a,anne,judgement,6,-1
          a,anne,judgement,9,-1
          a,anne,feeling,2,-1
    expect:
      format: csv
      rows: |
        aspect,sentence_no,score,polarity
        judgement,1,0.5,positive
        judgement,5,0.2,neutral
        judgement,6,-0.2,neutral
        judgement,9,-0.5,negative
        feeling,2,-0.3333,negative
