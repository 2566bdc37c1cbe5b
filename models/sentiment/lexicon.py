from typing import Any

from analysis.lexicon import grow_lexicon
from analysis.settings import is_on


def model(dbt: Any, session: Any) -> Any:
    rows = grow_lexicon(
        dbt.ref("int_stated_words").pl(),
        dbt.ref("int_word_pairs").pl(),
        use_builtin_seeds=is_on(dbt.config.meta_get("use_builtin_seeds")),
        wordnet_steps=int(dbt.config.meta_get("wordnet_steps")),
        min_pair_count=int(dbt.config.meta_get("min_pair_count")),
    )
    return session.from_arrow(rows.to_arrow())
