"""Which copies of the workbook are kept."""

import pytest

OTHERS = ["2020-01-01-000000-before-import-map.png", "2020-01-01-000000-before-sync-abcd-kept.xlsx", "mine.xlsx"]


def a_long_game(gm):
    """The names of the backups of 35 turns, each with a sync, oldest first. Turn 20 was played twice."""
    purposes = [purpose for turn in [*range(1, 21), *range(20, 36)] for purpose in ("sync", f"turn-{turn}")]
    names = [f"2021-01-01-{n:06}-before-{purpose}-abcd.xlsx" for n, purpose in enumerate(purposes)]
    (gm.folder / "backups").mkdir(exist_ok=True)
    for name in (*names, *OTHERS):
        (gm.folder / "backups" / name).touch()
    return names


def left_after_a_turn(gm):
    gm.resolve()
    left = sorted(path.name for path in (gm.folder / "backups").iterdir())
    (newest,) = (name for name in left if "before-turn-1-" in name and not name.startswith("2021"))
    return set(left) - {newest}


def configure(gm, line):
    config = gm.folder / "sheetsgm.toml"
    config.write_text(config.read_text("utf-8").replace("backups_kept = 20", line), "utf-8")


@pytest.mark.parametrize(("line", "older"), [("backups_kept = 20", 19), ("backups_kept = 1", 0)])
def test_the_last_are_kept_with_one_for_every_tenth_turn_and_all_that_is_not_routine(local, line, older):
    configure(local, line)
    names = a_long_game(local)
    tenths = [[name for name in names if f"turn-{turn}-" in name][-1] for turn in (10, 20, 30)]
    assert left_after_a_turn(local) == {*names[len(names) - older :], *tenths, *OTHERS}


def test_a_campaign_without_the_setting_keeps_everything(local):
    configure(local, "")
    assert {*a_long_game(local), *OTHERS} <= left_after_a_turn(local)


@pytest.mark.parametrize("value", ["0", "-3", '"20"', "true", "2.5"])
def test_a_setting_that_is_no_count_is_refused_with_its_cure(local, value):
    configure(local, f"backups_kept = {value}")
    assert "Give a number from 1 up" in local.resolve(status=1).said
