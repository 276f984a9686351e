"""Updates and order forms, through the commands."""

import pytest

LORD = {"Cult": "Viy", "Traits": "Conqueror, Just"}


def join(gm, *lordships):
    gm.add(
        "Nations",
        *({"Nation": n, "Player": f"of {n}", "Vampire": f"Lord {n}", "Lordship": n, **LORD} for n in lordships),
    )


@pytest.mark.parametrize("first", ["sync", "check"])
def test_what_is_done_before_the_first_turn_is_set_up_and_no_news(gm, first):
    join(gm, "Dorohoi", "Banat", "Sulina")
    gm.rule("Mountain bonus", 7)
    gm.run(first, status=None)
    gm.resolve("--yes")
    news, _, record = gm.post(1).partition("For the record")
    assert [word for word in ("joined", "rises to rule", "From the GM", "Lord Banat") if word in news] == []
    assert "Mountain bonus is 7, not 5." in record and "Lord Banat" in record


def test_later_changes_of_one_kind_are_told_in_one_line(gm):
    gm.resolve()
    join(gm, "Dorohoi", "Banat", "Sulina")
    for nation in ("Tiris", "Iasi"):
        gm.edit("Nations", nation, "Player", f"new {nation}")
    gm.play()
    assert "Banat, Dorohoi and Sulina have joined the game." in gm.post(2)
    assert "Iasi is now played by new Iasi and Tiris by new Tiris." in gm.post(2)


def test_the_update_leads_with_who_fell_the_biggest_battle_and_who_is_near_victory(quiet):
    quiet.edit("Provinces", "Soara", "Owner", "Arges")
    quiet.edit("Provinces", "Durostor", "Owner", "Vrancea")
    quiet.edit("Provinces", "Vrancea", "Owner", None)
    quiet.order("Tiris", "12 Cattle for Conquest of Soara", "3 Cattle for Conquest of Durostor")
    quiet.order("Arges", "2 Cattle for Defense of Soara")
    rolls = {"Soara: attack by Tiris": 4, "Soara: defense against Tiris": 8}
    quiet.add("Rulings", *({"Question": f"Roll: {label}", "Answer": roll} for label, roll in rolls.items()))
    quiet.resolve("--yes")
    # Tiris has 12 + 2 for Conqueror + 4, and Arges 2 + 2 for Defender + 3 for Giorgios + 8.
    assert quiet.post(1).split("\n\n")[1].splitlines() == [
        "• [b]Vrancea has fallen to Tiris, and is out of the game.[/b]",
        "• Tiris takes Durostor and Soara, and rises the most: from 15 Cattle to 25.",
        "• Arges loses Soara, and sinks from 20 Cattle to 10.",
        "• The greatest battle is for Soara: Tiris beats Arges, 18 to 15.",
        "• Tiris leads. To win, which nobody can before turn 10, it needs 26 more Cattle.",
    ]


@pytest.mark.parametrize("forum", ["smf", "xenforo", "discord", "html"])
def test_a_form_is_one_text_file_that_orders_nothing_until_a_mark_is_deleted(quiet, forum):
    quiet.run("post", "--forum", forum)
    form = quiet.post(0, "order-forms/Tiris.txt")
    quiet.order("Tiris", form)
    quiet.order("Arges", quiet.post(0, "order-forms/Arges.txt").replace("; Raise", "Raise"))
    assert [(order["nation"], order["reading"]) for order in quiet.orders()] == [("Arges", "Raise a Ghoul in Arges")]
    said = quiet.run("sync").said
    assert said.count("The order form came back with no order in it.") == 1
    assert "Not counted" not in said
    assert "came back with no order" in quiet.paste(form, "--nation", "Tiris", status=None).said


def test_an_example_that_was_changed_and_kept_its_mark_is_pointed_out(quiet):
    form = quiet.post(0, "order-forms/Tiris.txt")
    quiet.paste(form.replace("; Raise", "Raise").replace("; 5 Cattle to", "; 10 Cattle to"), "--nation", "Tiris")
    said = quiet.run("check", status=3).said
    assert said.count("Not counted") == 1
    assert 'the mark that it starts with: "; 10 Cattle to Invest in Tiris"' in said


def test_varied_wordings_are_the_same_when_posted_again_and_rest_between_turns(gm):
    (gm.folder / "templates").mkdir(exist_ok=True)
    (gm.folder / "templates" / "update.j2").write_text('{{ vary(["a{n}", "b{n}", "c{n}", "d{n}"], n=turn) }}', "utf-8")
    gm.play(4)
    posted = [gm.post(turn) for turn in range(1, 5)]
    assert sorted(post[0] for post in posted) == list("abcd")
    gm.run("post", "--turn", 2)
    gm.run("undo")
    gm.resolve()
    assert [gm.post(turn) for turn in range(1, 5)] == posted


def test_the_places_that_a_command_names_are_set_apart_from_their_paths(gm):
    gm.resolve()
    assert "  Update, part 2: " in gm.run("post", "--forum", "discord").said


def test_a_form_that_is_imported_says_itself_whose_it_is(quiet):
    said = quiet.paste(quiet.post(0, "order-forms/Arges.txt").replace("; Raise", "Raise")).said
    assert [(order["nation"], order["reading"]) for order in quiet.orders()] == [("Arges", "Raise a Ghoul in Arges")]
    assert "warning" not in said
