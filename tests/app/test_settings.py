import pytest

from novelhouse.errors import ProjectError
from novelhouse.project import Project
from novelhouse.settings import default_settings, read_settings


def settings_from(folder, variables):
    (folder / "dbt_project.yml").write_text(f"vars: {variables}")
    return read_settings(Project(folder))


@pytest.mark.parametrize(
    ("variables", "message"),
    [
        ("{novelhouse: {bins: 5}}", 'no setting "bins". Did you mean'),
        ("{bin_per_work: 5}", 'no setting "bin_per_work". Did you mean "bins_per_work"'),
        ("{PLOT_STEPS: 5}", 'Did you mean "plot_steps"'),
        ("{plot_stpes: 5, novelhouse: {plot_steps: 20}}", 'Did you mean "plot_steps"'),
        ("{plot_steps: 5, novelhouse: {plot_steps: 20}}", "plot_steps is set twice"),
        ("{plot_steps: 0}", "whole number from 2"),
    ],
)
def test_a_setting_that_would_do_nothing_is_refused(tmp_path, variables, message):
    with pytest.raises(ProjectError, match=message):
        settings_from(tmp_path, variables)


def test_the_users_own_vars_may_stand_beside_ours(tmp_path):
    own = "word_count: 1, plot_types: 2, vocabulary: x, 1850: y, corpus: {plot_step: 1}"
    found = settings_from(tmp_path, f"{{{own}, plot_steps: 5}}")
    assert found == default_settings() | {"plot_steps": 5}
