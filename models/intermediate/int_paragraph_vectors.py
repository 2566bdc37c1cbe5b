from typing import Any

from analysis.embeddings import load_encoder
from analysis.plot_shape.vectors import embed_paragraphs, vector_columns
from analysis.results import joined
from warehouse.pending import pending_works


def model(dbt: Any, session: Any) -> Any:
    name, paragraphs = dbt.config.meta_get("encoder"), dbt.source("novelhouse", "paragraphs")
    if not name:  # the built-in table knows only English
        english = dbt.source("novelhouse_staging", "readings").filter("language = 'en'")
        paragraphs = paragraphs.join(english, "work_id", how="semi")
    encoder, works = load_encoder(name), pending_works(session, paragraphs)
    rows = (embed_paragraphs(own, encoder) for _, (own,) in works)
    return session.from_arrow(joined(rows, vector_columns(encoder)).to_arrow())
