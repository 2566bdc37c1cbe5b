name: novelhouse
profile: novelhouse
require-dbt-version: ">=1.11.0"

model-paths: [models]
macro-paths: [macros]
test-paths: []

on-run-start: "{{ novelhouse.check_settings() }}"
on-run-end: "{{ novelhouse.record_run(results) }}"

flags:
  send_anonymous_usage_stats: false

vars:
  novelhouse: &settings
    # Where `novelhouse fetch` downloads from. Gutenberg's main site bans robots.
    gutenberg_mirror: https://gutenberg.pglaf.org
    # A file that takes longer than this to read, plus as long again for each megabyte, is refused.
    patience_seconds: 120
    # The memory that DuckDB may use during a build. Beyond it, it works on disk.
    memory_megabytes: 1500

    # Reading. After changing one of these, run `novelhouse build`: every work is read again.

    # Each work is cut into this many bins, with equal numbers of words.
    bins_per_work: 20
    # An installed English spaCy pipeline, such as en_core_web_trf, to take tags, parses and
    # lemmas from. Empty means the built-in tagger.
    spacy_pipeline: ""

    # Corpus-wide analyses.

    # The language of the works to analyse, such as fr. Empty means the one with most words.
    analysis_language: ""
    # Correlations and modules use at most this many of the commonest words, names and stop
    # words aside. Their memory grows with its square: 0.7 GB at 5000.
    vocabulary_size: 5000
    # Each of those words must be in at least this share of the works.
    vocabulary_work_share: 0.3
    # How many of its strongest correlations to keep for each word.
    correlations_per_word: 20
    # Two words co-occur when they are in one sentence, at most this many tokens apart.
    cooccurrence_window: 5
    # Pairs that co-occur less often are left out.
    cooccurrence_min_count: 3
    # How many of its strongest companions to keep for each word.
    cooccurrences_per_word: 50

    # Word modules.

    # What correlations are raised to. 0 picks the lowest power that fits a scale-free network.
    module_power: 0
    # The fewest words in a module.
    module_min_size: 10
    # From 0, for a few large modules, to 4, for many small ones.
    module_deep_split: 3
    # Words that join the tree above this share of its height are in no module.
    module_cut_height: 0.99
    # Modules merge when their scores correlate above 1 minus this.
    module_merge_height: 0.25
    # Words that correlate less than this with their module's score are left out of it.
    module_min_membership: 0.2
    # How many of its most typical paragraphs to keep for each module.
    passages_per_module: 5
    # The number of narrative strategies. 0 picks the best silhouette.
    strategy_count: 0

    # Parts, sentiment and profiles.

    # Each work is cut into this many equal parts...
    parts_per_work: 4
    # ...unless you name the chapters that its parts end with: {mansfield-park: [18, 44, 47]}
    part_cuts: {}
    # Whether our seed words count, beside any of yours in lexicon/seeds.csv.
    use_builtin_seeds: true
    # How many links away from a seed the lexicon grows through WordNet.
    lexicon_wordnet_steps: 2
    # How often a word must stand beside weighted words in the corpus to get a weight.
    lexicon_min_pair_count: 2
    # The sliding window: how many sentences that say something of a character it holds.
    sentiment_window: 15
    # Scores run from -1 to 1. Above the first is positive, and below minus the second negative.
    sentiment_positive_threshold: 0.15
    sentiment_negative_threshold: 0.15
    # The share of a work over which its valence arc is smoothed.
    valence_window_share: 0.05
    # How many similar characters to keep for each, within its work and outside it.
    similar_characters_count: 5
    # Characters with fewer words in their profile are not compared.
    similar_characters_min_words: 50

    # Voices, within each work.

    # Empty, or reeve for Jonathan Reeve's recipe, in place of the defaults below.
    voice_preset: ""
    # Marked-up, corrected and tagged turns always count. Whether inferred ones do too...
    voice_use_inferred: true
    # ...and how sure their speaker must be. Both apply to dialogue clusters as well.
    voice_min_confidence: 0.9
    # pooled runs a speaker's turns together; length takes whole speeches and letters.
    voice_samples: pooled
    # The words in a pooled sample.
    voice_sample_words: 1000
    # The least and most characters in a whole speech.
    voice_min_characters: 4000
    voice_max_characters: 20000
    # A speaker needs this many samples, and at most this many speakers are compared.
    voice_min_samples: 3
    voice_max_speakers: 6
    # learned, tfidf, vectors, pos or roots.
    voice_features: learned
    # For tfidf and roots, the commonest words kept; for tfidf, the most samples that one is in.
    voice_max_words: 500
    voice_max_word_share: 0.3
    # Whether names stay in tfidf, vectors and roots.
    voice_keep_names: false
    # Principal components kept. 0 is all for ward, and 5 for a mixture.
    voice_dimensions: 0
    # ward, gaussian or bayesian.
    voice_clustering: ward
    # The number of clusters. 0 is the number of speakers.
    voice_count: 0
    # Repeated fits, for the deviation.
    voice_fits: 20
    # Whether to score 169 recipes by cross-validation, at several seconds a work.
    voice_grid_search: false

    # Dialogue clusters.

    # corpus, series or work: within which characters are clustered.
    dialogue_cluster_scope: corpus
    # The most talkative characters are taken until they cover this share of the dialogue...
    dialogue_cluster_coverage: 0.9
    # ...or are this many, or speak fewer words than this.
    dialogue_cluster_max_characters: 20000
    dialogue_cluster_min_words: 500
    # Topic keeps the words that at least this share of the characters use, and at most this.
    dialogue_cluster_min_share: 0.05
    dialogue_cluster_max_share: 0.7
    # The number of clusters. 0 picks the best silhouette.
    dialogue_cluster_count: 0

    # Plot shape.

    # Empty is the built-in table of English words. Else a Hugging Face id, such as
    # Xenova/all-MiniLM-L6-v2, or a folder with an ONNX encoder; those are far slower.
    paragraph_encoder: ""
    # Each work's paragraphs are cut into this many segments, and into this many finer steps.
    plot_segments: 5
    plot_steps: 20
    # How many works with a like plot to keep for each.
    similar_plots_count: 5

  # For macros, which cannot list the vars.
  novelhouse_defaults: *settings
  # These change no result.
  novelhouse_unrecorded: [gutenberg_mirror, patience_seconds, memory_megabytes]

models:
  novelhouse:
    +materialized: table
    +persist_docs: {relation: true, columns: true}
    +pre-hook: "{{ novelhouse.check_before_building() }}"
    +post-hook: "{{ novelhouse.record_build() }}"
    intermediate:
      +schema: staging
