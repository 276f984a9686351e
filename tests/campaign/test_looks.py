"""What players and co-GMs see: the files in out/, and the workbook's dressing."""

from collections import Counter

import openpyxl


def google_looks(gm):
    return {tab.title: Counter(next(iter(look)) for look in tab.looks) for tab in gm.book.book.tabs if not tab.hidden}


def xlsx_looks(gm):
    return {
        sheet.title: (
            sum(len(span.rules) for span in sheet.conditional_formatting),
            sheet.data_validations.count,
            len(sheet._charts),
        )
        for sheet in openpyxl.load_workbook(gm.book.path)
    }


def test_looks_do_not_pile_up_on_google(linked):
    linked.resolve()
    first = google_looks(linked)
    linked.play()
    assert {title: looks for title, looks in google_looks(linked).items() if title in first} == first
    assert (first["Provinces"]["rule"], first["Tiris"]["protectedRange"], first["Orders"]["rule"]) == (6, 1, 12)
    cattle, _ = linked.book.tab("Standings").charts.values()
    assert (cattle["title"], len(cattle["basicChart"]["series"])) == ("Cattle by turn", 6)
    assert cattle["basicChart"]["domains"][0]["domain"]["sourceRange"]["sources"][0]["endRowIndex"] == 3
    titles = linked.book.titles()
    assert (titles[0], titles[titles.index("Standings") + 1 :][:3]) == (
        "Start here",
        ["Turn 2", "Turn 2 Posts", "Turn 1"],
    )


def test_looks_do_not_pile_up_in_a_file(samples, tmp_path):
    gm = samples[1].copy(tmp_path / "game")
    first = xlsx_looks(gm)
    gm.edit("Nations", "Tiris", "Color", "#FFFF00")
    gm.play()
    assert {title: looks for title, looks in xlsx_looks(gm).items() if title in first} == first
    assert (first["Provinces"], first["Standings"], first["Tiris"]) == ((6, 1, 0), (0, 0, 2), (0, 1, 0))
    chart_data = gm.book.rows("_Chart data")
    assert chart_data[2][chart_data[0].index("Tiris")] == gm.table("Standings")[-2]["Cattle"]


def test_every_forum_gets_its_files(samples, tmp_path):
    gm = samples[1].copy(tmp_path / "game")
    gm.run("post", "--forum", "html")
    assert "<h1>Nosferatu Wars: Turn 1</h1>" in gm.post(1, "update.html")
    assert "[b]" in gm.post(1)
    gm.run("post", "--forum", "discord")
    parts = [path.read_text("utf-8") for path in (gm.folder / "out" / "turn-001").glob("update*.txt")]
    assert len(parts) > 1
    assert all(len(part) <= 2000 and "[b]" not in part for part in parts)
    with (gm.folder / "sheetsgm.toml").open("a", encoding="utf-8") as config:
        config.write('tags_off = ["table", "color"]\n')
    gm.run("post")
    assert [tag in gm.post(1) for tag in ("[code]", "[table]", "[color", "Part 1")] == [True, False, False, False]
    assert not (gm.folder / "out" / "turn-001" / "update-2.txt").exists()


def test_the_opening_post_follows_the_seats_and_the_rules(gm):
    gm.rule("Output a Ghoul costs", 2)
    gm.edit("Nations", "Iasi", "Player", None)
    gm.run("sync")
    for _ in range(2):
        assert "Output a Ghoul costs: 2, where it is usually 1." in gm.post(0)
        assert "Free: Iasi." in gm.post(0)
        gm.run("post", "--turn", 0)


def test_the_gm_ends_the_game_and_the_final_post_has_every_seed(gm):
    gm.resolve()
    seed = gm.post(1).partition("dice seed: ")[2][:64]
    gm.edit("Game", "Winner", "Value", "Tiris")
    gm.run("post")
    assert ("goes to [b]Tiris" in gm.post(1, "final.txt"), len(seed), seed in gm.post(1, "final.txt")) == (
        True,
        64,
        True,
    )


def test_a_copied_template_is_the_one_used(gm):
    gm.run("template", "update")
    for path, old, new in (("update.j2", "night's", "day's"), ("common/update.j2", '("Orders")', '("Edicts")')):
        template = gm.folder / "templates" / path
        template.write_text(template.read_text("utf-8").replace(old, new), "utf-8")
    assert "was left as it is" in gm.run("template", "update", status=1).said
    gm.resolve()
    assert ("The day's battles" in gm.post(1), "Edicts" in gm.post(1)) == (True, True)
