"""How far each view's clusters merely follow the book, and what they gather.

python -m benchmarks.dialogue_clusters corpus.duckdb
"""

import argparse
from pathlib import Path

import duckdb
from sklearn.metrics import adjusted_mutual_info_score


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("corpus", type=Path)
    db = duckdb.connect(parser.parse_args().corpus, read_only=True)
    for (view,), members in (
        db.table("dialogue_cluster_members").pl().group_by("view", maintain_order=True)
    ):
        information = adjusted_mutual_info_score(members["work_id"], members["cluster_no"])
        print(
            f"{view}: {members.height} characters, {members['dialogue_share'].sum():.0%} of the "
            f"dialogue; adjusted mutual information with the book {information:.3f}"
        )
        query = """select member_count, work_count, round(stability, 2), keywords, leading_members
                   from dialogue_clusters where view = $1 order by cluster_no"""
        for row in db.execute(query, [view]).fetchall():
            print(" ", *row, sep=" | ")


if __name__ == "__main__":
    main()
