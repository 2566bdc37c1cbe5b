def test_weddings_end_the_sample_stories(demo):
    (wedding,) = demo.column("select module_id from module_words where word = 'wedding'")
    where = f"where module_id = '{wedding}'"
    assert demo.column(f"select trait from module_traits {where} and q_value < 0.05") == [
        "ending",
        "position",
    ]
    ((position, lower),) = demo.rows(
        f"select position, lower_score from module_curves {where} order by score desc limit 1"
    )
    assert position > 0.8
    assert lower > 0
    passages = demo.rows(f"select work_id, text from module_passages {where}")
    assert len({work_id for work_id, _ in passages}) == len(passages) == 5
    assert all("bride" in text or "wedding" in text for _, text in passages)


def test_undated_works_have_a_reason_and_no_test(demo):
    assert demo.rows("from module_traits where trait = 'year'") == []
    assert "Module traits, skipped for decade, year: Fewer than 4 works" in demo.output
