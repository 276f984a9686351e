"""Treaties, goods and rumours. None of these tells its giver whether the other nation is played."""

from sheetsgm.kit import Illegal, Outcome, counted, listed
from . import slaves
from .live_board import LiveBoard
from .orders import Note, ResolveWith, Rumour, Send, Sign
from .outcomes import Done, Refused
from .tables import Pact, Realm, Treaty

PACTS = {
    Pact.FRIENDSHIP: "a Treaty of Friendship",
    Pact.PASSAGE: "passage through the nations that it controls",
    Pact.SUPPLY: "a supply of wild Rukhs",
}


def another(board: LiveBoard, nation: str, other: str) -> Realm:
    if other == nation:
        raise Illegal(Refused.ONESELF(name=nation))
    return board.open_realm(other)


def sign(board: LiveBoard, nation: str, order: Sign) -> Outcome:
    another(board, nation, order.friend)
    treaties, treaty = board.world[Treaty], Treaty(nation=nation, friend=order.friend, pact=order.pact)
    if order.ends:
        if treaty.key not in treaties:
            raise Illegal(Refused.NO_TREATY(place=order.friend))
        treaties.remove(treaty.key)
        board.tell(f"{nation} no longer grants you {PACTS[order.pact]}.", order.friend)
        return Done.ENDED()
    if treaty.key not in treaties:
        treaties.add(treaty)
        board.tell(f"{nation} grants you {PACTS[order.pact]}.", order.friend)
    return Done.SIGNED()


def send(board: LiveBoard, nation: str, order: Send) -> Outcome:
    realm, receiver = board.realms[nation], another(board, nation, order.receiver)
    if order.slaves and realm.bans_slavery:
        raise Illegal(Refused.AGAINST_SLAVERY(nation=nation))
    if order.slaves > realm.slaves and not board.expects_gains:
        raise Illegal(Refused.NO_SLAVES(slaves=counted(realm.slaves, "slave unit")))
    board.spend(nation, order.money, f"goods for {receiver.name}")
    if board.rehearsal and order.slaves > realm.slaves:
        return Done.FORESEEN()
    board.treasury(payee := board.payee(receiver.name)).earn(order.money, f"goods from {nation}")
    realm.set_slaves(realm.exact_slaves - order.slaves)
    slaves.deliver(board, receiver, order.slaves)
    if order.slaves and order.price is not None:
        slaves.record_sale(realm, receiver, order.slaves, order.price)
    goods = [f"{order.money} MU"] * bool(order.money) + [counted(order.slaves, "slave unit")] * bool(order.slaves)
    price = "" if order.price is None else f", and expects {order.price} MU"
    board.tell(f"{nation} sends you {listed(goods)}{price}.", receiver.name)
    if payee not in (receiver.name, nation):
        board.tell(f"{nation} sends {listed(goods)} to {receiver.name}{price}.", payee)
    return Done.SENT(place=receiver.name)


def spread(board: LiveBoard, nation: str, order: Rumour) -> Outcome:
    board.publish(order.headline, order.article)
    return Done.PRINTED()


def request(board: LiveBoard, nation: str, order: ResolveWith) -> Outcome:
    another(board, nation, order.partner)
    board.requests.add((nation, order.partner, order.place))
    return Done.ASKED(partner=order.partner)


def note(board: LiveBoard, nation: str, order: Note) -> Outcome:
    return Done.NOTED()
