# Written by `make sources` from warehouse/tables/. Edit that instead.
sources:
- name: novelhouse
  schema: main
  description: The tables that `novelhouse build` reads from the texts.
  tables:
  - name: works
    description: One row per novel, or story of a collection. Your further columns in `metadata.csv` follow.
    data_tests:
    - novelhouse.unique_key:
        arguments:
          columns:
          - work_id
    - novelhouse.filled:
        arguments:
          columns:
          - work_id
          - source_name
          - title
          - word_count
          - language
          - source_path
          - has_other_edition
    columns:
    - name: work_id
      data_type: varchar
      description: A slug of the file's name. It stays the same from build to build.
    - name: source_name
      data_type: varchar
      description: The name of its file, or of its first volume's.
    - name: title
      data_type: varchar
      description: From `metadata.csv`, else the file's text, else the file's name.
    - name: author
      data_type: varchar
      description: From `metadata.csv`, else the file's text.
    - name: year
      data_type: integer
      description: Of first publication; never the date of an upload.
    - name: word_count
      data_type: integer
      description: 'Its words: the tokens with `is_word`.'
    - name: year_source
      data_type: varchar
      description: Where the year came from.
    - name: language
      data_type: varchar
      description: ISO 639-1 code. Only works in `en` have tags, parses and speakers.
    - name: series
      data_type: varchar
      description: From `metadata.csv`, else the collection split into it.
    - name: source_path
      data_type: varchar
      description: Where that file is, under `texts/`.
    - name: has_other_edition
      data_type: boolean
      description: Whether another work has much the same text.
    - name: duplicate_of
      data_type: varchar
      description: The edition that corpus-wide analyses count instead.
  - name: chapters
    description: One row per chapter, numbered letter or story in the body. A work without headings has
      one.
    data_tests:
    - novelhouse.unique_key:
        arguments:
          columns:
          - work_id
          - chapter_no
    - novelhouse.filled:
        arguments:
          columns:
          - work_id
          - chapter_no
          - word_count
    - novelhouse.found_in_work:
        arguments:
          column: work_id
          to: source('novelhouse', 'works')
          field: work_id
    columns:
    - name: work_id
      data_type: varchar
      description: The work. See `works`.
    - name: chapter_no
      data_type: integer
      description: The chapter, from 1 in reading order within the work.
    - name: title
      data_type: varchar
      description: The heading as written.
    - name: part
      data_type: varchar
      description: The headings of the volumes, books and parts around it.
    - name: word_count
      data_type: integer
      description: 'Its words: the tokens with `is_word`.'
  - name: paragraphs
    description: One row per paragraph of the body, without headings.
    data_tests:
    - novelhouse.unique_key:
        arguments:
          columns:
          - work_id
          - paragraph_no
    - novelhouse.filled:
        arguments:
          columns:
          - work_id
          - paragraph_no
          - chapter_no
          - text
          - word_count
    - novelhouse.found_in_work:
        arguments:
          column: chapter_no
          to: source('novelhouse', 'chapters')
          field: chapter_no
    - novelhouse.found_in_work:
        arguments:
          column: work_id
          to: source('novelhouse', 'works')
          field: work_id
    columns:
    - name: work_id
      data_type: varchar
      description: The work. See `works`.
    - name: paragraph_no
      data_type: integer
      description: The paragraph, from 1 in reading order within the work.
    - name: chapter_no
      data_type: integer
      description: The chapter, from 1 in reading order within the work.
    - name: text
      data_type: varchar
      description: As written, on one line.
    - name: word_count
      data_type: integer
      description: 'Its words: the tokens with `is_word`.'
  - name: sentences
    description: One row per sentence. A speech and its tag are one. Where a sentence ends is a guess.
    data_tests:
    - novelhouse.unique_key:
        arguments:
          columns:
          - work_id
          - sentence_no
    - novelhouse.filled:
        arguments:
          columns:
          - work_id
          - sentence_no
          - paragraph_no
          - chapter_no
          - text
          - first_token_no
          - last_token_no
          - word_count
    - novelhouse.found_in_work:
        arguments:
          column: paragraph_no
          to: source('novelhouse', 'paragraphs')
          field: paragraph_no
    - novelhouse.found_in_work:
        arguments:
          column: utterance_no
          to: source('novelhouse', 'utterances')
          field: utterance_no
    - novelhouse.found_in_work:
        arguments:
          column: work_id
          to: source('novelhouse', 'works')
          field: work_id
    columns:
    - name: work_id
      data_type: varchar
      description: The work. See `works`.
    - name: sentence_no
      data_type: integer
      description: The sentence, from 1 in reading order within the work.
    - name: paragraph_no
      data_type: integer
      description: The paragraph, from 1 in reading order within the work.
    - name: chapter_no
      data_type: integer
      description: The chapter, from 1 in reading order within the work.
    - name: text
      data_type: varchar
      description: As written.
    - name: first_token_no
      data_type: integer
      description: Its first token.
    - name: last_token_no
      data_type: integer
      description: Its last token.
    - name: word_count
      data_type: integer
      description: 'Its words: the tokens with `is_word`.'
    - name: utterance_no
      data_type: integer
      description: The first utterance in it; NULL in narration.
    - name: valence
      data_type: double
      description: A model's guess, from -1, unpleasant, to 1, pleasant.
  - name: tokens
    description: One row per word or mark. Lemmas, tags, parses and events are a model's guesses.
    data_tests:
    - novelhouse.unique_key:
        arguments:
          columns:
          - work_id
          - token_no
    - novelhouse.filled:
        arguments:
          columns:
          - work_id
          - token_no
          - paragraph_no
          - sentence_no
          - text
          - bin_no
          - has_space_after
          - is_word
    - novelhouse.found_in_work:
        arguments:
          column: paragraph_no
          to: source('novelhouse', 'paragraphs')
          field: paragraph_no
    - novelhouse.found_in_work:
        arguments:
          column: utterance_no
          to: source('novelhouse', 'utterances')
          field: utterance_no
    - novelhouse.found_in_work:
        arguments:
          column: work_id
          to: source('novelhouse', 'works')
          field: work_id
    columns:
    - name: work_id
      data_type: varchar
      description: The work. See `works`.
    - name: token_no
      data_type: integer
      description: The token, from 1 in reading order within the work.
    - name: paragraph_no
      data_type: integer
      description: The paragraph, from 1 in reading order within the work.
    - name: sentence_no
      data_type: integer
      description: The sentence, from 1 in reading order within the work.
    - name: text
      data_type: varchar
      description: As written.
    - name: lemma
      data_type: varchar
      description: 'The dictionary form: `go` for `went`.'
    - name: pos
      data_type: varchar
      description: The Universal Dependencies part of speech, such as `NOUN`.
    - name: tag
      data_type: varchar
      description: The Penn Treebank tag, such as `VBD`.
    - name: head_no
      data_type: integer
      description: The token that it depends on. A root is its own head.
    - name: dep
      data_type: varchar
      description: Its relation to its head, in spaCy's English labels.
    - name: utterance_no
      data_type: integer
      description: The innermost utterance; NULL in narration.
    - name: bin_no
      data_type: integer
      description: The bin, from 1 in reading order within the work.
    - name: has_space_after
      data_type: boolean
      description: Whether a space follows it in the paragraph.
    - name: is_word
      data_type: boolean
      description: Whether it has a letter or digit, and is not `'s` or an elided `l'`.
    - name: is_event
      data_type: boolean
      description: Whether it names something that really happens.
  - name: bins
    description: 'One row per bin: a stretch of a work with an equal share of its words.'
    data_tests:
    - novelhouse.unique_key:
        arguments:
          columns:
          - work_id
          - bin_no
    - novelhouse.filled:
        arguments:
          columns:
          - work_id
          - bin_no
          - position
          - first_token_no
          - last_token_no
          - word_count
    - novelhouse.found_in_work:
        arguments:
          column: work_id
          to: source('novelhouse', 'works')
          field: work_id
    columns:
    - name: work_id
      data_type: varchar
      description: The work. See `works`.
    - name: bin_no
      data_type: integer
      description: The bin, from 1 in reading order within the work.
    - name: position
      data_type: double
      description: How far through the work its middle is, from 0 to 1.
    - name: first_token_no
      data_type: integer
      description: Its first token.
    - name: last_token_no
      data_type: integer
      description: Its last token.
    - name: word_count
      data_type: integer
      description: 'Its words: the tokens with `is_word`.'
  - name: word_counts
    description: One row per word in one bin of a work. A work's counts add up to its `word_count`.
    data_tests:
    - novelhouse.unique_key:
        arguments:
          columns:
          - work_id
          - bin_no
          - word
    - novelhouse.filled:
        arguments:
          columns:
          - work_id
          - bin_no
          - word
          - word_count
          - name_count
          - function_count
          - is_stop_word
    - novelhouse.found_in_work:
        arguments:
          column: bin_no
          to: source('novelhouse', 'bins')
          field: bin_no
    - novelhouse.found_in_work:
        arguments:
          column: work_id
          to: source('novelhouse', 'works')
          field: work_id
    columns:
    - name: work_id
      data_type: varchar
      description: The work. See `works`.
    - name: bin_no
      data_type: integer
      description: The bin, from 1 in reading order within the work.
    - name: word
      data_type: varchar
      description: The lemma in lower case; outside English, the written form in lower case.
    - name: word_count
      data_type: integer
      description: How often it occurs in the bin.
    - name: name_count
      data_type: integer
      description: How many of those are a name, or part of one.
    - name: function_count
      data_type: integer
      description: How many are a preposition, pronoun, interjection or the like.
    - name: is_stop_word
      data_type: boolean
      description: Whether it is a number, one letter, or on spaCy's stop list.
  - name: omissions
    description: One row per passage that was kept out of the body.
    data_tests:
    - novelhouse.unique_key:
        arguments:
          columns:
          - work_id
          - omission_no
    - novelhouse.filled:
        arguments:
          columns:
          - work_id
          - omission_no
          - kind
          - text
          - after_paragraph_no
    - novelhouse.found_in_work:
        arguments:
          column: work_id
          to: source('novelhouse', 'works')
          field: work_id
    columns:
    - name: work_id
      data_type: varchar
      description: The work. See `works`.
    - name: omission_no
      data_type: integer
      description: The passage, from 1 in reading order within the work.
    - name: kind
      data_type: varchar
      description: What it was taken for, such as `preface`, `contents`, `note` or `licence`.
    - name: text
      data_type: varchar
      description: As written.
    - name: after_paragraph_no
      data_type: integer
      description: The body paragraph before it; 0 at the front.
  - name: utterances
    description: One row per speaker's turn within a paragraph, or per letter.
    data_tests:
    - novelhouse.unique_key:
        arguments:
          columns:
          - work_id
          - utterance_no
    - novelhouse.filled:
        arguments:
          columns:
          - work_id
          - utterance_no
          - kind
          - text
          - chapter_no
          - paragraph_no
          - first_token_no
          - last_token_no
          - word_count
    - novelhouse.found_in_work:
        arguments:
          column: paragraph_no
          to: source('novelhouse', 'paragraphs')
          field: paragraph_no
    - novelhouse.found_in_work:
        arguments:
          column: speaker_id
          to: source('novelhouse', 'entities')
          field: entity_id
    - novelhouse.found_in_work:
        arguments:
          column: addressee_id
          to: source('novelhouse', 'entities')
          field: entity_id
    - novelhouse.found_in_work:
        arguments:
          column: parent_no
          to: source('novelhouse', 'utterances')
          field: utterance_no
    - novelhouse.found_in_work:
        arguments:
          column: work_id
          to: source('novelhouse', 'works')
          field: work_id
    columns:
    - name: work_id
      data_type: varchar
      description: The work. See `works`.
    - name: utterance_no
      data_type: integer
      description: The utterance, from 1 in reading order within the work.
    - name: kind
      data_type: varchar
      description: '`speech` or `letter`.'
    - name: text
      data_type: varchar
      description: What is said or written, without speech tags and outer quotation marks.
    - name: speaker_id
      data_type: varchar
      description: The speaker or writer; NULL where unknown.
    - name: addressee_id
      data_type: varchar
      description: The main hearer or recipient; NULL where unknown.
    - name: speaker_method
      data_type: varchar
      description: '`markup`, `correction`, `tag` or `inferred`.'
    - name: speaker_confidence
      data_type: double
      description: The chance that the speaker is right.
    - name: parent_no
      data_type: integer
      description: The letter or quoted narration that it is inside.
    - name: predicted_speaker_id
      data_type: varchar
      description: The speaker without `speakers.csv`.
    - name: conversation_no
      data_type: integer
      description: Its run of speech; NULL for a letter.
    - name: tag_verb
      data_type: varchar
      description: The lemma of its speech tag's verb, such as `cry`.
    - name: chapter_no
      data_type: integer
      description: The chapter, from 1 in reading order within the work.
    - name: paragraph_no
      data_type: integer
      description: The paragraph in which it starts.
    - name: first_token_no
      data_type: integer
      description: Its first token.
    - name: last_token_no
      data_type: integer
      description: Its last token.
    - name: word_count
      data_type: integer
      description: Its words, without those of utterances inside it.
  - name: addressees
    description: One row per utterance and character whom it addresses. Outside markup, a guess.
    data_tests:
    - novelhouse.unique_key:
        arguments:
          columns:
          - work_id
          - utterance_no
          - entity_id
    - novelhouse.filled:
        arguments:
          columns:
          - work_id
          - utterance_no
          - entity_id
          - rank_no
    - novelhouse.found_in_work:
        arguments:
          column: utterance_no
          to: source('novelhouse', 'utterances')
          field: utterance_no
    - novelhouse.found_in_work:
        arguments:
          column: entity_id
          to: source('novelhouse', 'entities')
          field: entity_id
    - novelhouse.found_in_work:
        arguments:
          column: work_id
          to: source('novelhouse', 'works')
          field: work_id
    columns:
    - name: work_id
      data_type: varchar
      description: The work. See `works`.
    - name: utterance_no
      data_type: integer
      description: The utterance.
    - name: entity_id
      data_type: varchar
      description: 'The entity: a slug of its name, unique within the work.'
    - name: rank_no
      data_type: integer
      description: 1 for the main addressee.
  - name: quotations
    description: One row per quoted span of a speech. A turn that a tag interrupts has two.
    data_tests:
    - novelhouse.unique_key:
        arguments:
          columns:
          - work_id
          - quotation_no
    - novelhouse.filled:
        arguments:
          columns:
          - work_id
          - quotation_no
          - utterance_no
          - depth
          - text
          - paragraph_no
          - first_token_no
          - last_token_no
    - novelhouse.found_in_work:
        arguments:
          column: utterance_no
          to: source('novelhouse', 'utterances')
          field: utterance_no
    - novelhouse.found_in_work:
        arguments:
          column: work_id
          to: source('novelhouse', 'works')
          field: work_id
    columns:
    - name: work_id
      data_type: varchar
      description: The work. See `works`.
    - name: quotation_no
      data_type: integer
      description: The quotation, from 1 in reading order within the work.
    - name: utterance_no
      data_type: integer
      description: The utterance that it is part of.
    - name: depth
      data_type: integer
      description: 1, unless it is inside another quotation.
    - name: text
      data_type: varchar
      description: As written, without its own marks.
    - name: paragraph_no
      data_type: integer
      description: The paragraph, from 1 in reading order within the work.
    - name: first_token_no
      data_type: integer
      description: Its first token.
    - name: last_token_no
      data_type: integer
      description: Its last token.
  - name: letters
    description: One row per letter or diary entry. Each is also an utterance of kind `letter`.
    data_tests:
    - novelhouse.unique_key:
        arguments:
          columns:
          - work_id
          - utterance_no
    - novelhouse.filled:
        arguments:
          columns:
          - work_id
          - utterance_no
          - kind
          - first_paragraph_no
          - last_paragraph_no
    - novelhouse.found_in_work:
        arguments:
          column: utterance_no
          to: source('novelhouse', 'utterances')
          field: utterance_no
    - novelhouse.found_in_work:
        arguments:
          column: work_id
          to: source('novelhouse', 'works')
          field: work_id
    columns:
    - name: work_id
      data_type: varchar
      description: The work. See `works`.
    - name: utterance_no
      data_type: integer
      description: Its row in `utterances`, with its text and its people's ids.
    - name: kind
      data_type: varchar
      description: '`letter` or `diary`.'
    - name: writer
      data_type: varchar
      description: As its header, signature or markup gives the name.
    - name: recipient
      data_type: varchar
      description: As its header or markup gives the name.
    - name: first_paragraph_no
      data_type: integer
      description: Its first paragraph.
    - name: last_paragraph_no
      data_type: integer
      description: Its last paragraph.
  - name: entities
    description: One row per character, place or organisation. Which names are one entity is a guess.
    data_tests:
    - novelhouse.unique_key:
        arguments:
          columns:
          - work_id
          - entity_id
    - novelhouse.filled:
        arguments:
          columns:
          - work_id
          - entity_id
          - kind
          - name
          - mention_count
          - known_by
          - is_narrator
          - predicted_name
    - novelhouse.found_in_work:
        arguments:
          column: work_id
          to: source('novelhouse', 'works')
          field: work_id
    columns:
    - name: work_id
      data_type: varchar
      description: The work. See `works`.
    - name: entity_id
      data_type: varchar
      description: 'The entity: a slug of its name, unique within the work.'
    - name: kind
      data_type: varchar
      description: '`character`, `place` or `organisation`.'
    - name: name
      data_type: varchar
      description: Its fullest usual name.
    - name: gender
      data_type: varchar
      description: '`female` or `male`, as the text refers to them.'
    - name: mention_count
      data_type: integer
      description: Its rows in `mentions`.
    - name: known_by
      data_type: varchar
      description: '`name`, `description` (the doctor) or `narration` (a nameless I).'
    - name: is_narrator
      data_type: boolean
      description: Whether they tell some chapter in the first person.
    - name: given_name
      data_type: varchar
      description: In lower case.
    - name: surname
      data_type: varchar
      description: In lower case.
    - name: standing
      data_type: varchar
      description: The class of their title, such as `mrs` or `office`.
    - name: predicted_name
      data_type: varchar
      description: The name before any correction of it.
    - name: predicted_gender
      data_type: varchar
      description: The gender before any correction of it.
  - name: entity_aliases
    description: One row per way in which an entity is named, pronouns aside.
    data_tests:
    - novelhouse.unique_key:
        arguments:
          columns:
          - work_id
          - entity_id
          - alias
    - novelhouse.filled:
        arguments:
          columns:
          - work_id
          - entity_id
          - alias
          - form
          - mention_count
    - novelhouse.found_in_work:
        arguments:
          column: entity_id
          to: source('novelhouse', 'entities')
          field: entity_id
    - novelhouse.found_in_work:
        arguments:
          column: work_id
          to: source('novelhouse', 'works')
          field: work_id
    columns:
    - name: work_id
      data_type: varchar
      description: The work. See `works`.
    - name: entity_id
      data_type: varchar
      description: 'The entity: a slug of its name, unique within the work.'
    - name: alias
      data_type: varchar
      description: A name as written, or a short description that is used more than once.
    - name: form
      data_type: varchar
      description: '`name`, `description` or `pronoun`.'
    - name: mention_count
      data_type: integer
      description: Mentions by this name; 0 if only markup or a header has it.
  - name: mentions
    description: One row per mention of an entity. Whom a pronoun or description means is a guess.
    data_tests:
    - novelhouse.unique_key:
        arguments:
          columns:
          - work_id
          - token_no
    - novelhouse.filled:
        arguments:
          columns:
          - work_id
          - entity_id
          - token_no
          - first_token_no
          - last_token_no
          - paragraph_no
          - sentence_no
          - text
          - form
    - novelhouse.found_in_work:
        arguments:
          column: entity_id
          to: source('novelhouse', 'entities')
          field: entity_id
    - novelhouse.found_in_work:
        arguments:
          column: token_no
          to: source('novelhouse', 'tokens')
          field: token_no
    - novelhouse.found_in_work:
        arguments:
          column: work_id
          to: source('novelhouse', 'works')
          field: work_id
    columns:
    - name: work_id
      data_type: varchar
      description: The work. See `works`.
    - name: entity_id
      data_type: varchar
      description: 'The entity: a slug of its name, unique within the work.'
    - name: token_no
      data_type: integer
      description: 'Its head word: `sister` in `his elder sister`.'
    - name: first_token_no
      data_type: integer
      description: Its first token.
    - name: last_token_no
      data_type: integer
      description: Its last token.
    - name: paragraph_no
      data_type: integer
      description: The paragraph, from 1 in reading order within the work.
    - name: sentence_no
      data_type: integer
      description: The sentence, from 1 in reading order within the work.
    - name: text
      data_type: varchar
      description: As written.
    - name: form
      data_type: varchar
      description: '`name`, `description` or `pronoun`.'
    - name: confidence
      data_type: double
      description: For other than a name, how likely the entity is.
  - name: entity_spans
    description: 'One row per phrase that the tagger takes for a person, place, organisation or vehicle,
      named or not. Spans nest: `his` is inside `his sister`.'
    data_tests:
    - novelhouse.unique_key:
        arguments:
          columns:
          - work_id
          - token_no
    - novelhouse.filled:
        arguments:
          columns:
          - work_id
          - token_no
          - first_token_no
          - last_token_no
          - kind
          - form
          - text
          - chain_no
    - novelhouse.found_in_work:
        arguments:
          column: token_no
          to: source('novelhouse', 'tokens')
          field: token_no
    - novelhouse.found_in_work:
        arguments:
          column: work_id
          to: source('novelhouse', 'works')
          field: work_id
    columns:
    - name: work_id
      data_type: varchar
      description: The work. See `works`.
    - name: token_no
      data_type: integer
      description: 'Its head word: `sister` in `his elder sister`.'
    - name: first_token_no
      data_type: integer
      description: Its first token.
    - name: last_token_no
      data_type: integer
      description: Its last token.
    - name: kind
      data_type: varchar
      description: '`person`, `building`, `settlement`, `landscape`, `organisation` or `vehicle`.'
    - name: form
      data_type: varchar
      description: '`name`, `description` or `pronoun`.'
    - name: text
      data_type: varchar
      description: As written.
    - name: chain_no
      data_type: integer
      description: The head token of the first reference to the same person or people.
  - name: triples
    description: One row per verb, logical subject and object. Active and passive give the same. A guess.
    data_tests:
    - novelhouse.unique_key:
        arguments:
          columns:
          - work_id
          - triple_no
    - novelhouse.filled:
        arguments:
          columns:
          - work_id
          - triple_no
          - sentence_no
          - token_no
          - verb
          - is_negated
          - modality
          - is_passive
    - novelhouse.found_in_work:
        arguments:
          column: sentence_no
          to: source('novelhouse', 'sentences')
          field: sentence_no
    - novelhouse.found_in_work:
        arguments:
          column: subject_id
          to: source('novelhouse', 'entities')
          field: entity_id
    - novelhouse.found_in_work:
        arguments:
          column: object_id
          to: source('novelhouse', 'entities')
          field: entity_id
    - novelhouse.found_in_work:
        arguments:
          column: recipient_id
          to: source('novelhouse', 'entities')
          field: entity_id
    - novelhouse.found_in_work:
        arguments:
          column: work_id
          to: source('novelhouse', 'works')
          field: work_id
    columns:
    - name: work_id
      data_type: varchar
      description: The work. See `works`.
    - name: triple_no
      data_type: integer
      description: The triple, from 1 in reading order within the work.
    - name: sentence_no
      data_type: integer
      description: The sentence, from 1 in reading order within the work.
    - name: token_no
      data_type: integer
      description: The verb's token.
    - name: subject
      data_type: varchar
      description: 'Who or what acts: a name as written, else a lemma.'
    - name: verb
      data_type: varchar
      description: 'Its lemma, with any particle: `give up`.'
    - name: preposition
      data_type: varchar
      description: 'What the object follows: `at` in `laugh at`.'
    - name: object
      data_type: varchar
      description: Who or what is acted on; after `be`, what the subject is.
    - name: recipient
      data_type: varchar
      description: To whom the object is given or told.
    - name: subject_id
      data_type: varchar
      description: The entity that the subject means.
    - name: object_id
      data_type: varchar
      description: The entity that the object means.
    - name: recipient_id
      data_type: varchar
      description: The recipient's entity; for a speech tag, the addressee.
    - name: is_negated
      data_type: boolean
      description: Whether it is denied, as by `not`, `never`, `nobody` or `refuse to`.
    - name: modality
      data_type: varchar
      description: '`asserted`, `reported`, `possible`, `necessary`, `future`, `intended`, `conditional`,
        `question` or `command`.'
    - name: is_passive
      data_type: boolean
      description: Whether it is written in the passive.
  - name: events
    description: 'One row per happening and its participants: all that really happen, and whatever else
      an entity is said to do or undergo. A guess.'
    data_tests:
    - novelhouse.unique_key:
        arguments:
          columns:
          - work_id
          - event_no
    - novelhouse.filled:
        arguments:
          columns:
          - work_id
          - event_no
          - sentence_no
          - token_no
          - event
          - is_negated
          - modality
          - is_real
    - novelhouse.found_in_work:
        arguments:
          column: sentence_no
          to: source('novelhouse', 'sentences')
          field: sentence_no
    - novelhouse.found_in_work:
        arguments:
          column: subject_id
          to: source('novelhouse', 'entities')
          field: entity_id
    - novelhouse.found_in_work:
        arguments:
          column: object_id
          to: source('novelhouse', 'entities')
          field: entity_id
    - novelhouse.found_in_work:
        arguments:
          column: recipient_id
          to: source('novelhouse', 'entities')
          field: entity_id
    - novelhouse.found_in_work:
        arguments:
          column: place_id
          to: source('novelhouse', 'entities')
          field: entity_id
    - novelhouse.found_in_work:
        arguments:
          column: work_id
          to: source('novelhouse', 'works')
          field: work_id
    columns:
    - name: work_id
      data_type: varchar
      description: The work. See `works`.
    - name: event_no
      data_type: integer
      description: The event, from 1 in reading order within the work.
    - name: sentence_no
      data_type: integer
      description: The sentence, from 1 in reading order within the work.
    - name: token_no
      data_type: integer
      description: The word that names it.
    - name: subject
      data_type: varchar
      description: 'Who or what acts: a name as written, else a lemma.'
    - name: event
      data_type: varchar
      description: 'That word''s lemma, with any particle: a verb, or a noun such as `arrival`.'
    - name: preposition
      data_type: varchar
      description: 'What the object follows: `at` in `laugh at`.'
    - name: object
      data_type: varchar
      description: Who or what is acted on; after `be`, what the subject is.
    - name: recipient
      data_type: varchar
      description: To whom the object is given or told.
    - name: subject_id
      data_type: varchar
      description: The entity that the subject means.
    - name: object_id
      data_type: varchar
      description: The entity that the object means.
    - name: recipient_id
      data_type: varchar
      description: The recipient's entity; for a speech tag, the addressee.
    - name: is_negated
      data_type: boolean
      description: Whether it is denied, as by `not`, `never`, `nobody` or `refuse to`.
    - name: modality
      data_type: varchar
      description: '`asserted`, `reported`, `possible`, `necessary`, `future`, `intended`, `conditional`,
        `question` or `command`.'
    - name: time
      data_type: varchar
      description: 'When, as the clause has it: `next morning`.'
    - name: place
      data_type: varchar
      description: 'Where or whither, as the clause has it: `into the garden`.'
    - name: place_id
      data_type: varchar
      description: That place's entity, if it has a name.
    - name: is_real
      data_type: boolean
      description: 'Whether it happens in the story: not denied, wished, future or habitual.'
  - name: descriptions
    description: One row per word and entity that the parse ties it to. A guess.
    data_tests:
    - novelhouse.unique_key:
        arguments:
          columns:
          - work_id
          - token_no
          - entity_id
          - role
    - novelhouse.filled:
        arguments:
          columns:
          - work_id
          - entity_id
          - role
          - word
          - pos
          - token_no
          - sentence_no
          - voice
          - is_negated
          - modality
          - degree
          - confidence
    - novelhouse.found_in_work:
        arguments:
          column: sentence_no
          to: source('novelhouse', 'sentences')
          field: sentence_no
    - novelhouse.found_in_work:
        arguments:
          column: entity_id
          to: source('novelhouse', 'entities')
          field: entity_id
    - novelhouse.found_in_work:
        arguments:
          column: other_entity_id
          to: source('novelhouse', 'entities')
          field: entity_id
    - novelhouse.found_in_work:
        arguments:
          column: judge_id
          to: source('novelhouse', 'entities')
          field: entity_id
    - novelhouse.found_in_work:
        arguments:
          column: work_id
          to: source('novelhouse', 'works')
          field: work_id
    columns:
    - name: work_id
      data_type: varchar
      description: The work. See `works`.
    - name: entity_id
      data_type: varchar
      description: 'The entity: a slug of its name, unique within the work.'
    - name: role
      data_type: varchar
      description: '`attribute`, `address` (you wretch; dear Anne), `possession`, `connection` (her sister),
        `action`, `manner`, `undergoing` or `target` (fond of her).'
    - name: word
      data_type: varchar
      description: Its lemma in lower case, with any particle; a hyphenated word whole.
    - name: pos
      data_type: varchar
      description: Its part of speech.
    - name: token_no
      data_type: integer
      description: The word's token.
    - name: sentence_no
      data_type: integer
      description: The sentence, from 1 in reading order within the work.
    - name: other_entity_id
      data_type: varchar
      description: Whom it is aimed at, or who aims it.
    - name: voice
      data_type: varchar
      description: '`narration`, `speech` (letters too), `thought` (a character''s) or `hearsay`.'
    - name: judge_id
      data_type: varchar
      description: Who narrates, says or thinks it, if a character.
    - name: is_negated
      data_type: boolean
      description: Whether it is denied, as by `not`, `never`, `nobody` or `refuse to`.
    - name: modality
      data_type: varchar
      description: '`asserted`, `reported`, `possible`, `necessary`, `future`, `intended`, `conditional`,
        `question` or `command`.'
    - name: degree
      data_type: double
      description: 1.5 after `very` and the like, 0.5 after `rather`, else 1.
    - name: confidence
      data_type: double
      description: How likely it is that the mention means this entity.
  - name: relationships
    description: One row per relationship, from each side, that holds at some time in the work. A guess.
    data_tests:
    - novelhouse.unique_key:
        arguments:
          columns:
          - work_id
          - entity_id
          - relation
          - other_entity_id
    - novelhouse.filled:
        arguments:
          columns:
          - work_id
          - entity_id
          - relation
          - other_entity_id
          - confidence
          - opposition
          - evidence_count
          - method
          - sentence_no
          - snippet
    - novelhouse.found_in_work:
        arguments:
          column: sentence_no
          to: source('novelhouse', 'sentences')
          field: sentence_no
    - novelhouse.found_in_work:
        arguments:
          column: entity_id
          to: source('novelhouse', 'entities')
          field: entity_id
    - novelhouse.found_in_work:
        arguments:
          column: other_entity_id
          to: source('novelhouse', 'entities')
          field: entity_id
    - novelhouse.found_in_work:
        arguments:
          column: work_id
          to: source('novelhouse', 'works')
          field: work_id
    columns:
    - name: work_id
      data_type: varchar
      description: The work. See `works`.
    - name: entity_id
      data_type: varchar
      description: 'The entity: a slug of its name, unique within the work.'
    - name: relation
      data_type: varchar
      description: What the entity is to the other, such as `spouse_of` or `child_of`.
    - name: other_entity_id
      data_type: varchar
      description: The other entity.
    - name: confidence
      data_type: double
      description: 'From 0.5 to 1: how far the evidence outweighs doubt and its rivals.'
    - name: opposition
      data_type: double
      description: The weight of the strongest relationship that would exclude it.
    - name: evidence_count
      data_type: integer
      description: Its rows in `relationship_evidence`.
    - name: method
      data_type: varchar
      description: The kind of evidence, such as `apposition`, `address` or `inference`.
    - name: sentence_no
      data_type: integer
      description: The sentence of its strongest evidence.
    - name: snippet
      data_type: varchar
      description: That sentence, cut short if long.
  - name: relationship_evidence
    description: One row per relationship and place in the text that speaks for it.
    data_tests:
    - novelhouse.unique_key:
        arguments:
          columns:
          - work_id
          - entity_id
          - relation
          - other_entity_id
          - token_no
    - novelhouse.filled:
        arguments:
          columns:
          - work_id
          - entity_id
          - relation
          - other_entity_id
          - method
          - weight
          - token_no
          - sentence_no
          - snippet
    - novelhouse.found_in_work:
        arguments:
          column: sentence_no
          to: source('novelhouse', 'sentences')
          field: sentence_no
    - novelhouse.found_in_work:
        arguments:
          column: entity_id
          to: source('novelhouse', 'entities')
          field: entity_id
    - novelhouse.found_in_work:
        arguments:
          column: other_entity_id
          to: source('novelhouse', 'entities')
          field: entity_id
    - novelhouse.found_in_work:
        arguments:
          column: work_id
          to: source('novelhouse', 'works')
          field: work_id
    columns:
    - name: work_id
      data_type: varchar
      description: The work. See `works`.
    - name: entity_id
      data_type: varchar
      description: 'The entity: a slug of its name, unique within the work.'
    - name: relation
      data_type: varchar
      description: What the entity is to the other, such as `spouse_of` or `child_of`.
    - name: other_entity_id
      data_type: varchar
      description: The other entity.
    - name: method
      data_type: varchar
      description: The kind of evidence, such as `apposition`, `address` or `inference`.
    - name: weight
      data_type: double
      description: Its worth, by its kind and by how surely its words mean these two.
    - name: token_no
      data_type: integer
      description: The word that it turns on.
    - name: sentence_no
      data_type: integer
      description: The sentence, from 1 in reading order within the work.
    - name: snippet
      data_type: varchar
      description: The sentence, cut short if long.
  - name: ingest_problems
    description: One row per file that the last build refused.
    data_tests:
    - novelhouse.unique_key:
        arguments:
          columns:
          - source_path
    - novelhouse.filled:
        arguments:
          columns:
          - source_name
          - message
          - source_path
    columns:
    - name: source_name
      data_type: varchar
      description: The name of its file, or of its first volume's.
    - name: message
      data_type: varchar
      description: The cause and the cure.
    - name: source_path
      data_type: varchar
      description: Where that file is, under `texts/`.
  - name: corrections
    description: One row per line of the files in `corrections/`, with what the last build made of it.
    data_tests:
    - novelhouse.unique_key:
        arguments:
          columns:
          - source_name
          - line_no
    - novelhouse.filled:
        arguments:
          columns:
          - source_name
          - line_no
          - work
          - correction
          - status
    columns:
    - name: source_name
      data_type: varchar
      description: The file, such as `speakers.csv`.
    - name: line_no
      data_type: integer
      description: The line in that file.
    - name: work
      data_type: varchar
      description: The work, as the line names it.
    - name: correction
      data_type: varchar
      description: What the line asks.
    - name: status
      data_type: varchar
      description: '`applied`, `unmatched` or `ambiguous`.'
    - name: message
      data_type: varchar
      description: Why it was not applied, and what to do.
