"""The star schema. It is an allow-list: a table or column that is not named here stays behind."""

from warehouse.exports.star_table import StarTable

_WORKS = StarTable(
    "dim_work",
    "works",
    "work_id title author year decade language series word_count source_name year_source "
    "has_other_edition duplicate_of",
    key="work_id",
    query="select *, year // 10 * 10 as decade from works",
    derived={"decade": "The year, rounded down to ten."},
)
# Words are pooled over a whole work: a setting can make bins as short as a sentence.
_WORD_COUNTS = """
    select work_id, word, sum(word_count)::integer as word_count,
           sum(name_count)::integer as name_count, bool_and(is_stop_word) as is_stop_word
    from word_counts semi join exported_word_lists using (work_id) group by work_id, word"""
_COUNTS = {"word_count": "How often it occurs.", "name_count": "How often it is (part of) a name."}

_DIMENSIONS = (
    _WORKS,
    StarTable(
        "dim_entity",
        "entities",
        "work_id entity_id kind name gender mention_count known_by is_narrator",
        key="entity_key",
    ),
    StarTable(
        "dim_chapter", "chapters", "work_id chapter_no title part word_count", key="chapter_key"
    ),
    StarTable(
        "dim_part",
        "parts",
        "work_id part_no first_chapter_no last_chapter_no word_count",
        key="part_key",
    ),
    StarTable("dim_bin", "bins", "work_id bin_no position word_count", key="bin_key"),
    StarTable(
        "dim_word",
        "word_counts",
        "word word_count name_count work_count is_stop_word",
        key="word",
        description="One row per word in the works.",
        query=f"""select word, sum(word_count)::bigint as word_count,
                         sum(name_count)::bigint as name_count, count(*)::integer as work_count,
                         bool_and(is_stop_word) as is_stop_word
                  from ({_WORD_COUNTS}) group by word""",
        derived=_COUNTS | {"work_count": "The works in which it occurs."},
    ),
    StarTable(
        "dim_module",
        "modules",
        "module_id name hub_words member_count variance_explained position_correlation",
        key="module_id",
    ),
    StarTable(
        "dim_strategy",
        "narrative_strategies",
        "strategy_no rising_modules falling_modules middle_modules work_count author_count "
        "stability silhouette shuffled_silhouette p_value",
        key="strategy_no",
    ),
)

