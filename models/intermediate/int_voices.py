from typing import Any

from analysis.results import joined
from analysis.speech.tables import narrowed, speeches
from analysis.voices import VOICE_COLUMNS, analyse_voices
from analysis.voices.settings import VoiceSettings
from warehouse.pending import pending_works


def model(dbt: Any, session: Any) -> Any:
    settings = VoiceSettings.from_text(dbt.config.meta_get("settings"))
    tables = narrowed(
        dbt.source("novelhouse", "utterances"),
        dbt.source("novelhouse", "tokens"),
        dbt.source("novelhouse", "entity_aliases"),
    )
    works = speeches(pending_works(session, *tables))
    rows = joined((analyse_voices(*work, settings) for work in works), VOICE_COLUMNS)
    return session.from_arrow(rows.to_arrow())
