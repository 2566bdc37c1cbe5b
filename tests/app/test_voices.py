import random

import pytest

WAYS = {
    "Martha": ["Indeed I am quite sure of it.", "Perhaps we shall see, my dear.", "How very odd!"],
    "Edwin": ["Aye, I reckon so.", "Nay, there's nowt to be done.", "Fetch 'em here, lad."],
}


def story(seed):
    choose = random.Random(seed).choice
    turns = [
        f'"{choose(ways)} {choose(ways)}" said {who}.'
        for _ in range(30)
        for who, ways in WAYS.items()
    ]
    return "\n\n".join([f"It was the ferry's {'very ' * seed}first day.", *turns])


@pytest.fixture(scope="module")
def built(module_workspace):
    module_workspace.write("in/mute.txt", "It rained all day. Nobody came to the ferry.")
    module_workspace.write("in/one.txt", story(1))
    module_workspace.ingest("in")
    module_workspace.edit_settings("voice_sample_words: 1000", "voice_sample_words: 80")
    module_workspace.output = module_workspace.run("build")
    return module_workspace


def test_voices_are_told_apart_and_a_silent_work_has_a_reason(built):
    assert built.rows("select work_id, adjusted_rand from voice_scores") == [("one", 1)]
    assert "Voices, skipped for mute: It has no speech with a known speaker" in built.output
    assert "Voices, skipped for mute" in built.run("status")


def test_only_new_works_are_done_and_removed_ones_leave(built):
    built.rows("update staging.int_voices set x = 9 where work_id = 'one' and result = 'samples'")
    next(built.project.rglob("mute.txt")).unlink()
    built.write("corpus/texts/two.txt", story(2))
    assert "mute" not in built.run("build")
    marked = built.rows("select work_id, bool_and(x = 9) from voice_samples group by 1 order by 1")
    assert marked == [("one", True), ("two", False)]


def test_a_changed_setting_does_every_work_again(built):
    built.run("dbt", "run", "-s", "int_voices", "--vars", "{voice_clustering: gaussian}")
    assert built.column("select count(*) from staging.int_voices where x = 9") == [0]
