from typing import Any

from analysis.embeddings import load_encoder
from analysis.plot_shape.vectors import embed_paragraphs, vector_columns
from analysis.results import joined
from warehouse.pending import pending_works


def model(dbt: Any, session: Any) -> Any:
    encoder = load_encoder(dbt.config.meta_get("encoder"))
    works = pending_works(session, dbt.source("novelhouse", "paragraphs"))
    rows = (embed_paragraphs(paragraphs, encoder) for _, (paragraphs,) in works)
    return session.from_arrow(joined(rows, vector_columns(encoder)).to_arrow())
