"""Character voices within one work, after Reeve (2017)."""

import polars as pl

from analysis.repeatable import one_blas_thread
from analysis.results import Results, columns, stacked
from analysis.speech.samples import Samples, pooled_samples, whole_speeches
from analysis.speech.spoken import Speech
from analysis.voices.contrasts import burrows_deltas, distinctive_words, distinctness
from analysis.voices.features import sample_vectors
from analysis.voices.fit import fit_voices
from analysis.voices.grid import search_grid
from analysis.voices.settings import VoiceSettings
from analysis.voices.shifts import addressee_shifts
from analysis.voices.suggestions import suggest_speakers

VOICE_COLUMNS = columns(
    """work_id result analysis reason speaker_id predicted_speaker_id other_speaker_id
    addressee_id word more_words fewer_words features clustering""",
    whole="""sample_no cluster_no utterance_no first_utterance_no last_utterance_no word_count
    sample_count speaker_count cluster_count estimated_voice_count rank_no conversation_count
    min_word_count max_words dimensions""",
    real="""probability x y inferred_share adjusted_rand adjusted_rand_deviation
    chance_adjusted_rand rate others_rate log_likelihood delta distinctness shift chance_shift
    p_value accuracy baseline_accuracy max_word_share""",
)
_REASONS = {
    "distinctness": (
        "Distinctness of voices",
        "Fewer than three characters surely speak 2,000 words",
    ),
    "accuracy": ("Speaker suggestions", "Its tagged turns are too few to tell speakers by words"),
}
# Clustering takes memory for every pair of samples.
_MOST_SAMPLES = 3000


def choose_samples(speech: Speech, settings: VoiceSettings) -> Samples:
    limits = {"min_samples": settings.min_samples, "max_speakers": settings.max_speakers}
    if settings.samples == "pooled":
        return pooled_samples(speech, settings.is_trusted, size=settings.sample_words, **limits)
    lengths = settings.min_characters, settings.max_characters
    return whole_speeches(speech, settings.is_trusted, characters=lengths, **limits)


def _reason_against(samples: Samples, settings: VoiceSettings) -> str | None:
    if len(samples) > _MOST_SAMPLES:
        return f"There are over {_MOST_SAMPLES:,} samples; make them longer"
    if len(samples.speaker_ids) >= 2 and len(samples) > max(len(samples.speaker_ids), 3):
        return None
    if settings.samples == "pooled":
        words = settings.min_samples * settings.sample_words
        return f"Too few characters surely speak {words:,} words; lower voice_sample_words"
    return (
        f"Too few speeches have {settings.min_characters:,} to {settings.max_characters:,} "
        "characters; widen that, or pool the samples"
    )


def cluster_voices(speech: Speech, settings: VoiceSettings) -> Results:
    samples = choose_samples(speech, settings)
    if reason := _reason_against(samples, settings):
        return {"skipped": pl.DataFrame({"analysis": ["Voices"], "reason": reason})}
    results = fit_voices(speech, samples, sample_vectors(speech, samples, settings), settings)
    if settings.grid_search:
        results["candidates"] = search_grid(speech, samples, settings)
    return results


def _results(speech: Speech, settings: VoiceSettings) -> Results:
    if not speech.word_counts.nnz or speech.utterances["speaker_id"].is_null().all():
        reason = "It has no speech with a known speaker"
        return {"skipped": pl.DataFrame({"analysis": ["Voices"], "reason": reason})}
    results = cluster_voices(speech, settings) | suggest_speakers(speech)
    results |= {
        "words": distinctive_words(speech, settings.is_trusted),
        "deltas": burrows_deltas(speech, settings.is_trusted),
        "distinctness": distinctness(speech, settings.is_trusted),
        "shifts": addressee_shifts(speech, settings.is_trusted),
    }
    if "skipped" not in results:  # or that says it all
        missing = [
            why for name, why in _REASONS.items() if results.get(name, pl.DataFrame()).is_empty()
        ]
        results["skipped"] = pl.DataFrame(missing, ["analysis", "reason"], orient="row")
    return results


def analyse_voices(work_id: str, speech: Speech, settings: VoiceSettings) -> pl.DataFrame:
    """Every result for one work, stacked. Too little speech gives a row with the reason."""
    with one_blas_thread():
        results = _results(speech, settings)
    return stacked(results, VOICE_COLUMNS, work_id=work_id)
