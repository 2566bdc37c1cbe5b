models:
  - name: int_word_pairs
    description: >-
      One row per pair of words that stand side by side in the analysed works. Made by novelhouse.
    data_tests:
      - novelhouse.unique_key:
          arguments: {columns: [word, pos, other_word, is_contrast]}
    columns:
      - {name: word, description: "As in `staging.word_pairs`."}
      - {name: pos, description: "As in `staging.word_pairs`."}
      - {name: other_word, description: "As in `staging.word_pairs`."}
      - {name: is_contrast, description: "As in `staging.word_pairs`."}
      - {name: pair_count, description: "As in `staging.word_pairs`."}

  - name: int_phrase_words
    description: One row per word of each phrase in the lexicon. Made by novelhouse.
    data_tests:
      - novelhouse.unique_key: {arguments: {columns: [word, place]}}
    columns:
      - {name: word, description: "The phrase, as in `lexicon`."}
      - {name: weight, description: "As in `lexicon`."}
      - {name: aspect, description: "As in `lexicon`."}
      - {name: size, description: "How many words it has."}
      - {name: lemma, description: "One of them."}
      - {name: place, description: "Which, from 1."}

  - name: int_phrase_tokens
    description: One row per token inside a phrase of the lexicon. Made by novelhouse.
    config: {materialized: per_work}
    data_tests:
      - novelhouse.unique_key: {arguments: {columns: [work_id, token_no]}}
    columns:
      - {name: work_id, description: "As in `tokens`."}
      - {name: token_no, description: "As in `tokens`."}
      - {name: first_token_no, description: "Where the phrase starts."}
      - {name: word, description: "As in `lexicon`."}
      - {name: weight, description: "As in `lexicon`."}
      - {name: aspect, description: "As in `lexicon`."}

  - name: int_sentence_weights
    description: One row per sentence with words of the lexicon. Made by novelhouse.
    config: {materialized: per_work}
    data_tests:
      - novelhouse.unique_key: {arguments: {columns: [work_id, sentence_no]}}
    columns:
      - {name: work_id, description: "The work. See `works`."}
      - {name: sentence_no, description: "The sentence. See `sentences`."}
      - {name: total, description: "The sum of their weights."}
      - {name: opinion, description: "The sum for judgement and regard."}
      - {name: opinion_size, description: "The sum of those without their signs."}

  - name: int_stated_words
    description: >-
      One row per word in the user's lexicon files, and per lemma of those. Made by novelhouse.
    columns:
      - {name: word, description: "As in `staging.stated_words`."}
      - {name: pos, description: "As in `staging.stated_words`."}
      - {name: weight, description: "As in `staging.stated_words`."}
      - {name: aspect, description: "As in `staging.stated_words`."}
      - {name: kind, description: "As in `staging.stated_words`."}

  - name: int_views
    description: >-
      One row per piece of evidence for one character's view of another. Made by novelhouse.
    columns:
      - {name: work_id, description: "As in `sentiment_evidence`."}
      - {name: judge_id, description: "As in `sentiment_evidence`."}
      - {name: entity_id, description: "As in `sentiment_evidence`."}
      - {name: part_no, description: "As in `sentiment_evidence`."}
      - {name: word, description: "As in `sentiment_evidence`."}
      - {name: score, description: "As in `sentiment_evidence`."}
      - {name: is_negated, description: "As in `sentiment_evidence`."}
      - {name: sentence_no, description: "As in `sentiment_evidence`."}
      - {name: token_no, description: "As in `sentiment_evidence`."}

  - name: int_compared_characters
    description: One row per character with enough of a profile to compare. Made by novelhouse.
    data_tests:
      - novelhouse.unique_key: {arguments: {columns: [character_no]}}
    columns:
      - {name: character_no, description: "The character, numbered through the corpus."}
      - {name: work_id, description: "As in `entities`."}
      - {name: entity_id, description: "As in `entities`."}
      - {name: name, description: "As in `entities`."}
      - {name: given_name, description: "As in `entities`."}
      - {name: surname, description: "As in `entities`."}
      - {name: gender, description: "As in `entities`."}
      - {name: is_narrator, description: "As in `entities`."}
      - {name: character_key, description: "As in `character_keys`."}
      - {name: author, description: "As in `works`."}
      - {name: series, description: "As in `works`."}
      - {name: book_id, description: "The work, or the edition that it duplicates."}

  - name: int_character_traits
    description: One row per compared character and word in one role. Made by novelhouse.
    data_tests:
      - novelhouse.unique_key: {arguments: {columns: [character_no, trait_no]}}
    columns:
      - {name: character_no, description: "See `int_compared_characters`."}
      - {name: trait_no, description: "The word in its role, by how many characters have it."}
      - {name: word, description: "As in `profile_words`."}
      - {name: word_count, description: "As in `profile_words`."}
