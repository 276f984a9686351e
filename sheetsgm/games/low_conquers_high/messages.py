"""Messengers and smoke signals. A sender never hears whether the word got through."""

from collections.abc import Sequence

from sheetsgm.kit import Given, cheapest_path, distances
from .board import location, reader
from .live_board import LiveBoard
from .orders import Send, Signal
from .outcomes import Done, Failed
from .tables import Character, Letter


def communicate(board: LiveBoard, orders: Sequence[Given]) -> None:
    for given in orders:
        if isinstance(order := given.order, Send | Signal):
            sender, recipient = board.people[order.who], board.people[order.recipient]
            if sender.dead:
                outcome = Failed.FALLEN(who=sender.name)
            elif isinstance(order, Send):
                _dispatch(board, sender, recipient, order.text)
                outcome = Done.SENT()
            elif board.men(sender.follows or sender.name):
                _signal(board, sender, recipient, order.text)
                outcome = Done.SIGNALLED()
            else:
                outcome = Failed.NO_MEN()
            board.turn.settle(given, outcome)
    for letter in board.world[Letter]:
        if letter.arrives <= board.now:
            board.world[Letter].remove(letter.key)
            _deliver(board, "A messenger", board.people[letter.sender], board.people[letter.recipient], letter.text)


def _dispatch(board: LiveBoard, sender: Character, recipient: Character, text: str) -> None:
    foes = board.enemies(sender.team) - {recipient.team}  # the recipient's hosts let their own visitors through
    perils = {land.name: land.owner for land in board.lands if land.owner and land.owner in foes}
    goal, speed, step = recipient.location or location(sender), board.rules.messenger_speed, len(board.lands)
    road = cheapest_path(board.ways, location(sender), goal, lambda _, to: step + (to in perils))
    if road is None:
        board.refer(f'No road leads from {sender.name} to {recipient.name}, for the message "{text}"')
        return
    sender.messenger_due = board.now + -(-2 * len(road) // speed)
    enemies = [perils[place] for place in road if place in perils]
    if enemies and _is_caught(board, sender, recipient, text, enemies[0], "out"):
        return
    arrives = board.now + max(0, len(road) - 1) // speed
    letter = Letter(sender=sender.name, sent=board.now, recipient=recipient.name, arrives=arrives, text=text)
    board.world[Letter].put(letter)
    if enemies and board.rules.caught_returning:
        _is_caught(board, sender, recipient, text, enemies[-1], "back")


def _is_caught(board: LiveBoard, sender: Character, recipient: Character, text: str, enemy: str, leg: str) -> bool:
    if caught := board.roll(f"{sender.name}: messenger on the way {leg}") <= board.rules.interception:
        board.report(enemy, f'Your people caught a messenger from {sender.name} to {recipient.name}: "{text}"')
    return caught


def _signal(board: LiveBoard, sender: Character, recipient: Character, word: str) -> None:
    relays = {sender.team, *(friend for friend in board.friends(sender.team) if board.teams[friend].relays)}
    beacons = {land.name for land in board.lands if land.owner in relays}
    beacons |= {force.place for force in board.forces() if force.nation in relays}
    sight = {place: board.adjacent(place) for place in beacons}
    if any(recipient.location in (place, *sight[place]) for place in distances(sight, [location(sender)], beacons)):
        _deliver(board, "A smoke signal", sender, recipient, word)
    else:
        board.explain(f'The smoke signal "{word}" from {sender.name} did not reach {recipient.name}.')


def _deliver(board: LiveBoard, means: str, sender: Character, recipient: Character, text: str) -> None:
    news = f'{means} from {sender.name} reached {recipient.name}: "{text}"'
    nation = reader(sender, recipient)
    if recipient.dead:
        board.explain(f'{recipient.name} died before hearing from {sender.name}: "{text}"')
    elif nation and board.teams[nation].players:
        board.report(nation, news, recipient if recipient.team == nation else None)
    else:
        board.refer(news)
