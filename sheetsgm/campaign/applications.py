"""Posts in an imported file that apply for a new nation, in games that have a form for it."""

from dataclasses import dataclass, field

from sheetsgm.campaign import stamps
from sheetsgm.campaign.desk import Desk
from sheetsgm.campaign.threads import Post, Thread
from sheetsgm.engine.queue import find_nation
from sheetsgm.engine.tables import Nation
from sheetsgm.schema.moments import in_zone, show_moment
from sheetsgm.schema.names import fold, listed
from sheetsgm.schema.problems import BadValue, Problem, warning
from sheetsgm.schema.world import World


@dataclass
class Applications:
    world: World  # with the new nations in it
    rest: str  # of the file, to be read as orders
    added: list[str] = field(default_factory=list)
    known: list[str] = field(default_factory=list)

    @property
    def headline(self) -> str:
        return f"Added {listed(self.added)} to the tabs, for you to approve." if self.added else ""

    @property
    def details(self) -> list[str]:
        advice = ["`sheetsgm check` names the cells that wait for you."] if self.added else []
        return advice + [f"{name} is in the tabs already. Make any changes there." for name in self.known]


def take_applications(desk: Desk, text: str, name: str) -> Applications | None:
    """None if the file holds none. Each fault of a bad one goes into the desk's problems."""
    if (enrol := desk.game.enrol) is None or name.lower().endswith((".csv", ".tsv")):
        return None
    found, others = Applications(desk.world.copy(), ""), []
    posts = _posts(desk, text)
    for number, post in enumerate(posts, 1):
        where = f"{name}, post {number}" + (f" by {post.author}" if post.author else "")
        before = len(found.world[Nation])
        try:
            nation = enrol(found.world, desk.rules.value, post.author, post.text)
        except BadValue as error:
            desk.problems += [Problem(where, reason) for reason in str(error).splitlines()]
            continue
        if nation is None:
            others.append((where, post))
        elif len(found.world[Nation]) == before:
            found.known.append(nation)
        else:
            found.added.append(nation)
            if not found.world[Nation][nation].players:
                desk.problems.append(warning(where, f"It does not say who sent it. Fill in the Player of {nation}."))
    if len(others) == len(posts):
        return None
    for where, post in others:
        if _is_known(desk, post.author):
            found.rest += _marked(desk, post)
        else:
            desk.problems.append(warning(where, "Skipped. It is no application, and is from no nation's player."))
    return found


def _is_known(desk: Desk, author: str) -> bool:
    players = (player for nation in desk.world[Nation] for player in nation.players)
    return fold(author) in map(fold, players) or find_nation(desk.world, author) is not None


def _posts(desk: Desk, text: str) -> list[Post]:
    today = in_zone(stamps.now(), desk.rules.value.zone)
    return Thread(text, lambda line: _is_known(desk, line), lambda line: False, today).posts()


def _marked(desk: Desk, post: Post) -> str:
    """Under the heading by which a GM marks a post by hand."""
    time = f", {show_moment(in_zone(post.sent, desk.rules.value.zone).replace(tzinfo=None))}" if post.sent else ""
    return f"--- {post.author}{time} ---\n{post.text}\n"
