models:
  - name: voice_samples
    description: >-
      One row per sample of a main character's speech, with the voice that it was put in. Made by
      novelhouse.
    data_tests:
      - novelhouse.unique_key: {arguments: {columns: [work_id, sample_no]}}
      - novelhouse.found_in_work:
          arguments: {column: speaker_id, to: "source('novelhouse', 'entities')", field: entity_id}
    columns:
      - {name: work_id, description: "The work. See `works`."}
      - {name: sample_no, description: "The sample, from 1 by speaker and then in reading order."}
      - {name: speaker_id, description: "The speaker. See `entities`."}
      - name: cluster_no
        description: Its voice, found without knowing the speakers, from 1 for the largest.
      - name: probability
        description: The model's probability for that voice.
        data_tests:
          - novelhouse.within: {arguments: {low: 0, high: 1}}
      - {name: predicted_speaker_id, description: "The speaker whom that voice fits best."}
      - {name: x, description: "Its first principal component, for plotting."}
      - {name: y, description: "Its second."}
      - {name: word_count, description: "Its words."}
      - name: inferred_share
        description: >-
          The share of them whose speaker was inferred, not tagged, marked up or corrected.
      - {name: first_utterance_no, description: "Where it starts."}
      - {name: last_utterance_no, description: "Where it ends."}

  - name: voice_scores
    description: >-
      One row per work with enough speech. `skipped_analyses` has the others. Made by novelhouse.
    data_tests:
      - novelhouse.unique_key: {arguments: {columns: [work_id]}}
      - novelhouse.found_in_work:
          arguments: {column: work_id, to: "source('novelhouse', 'works')", field: work_id}
    columns:
      - {name: work_id, description: "The work. See `works`."}
      - name: adjusted_rand
        description: >-
          How well the voices match the speakers: 1 if exactly, 0 by chance. For a mixture, the mean
          of its fits.
        data_tests:
          - novelhouse.within: {arguments: {low: -1, high: 1}}
      - name: adjusted_rand_deviation
        description: >-
          Its standard deviation over seeds or, for `ward`, over random four fifths of the samples.
      - {name: chance_adjusted_rand, description: "What shuffled voices exceed one time in twenty."}
      - {name: sample_count, description: "The samples."}
      - {name: speaker_count, description: "Their speakers."}
      - {name: cluster_count, description: "The voices asked for."}
      - name: estimated_voice_count
        description: How many voices the samples themselves suggest. A rough guess.
      - {name: inferred_share, description: "The share of the words whose speaker was inferred."}

  - name: voice_confusions
    description: >-
      One row per speaker and speaker whose voice their samples were put in. Made by novelhouse.
    data_tests:
      - novelhouse.unique_key: {arguments: {columns: [work_id, speaker_id, predicted_speaker_id]}}
      - novelhouse.found_in_work:
          arguments: {column: speaker_id, to: "source('novelhouse', 'entities')", field: entity_id}
    columns:
      - {name: work_id, description: "The work. See `works`."}
      - {name: speaker_id, description: "The speaker. See `entities`."}
      - {name: predicted_speaker_id, description: "As in `voice_samples`."}
      - {name: sample_count, description: "The samples."}
      - {name: sample_share, description: "Their share of the speaker's samples."}

  - name: voice_candidates
    description: >-
      One row per work and recipe of the grid search. Empty unless `voice_grid_search` is true. Made
      by novelhouse.
    data_tests:
      - novelhouse.unique_key: {arguments: {columns: [work_id, rank_no]}}
      - novelhouse.found_in_work:
          arguments: {column: work_id, to: "source('novelhouse', 'works')", field: work_id}
    columns:
      - {name: work_id, description: "The work. See `works`."}
      - {name: rank_no, description: "1 for the best."}
      - {name: features, description: "The setting `voice_features`."}
      - {name: max_words, description: "The setting `voice_max_words`."}
      - {name: max_word_share, description: "The setting `voice_max_word_share`."}
      - {name: dimensions, description: "The setting `voice_dimensions`."}
      - {name: clustering, description: "The setting `voice_clustering`."}
      - {name: adjusted_rand, description: "The mean on held-out samples."}
      - {name: adjusted_rand_deviation, description: "Its standard deviation over the folds."}

  - name: distinctive_words
    description: >-
      One row per speaker and each of the 20 words that most mark their speech, names aside. Made by
      novelhouse.
    data_tests:
      - novelhouse.unique_key: {arguments: {columns: [work_id, speaker_id, rank_no]}}
      - novelhouse.found_in_work:
          arguments: {column: speaker_id, to: "source('novelhouse', 'entities')", field: entity_id}
    columns:
      - {name: work_id, description: "The work. See `works`."}
      - {name: speaker_id, description: "The speaker. See `entities`."}
      - {name: rank_no, description: "1 for the most distinctive."}
      - {name: word, description: "As written, in lower case."}
      - {name: word_count, description: "How often they say it."}
      - {name: rate, description: "That, per 1,000 of their words."}
      - {name: others_rate, description: "The same for everyone else in the work."}
      - {name: log_likelihood, description: "Dunning's measure of the difference."}

  - name: voice_distances
    description: >-
      One row per pair of speakers with 1,000 words each, from both sides. Made by novelhouse.
    data_tests:
      - novelhouse.unique_key: {arguments: {columns: [work_id, speaker_id, other_speaker_id]}}
      - novelhouse.found_in_work:
          arguments: {column: speaker_id, to: "source('novelhouse', 'entities')", field: entity_id}
    columns:
      - {name: work_id, description: "The work. See `works`."}
      - {name: speaker_id, description: "The speaker. See `entities`."}
      - {name: other_speaker_id, description: "The other speaker."}
      - {name: delta, description: "Burrows's Delta over the work's 150 commonest spoken words."}
      - name: word_count
        description: The words sampled from the quieter of the two. Fewer give a larger Delta.

  - name: voice_shifts
    description: >-
      One row per speaker and addressee, where there is enough speech to them and to others. Made by
      novelhouse.
    data_tests:
      - novelhouse.unique_key: {arguments: {columns: [work_id, speaker_id, addressee_id]}}
      - novelhouse.found_in_work:
          arguments: {column: speaker_id, to: "source('novelhouse', 'entities')", field: entity_id}
    columns:
      - {name: work_id, description: "The work. See `works`."}
      - {name: speaker_id, description: "The speaker. See `entities`."}
      - {name: addressee_id, description: "The main addressee."}
      - name: shift
        description: Cramér's V between the speaker's 100 commonest words to them and to all others.
      - name: chance_shift
        description: Its mean when conversations are shuffled among addressees.
      - {name: p_value, description: "The share of 199 shuffles with as large a shift."}
      - name: q_value
        description: That, corrected for the work's number of tests.
        data_tests:
          - novelhouse.within: {arguments: {low: 0, high: 1}}
      - {name: more_words, description: "Words used more to them."}
      - {name: fewer_words, description: "Words used less to them."}
      - {name: word_count, description: "The words spoken to them."}
      - {name: conversation_count, description: "The conversations and letters."}

  - name: voice_distinctness
    description: One row per work in which three characters speak 2,000 words. Made by novelhouse.
    data_tests:
      - novelhouse.unique_key: {arguments: {columns: [work_id]}}
      - novelhouse.found_in_work:
          arguments: {column: work_id, to: "source('novelhouse', 'works')", field: work_id}
    columns:
      - {name: work_id, description: "The work. See `works`."}
      - name: distinctness
        description: >-
          The share of the distance between two speakers' 1,000-word samples that is due to who
          speaks. It can be compared across works.
      - {name: sample_count, description: "The samples of those three."}

  - name: author_voices
    description: One row per author with a work in `voice_distinctness`. Made by novelhouse.
    data_tests:
      - novelhouse.unique_key: {arguments: {columns: [author]}}
    columns:
      - {name: author, description: "As in `works`."}
      - {name: work_count, description: "Their works there."}
      - {name: distinctness, description: "The mean."}
      - {name: distinctness_deviation, description: "The standard deviation; NULL for one work."}

  - name: speaker_suggestions
    description: >-
      One row per utterance without a sure tag, with a speaker suggested by its words alone. Made by
      novelhouse.
    data_tests:
      - novelhouse.unique_key: {arguments: {columns: [work_id, utterance_no]}}
      - novelhouse.found_in_work:
          arguments: {column: utterance_no, to: "source('novelhouse', 'utterances')", field: utterance_no}
    columns:
      - {name: work_id, description: "The work. See `works`."}
      - {name: utterance_no, description: "The utterance."}
      - {name: suggested_speaker_id, description: "Whose tagged speech it is most like."}
      - name: probability
        description: The chance of that, if it is one of those speakers at all.
        data_tests:
          - novelhouse.within: {arguments: {low: 0, high: 1}}
      - name: speaker_id
        description: As in `utterances`, which goes by context too, and is right more often.
      - {name: word_count, description: "As in `utterances`."}

  - name: speaker_suggestion_accuracy
    description: One row per work and band of passage length. Made by novelhouse.
    data_tests:
      - novelhouse.unique_key: {arguments: {columns: [work_id, min_word_count]}}
      - novelhouse.found_in_work:
          arguments: {column: work_id, to: "source('novelhouse', 'works')", field: work_id}
    columns:
      - {name: work_id, description: "The work. See `works`."}
      - name: min_word_count
        description: >-
          The band: from 1, 10, 25, 100 or 300 words up to the next.
      - name: passage_count
        description: Tagged passages, each tested with its conversation held out.
      - name: accuracy
        description: The share given to the right speaker.
        data_tests:
          - novelhouse.within: {arguments: {low: 0, high: 1}}
      - name: baseline_accuracy
        description: The same for always naming the most frequent speaker.
      - {name: speaker_count, description: "The speakers to choose from."}

  - name: dialogue_clusters
    description: One row per cluster of characters who talk alike. Made by novelhouse.
    data_tests:
      - novelhouse.unique_key: {arguments: {columns: [scope_id, view, cluster_no]}}
    columns:
      - name: scope_id
        description: >-
          `corpus`, or the series or work within which the clusters were found.
      - {name: view, description: "`topic` or `style`."}
      - name: cluster_no
        description: The cluster, from 1 for the largest. A rebuild with other works can change it.
      - {name: member_count, description: "Its characters."}
      - {name: work_count, description: "The works in which they speak most."}
      - {name: dialogue_share, description: "Their share of all the dialogue in the scope."}
      - {name: leading_members, description: "The five most talkative."}
      - {name: keywords, description: "The words that most set it apart."}
      - name: stability
        description: >-
          From 0 to 1: its overlap with clusters found again in random four fifths of the cast.
          Under 0.5 it is doubtful.
        data_tests:
          - novelhouse.within: {arguments: {low: 0, high: 1}}
      - name: silhouette
        description: How well all the clusters of this scope and view are separated, from -1 to 1.
      - {name: vocabulary_size, description: "The words that they were found from."}

  - name: dialogue_cluster_members
    description: >-
      One row per clustered character and view. A recurring character counts once. Made by
      novelhouse.
    data_tests:
      - novelhouse.unique_key: {arguments: {columns: [scope_id, view, character_key]}}
      - novelhouse.found_in_work:
          arguments: {column: entity_id, to: "source('novelhouse', 'entities')", field: entity_id}
    columns:
      - name: scope_id
        description: >-
          `corpus`, or the series or work within which the clusters were found.
      - {name: view, description: "`topic` or `style`."}
      - name: cluster_no
        description: The cluster, from 1 for the largest. A rebuild with other works can change it.
      - {name: character_key, description: "As in `character_keys`."}
      - {name: work_id, description: "The work in which they speak most."}
      - {name: entity_id, description: "The character in that work."}
      - {name: word_count, description: "The words that they speak in the scope."}
      - {name: dialogue_share, description: "Their share of all the dialogue in it."}
      - {name: x, description: "Its first principal component, for plotting."}
      - {name: y, description: "Its second."}

unit_tests:
  - name: p_values_are_corrected_within_each_work
    model: voice_shifts
    given:
      - input: ref('int_voices')
        format: csv
        rows: |
          work_id,result,p_value
          a,shifts,0.01
          a,shifts,0.04
          a,shifts,0.045
          b,shifts,0.04
    expect:
      rows: [{q_value: 0.03}, {q_value: 0.045}, {q_value: 0.045}, {q_value: 0.04}]
