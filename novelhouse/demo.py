"""Builds the bundled stories, and asks them a few questions."""

import shlex
from pathlib import Path
from textwrap import dedent, indent

from novelhouse.build import build
from novelhouse.errors import ProjectError
from novelhouse.project import Project
from novelhouse.query import run_query
from novelhouse.terminal import say
from novelhouse.texts import walk

SAMPLE = Path(__file__).parent / "sample"

_FOR_SHORT_STORIES = {"voice_sample_words": 50, "dialogue_cluster_min_words": 100}

QUESTIONS = {
    "Who talks most?": """
        select work_id, name, word_count, round(word_share, 2) as share
        from dialogue_shares order by word_count desc limit 5""",
    "Who talks to whom?": """
        select work_id, speaker_id, addressee_id, utterance_count
        from dialogue_pairs order by utterance_count desc, 1, 2 limit 5""",
    "Which words travel together, and do they come early (-) or late (+)?": """
        select hub_words, position_correlation
        from modules order by position_correlation""",
}


def run_demo(project: Project, *, jobs: int) -> bool:
    sample_names = {path.name for path in walk(SAMPLE)}
    if project.texts.is_dir() and any(p.name not in sample_names for p in walk(project.texts)):
        raise ProjectError(
            f"{project.root} holds books of your own, which the sample would mix with. "
            "Nothing was changed. Choose another folder with --project."
        )
    say("Building eight model-written sample stories.")
    project.create(settings=_FOR_SHORT_STORIES)
    if not build(project, [SAMPLE], jobs=jobs):
        return False
    for question, sql in QUESTIONS.items():
        say(f"\n{question}\n{indent(dedent(sql), '    ')}\n")
        run_query(project, sql, "table")
    say(
        f"\nAsk your own question:\n"
        f'    novelhouse sql "from utterances limit 5" --project {shlex.quote(str(project.root))}\n'
        "Go on with your own books, which get a folder of their own, ./corpus:\n"
        "    novelhouse build path/to/novels\n"
        '    novelhouse sql "from works"'
    )
    return True
