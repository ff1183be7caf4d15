from screwball.settings.watch import ConfigWatch


def test_a_save_in_several_steps_is_reported_once_when_it_is_over(tmp_path):
    path = tmp_path / "mine.yaml"
    path.write_text("pace: slow")
    watch = ConfigWatch(path)
    assert not watch.was_saved()
    path.rename(tmp_path / "mine.yaml~")
    assert not watch.was_saved()
    path.write_text("")
    assert not watch.was_saved()
    path.write_text("pace: instant")
    assert [watch.was_saved() for _ in range(3)] == [False, True, False]
