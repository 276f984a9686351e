import importlib.util
import re
from pathlib import Path

import pytest

from sheetsgm.engine.dice import Dice, commitment
from sheetsgm.games import GAMES
from tests import reference
from tests.support.gm import Gm, run

ROOT = Path(__file__).parents[1]
PAGES = [ROOT / "README.md", *sorted((ROOT / "docs").rglob("*.md"))]


def test_the_reference_is_fresh():
    texts = {path.name: path.read_text("utf-8") for path in reference.FOLDER.iterdir()}
    written = {name: text for name, text in texts.items() if text.startswith("<!-- Generated")}
    assert [name for name, text in reference.pages().items() if written.pop(name, "") != text] + [*written] == [], (
        "Run: python -m tests.reference"
    )


def test_every_command_is_in_the_overview():
    overview = (ROOT / "docs" / "commands.md").read_text("utf-8")
    assert [name for name, _ in reference.commands() if f"`{name}`" not in overview] == []


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_links_lead_somewhere(page):
    for target, anchor in re.findall(r"\]\((?!http)([^)#]+)#?([^)]*)\)", page.read_text("utf-8")):
        headings = re.findall(r"^#+ (.*)", (page.parent / target).read_text("utf-8", "replace"), re.M)
        assert not anchor or anchor in [
            re.sub(r"[^-\w]", "", heading.lower().replace(" ", "-")) for heading in headings
        ]


def test_the_readme_lists_every_page_and_every_game_has_one():
    readme = PAGES[0].read_text("utf-8")
    assert [page for page in PAGES[1:] if page.relative_to(ROOT).as_posix() not in readme] == []
    assert all(ROOT / "docs" / "games" / f"{game}.md" in PAGES for game in GAMES)


def test_ci_runs_the_readmes_test_command():
    (command,) = re.findall(r"^python3 .*pytest.*", PAGES[0].read_text("utf-8"), re.M)
    assert command in (ROOT / ".ci" / "run").read_text("utf-8")


def test_the_players_recipe_gives_our_dice(capsys):
    exec(re.search(r"```python\n(.*?)```", (ROOT / "docs" / "reference" / "dice.md").read_text("utf-8"), re.S)[1], {})
    seed = "the seed from the update"
    assert capsys.readouterr().out.split() == [commitment(seed), str(Dice(seed).roll("Soara: attack by Tiris", 10))]


def test_help_shows_every_command_whole_and_each_has_its_file():
    for name, command in reference.commands():
        assert command.help in " ".join(run(*name.split()[:-1], "--help").said.split())
        stem = re.sub(r"\W", "_", name.split()[0]) + "_" * (name == "import")
        assert importlib.util.find_spec(f"sheetsgm.commands.{stem}")


def test_every_game_has_the_same_file_for_the_same_job():
    section = (ROOT / "docs" / "architecture.md").read_text("utf-8").partition("## A game's folder")[2]
    listed = set(re.findall(r"`(\w+\.py)`", "".join(re.findall(r"^\| `.*?\|", section.partition("\n## ")[0], re.M))))
    assert len(listed) > 10
    for game in GAMES:
        assert listed <= {path.name for path in (ROOT / "sheetsgm" / "games" / game.replace("-", "_")).iterdir()}


def test_the_architecture_page_names_only_files_that_exist():
    paths = re.findall(r"`([\w.]+/[-\w./]*)`", (ROOT / "docs" / "architecture.md").read_text("utf-8"))
    homes = [ROOT, *(ROOT / "sheetsgm" / inner for inner in ("", "campaign", "reading"))]
    assert [path for path in paths if not any((home / path).exists() for home in homes)] == ["out/turn-001/update.txt"]


@pytest.mark.whole
@pytest.mark.slow
def test_the_first_step_of_the_manual(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    page, said = (ROOT / "docs" / "try-it.md").read_text("utf-8"), ""
    for command, *arguments in map(str.split, re.findall(r"^(?:sheetsgm|cd) [-\w .]+$", page, re.M)):
        monkeypatch.chdir(*arguments) if command == "cd" else (said := said + run(*arguments).said)
    assert re.search(r"```console\n(.*)", page)[1] in said
    files = [name.removeprefix("demo/") for name in re.findall(r"`((?:demo/)?out/[-\w/.]+)`", page)]
    assert len(files) == 5 and all((tmp_path / "demo" / name).exists() for name in files)


def test_the_receipt_on_the_orders_page(tmp_path):
    page, gm = (ROOT / "docs" / "orders.md").read_text("utf-8"), Gm.start(tmp_path, None, "--sample")
    gm.retype("Orders", gm.book.rows("Orders")[:1])
    gm.order("Tiris", re.search(r"```text\n(.*?)\n```", page, re.S)[1])
    attack, defense, maybe = gm.orders()
    assert (f"`{attack['reading']}`" in page, f"`{defense['reading']}`" in page) == (True, True)
    assert maybe["status"] == "unreadable"