- name: novelhouse_staging
  schema: staging
  description: What `novelhouse build` keeps for its own models.
  tables:
  - name: readings
    description: One row per work, as its files alone describe it.
    columns:
    - name: work_id
      data_type: varchar
      description: The work. See `works`.
    - name: source_id
      data_type: varchar
      description: The files that were read together.
    - name: fingerprint
      data_type: varchar
      description: A hash of everything that the reading depended on.
    - name: source_name
      data_type: varchar
      description: The name of its file, or of its first volume's.
    - name: source_path
      data_type: varchar
      description: Where that file is, under `texts/`.
    - name: title
      data_type: varchar
      description: From `metadata.csv`, else the file's text, else the file's name.
    - name: author
      data_type: varchar
      description: From `metadata.csv`, else the file's text.
    - name: year
      data_type: integer
      description: Of first publication; never the date of an upload.
    - name: year_source
      data_type: varchar
      description: Where the year came from.
    - name: language
      data_type: varchar
      description: ISO 639-1 code. Only works in `en` have tags, parses and speakers.
    - name: series
      data_type: varchar
      description: From `metadata.csv`, else the collection split into it.
    - name: word_count
      data_type: integer
      description: 'Its words: the tokens with `is_word`.'
  - name: stated_words
    description: One row per line of the files in `lexicon/`.
    columns:
    - name: word
      data_type: varchar
      description: In lower case.
    - name: pos
      data_type: varchar
      description: Its part of speech, if the line gives one.
    - name: weight
      data_type: double
      description: From -1 to 1.
    - name: aspect
      data_type: varchar
      description: As in `lexicon`, if the line gives one.
    - name: kind
      data_type: varchar
      description: '`seed`, or `entry` of a whole lexicon.'
  - name: word_pairs
    description: One row per work and pair of words that stand side by side, as in `kind and generous`.
    columns:
    - name: work_id
      data_type: varchar
      description: The work. See `works`.
    - name: word
      data_type: varchar
      description: The earlier in the alphabet.
    - name: other_word
      data_type: varchar
      description: The later.
    - name: pos
      data_type: varchar
      description: The part of speech of both.
    - name: is_contrast
      data_type: boolean
      description: Whether `but` or `not` sets them against each other.
    - name: pair_count
      data_type: integer
      description: How often.
