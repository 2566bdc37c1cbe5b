from typing import Any

from analysis.results import joined
from analysis.settings import is_on
from analysis.speech.spoken import trusted
from analysis.speech.tables import narrowed, speeches
from analysis.speech.vocabulary import SPEAKER_WORD_COLUMNS, speaker_words
from warehouse.pending import pending_works


def model(dbt: Any, session: Any) -> Any:
    is_trusted = trusted(
        use_inferred=is_on(dbt.config.meta_get("use_inferred")),
        min_confidence=float(dbt.config.meta_get("min_confidence")),
    )
    tables = narrowed(
        dbt.source("novelhouse", "utterances"),
        dbt.source("novelhouse", "tokens"),
        dbt.source("novelhouse", "entity_aliases"),
    )
    works = speeches(pending_works(session, *tables))
    rows = joined((speaker_words(*work, is_trusted) for work in works), SPEAKER_WORD_COLUMNS)
    return session.from_arrow(rows.to_arrow())