_SENTIMENT = "part_no score polarity evidence_count positive_words negative_words"
_SNIPPETS = "positive_snippet negative_snippet"
_FACTS = (
    StarTable(
        "fact_utterance",
        "utterances",
        "work_id utterance_no kind speaker_id addressee_id chapter_no paragraph_no conversation_no "
        "parent_no speaker_method speaker_confidence tag_verb word_count",
        "text",
    ),
    StarTable(
        "fact_dialogue_share",
        "dialogue_shares",
        "work_id speaker_id utterance_count word_count word_share",
    ),
    StarTable(
        "fact_decade_dialogue",
        "dialogue_by_decade",
        "decade speaker_gender work_count speaker_count word_count word_share mean_word_share",
    ),
    StarTable(
        "fact_dialogue_pair",
        "dialogue_pairs",
        "work_id speaker_id addressee_id utterance_count word_count conversation_count "
        "letter_count",
    ),
    StarTable(
        "fact_chapter_network",
        "chapter_networks",
        "work_id chapter_no entity_id other_entity_id utterance_count word_count",
    ),
    StarTable(
        "fact_appearance",
        "mentions",
        "work_id chapter_no entity_id mention_count",
        description="One row per chapter and entity that it mentions.",
        query="""select work_id, chapter_no, entity_id, count(*)::integer as mention_count
                 from mentions inner join paragraphs using (work_id, paragraph_no) group by all""",
        derived={"chapter_no": "The chapter.", "mention_count": "Its mentions there, of any form."},
    ),
    StarTable(
        "fact_cooccurrence",
        "entity_cooccurrences",
        "work_id entity_id other_entity_id paragraph_count pmi log_likelihood",
    ),
    StarTable(
        "fact_centrality",
        "character_centrality",
        "work_id part_no rank_no entity_id partner_count utterance_count pagerank betweenness "
        "closeness",
    ),
    StarTable(
        "fact_conversation",
        "conversations",
        "work_id conversation_no chapter_no utterance_count word_count speaker_count speakers "
        "is_between_women has_male_reference",
    ),
    StarTable(
        "fact_entrance",
        "entrances_and_exits",
        "work_id entity_id entrance_chapter_no entrance_position exit_chapter_no exit_position "
        "chapter_count longest_absence",
        "entrance_snippet exit_snippet",
    ),
    StarTable(
        "fact_talked_about",
        "talked_about",
        "work_id entity_id mention_count talker_count word_count mention_share word_share "
        "silence_score",
    ),
    StarTable("fact_character_word", "character_words", "work_id entity_id kind word word_count"),
    StarTable(
        "fact_gender_word",
        "gender_words",
        "kind word female_count male_count work_count female_per_thousand male_per_thousand "
        "log_ratio log_likelihood",
    ),
    StarTable(
        "fact_style",
        "work_styles",
        "work_id sentence_count mean_sentence_length median_sentence_length "
        "narration_sentence_length utterance_sentence_length lexical_diversity speech_share",
    ),
    StarTable(
        "fact_relationship",
        "relationships",
        "work_id entity_id relation other_entity_id confidence evidence_count method",
        "sentence_no snippet",
    ),
    StarTable(
        "fact_profile_word",
        "profile_words",
        "work_id entity_id role word word_count log_likelihood",
        "sentence_no",
    ),
    StarTable(
        "fact_similar_character",
        "similar_characters",
        "work_id entity_id scope rank_no other_work_id other_entity_id similarity shared_words",
    ),
    StarTable(
        "fact_sentiment", "character_sentiment", f"work_id entity_id aspect {_SENTIMENT}", _SNIPPETS
    ),
    StarTable(
        "fact_regard", "character_views", f"work_id judge_id entity_id {_SENTIMENT}", _SNIPPETS
    ),
    StarTable(
        "fact_valence",
        "sentences",
        "work_id position valence sentence_count",
        description="One row per hundredth of a work's sentences.",
        query="""select work_id, (100 * (sentence_no - 1) // last_no + 0.5)::double / 100
                            as position,
                        round(avg(valence), 6) as valence, count(*)::integer as sentence_count
                 from sentences inner join (
                     select work_id, max(sentence_no) as last_no from sentences group by work_id
                 ) using (work_id)
                 where valence is not null group by all""",
        derived={
            "position": "How far through the work its middle is, from 0 to 1.",
            "valence": "The mean of a model's guesses, from -1, unpleasant, to 1, pleasant.",
            "sentence_count": "Its sentences.",
        },
    ),
    StarTable(
        "fact_word_count",
        "word_counts",
        "work_id word word_count name_count",
        description="One row per work and word.",
        query=_WORD_COUNTS,
        derived=_COUNTS,
    ),
    StarTable("fact_module_word", "module_words", "module_id hub_rank_no word membership"),
    StarTable(
        "fact_module_score", "module_scores", "work_id bin_no module_id score uncentred_score"
    ),
    StarTable(
        "fact_module_curve",
        "module_curves",
        "module_id position score lower_score upper_score work_count compared",
    ),
    StarTable(
        "fact_module_trait",
        "module_traits",
        "module_id trait kind effect_size effect_measure p_value q_value highest_level "
        "lowest_level work_count author_count compared",
    ),
    StarTable(
        "fact_module_trait_level",
        "module_trait_levels",
        "module_id trait level mean_score work_count author_count",
    ),
    StarTable("fact_work_strategy", "work_strategies", "work_id strategy_no typicality x y"),
    StarTable(
        "fact_voice_sample",
        "voice_samples",
        "work_id sample_no speaker_id predicted_speaker_id cluster_no probability x y word_count",
    ),
    StarTable(
        "fact_voice_score",
        "voice_scores",
        "work_id adjusted_rand chance_adjusted_rand sample_count speaker_count cluster_count",
    ),
    StarTable(
        "fact_voice_distance", "voice_distances", "work_id speaker_id other_speaker_id delta"
    ),
    StarTable(
        "fact_dialogue_cluster",
        "dialogue_cluster_members",
        "scope_id view cluster_no work_id entity_id word_count dialogue_share x y",
    ),
    StarTable("fact_plot_arc", "plot_arcs", "work_id step_no position progress pace x y"),
    StarTable(
        "fact_plot_transition",
        "plot_transitions",
        "work_id transition predicted_transition anomaly_score anomaly_rank_no x y",
    ),
    StarTable("fact_similar_plot", "similar_plots", "work_id rank_no other_work_id similarity"),
)

# The text, and tables with a row for a word in its place, from which much of it could be rebuilt.
_TEXTS = tuple(
    StarTable(f"text_{name}", f"{name}s", "*", is_text=True)
    for name in "paragraph sentence token quotation mention triple event description".split()
)

STAR = (
    *_DIMENSIONS,
    *_FACTS,
    *_TEXTS,
    StarTable("text_sentiment_evidence", "sentiment_evidence", "*", is_text=True),
    StarTable("text_bin_word", "word_counts", "*", is_text=True),
)
