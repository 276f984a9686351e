"""How an order ends."""

from sheetsgm.kit import Failure, Refusal, Success


class Done(Success):
    DONE = "{what}"
    UNTOLD = "Only the GM knows what came of it."
    UNDERWAY = "Begun. It is due in turn {turn}."
    OFFERED = "Offered to {nation}, who can accept it next turn."
    OVERTAKEN = "Offered to {nation}, but too late. {why}"
    ACCEPTED = "Accepted: {offer}."


class Failed(Failure):
    FAILED = "{why}"
    NO_OFFER = "No such offer was made."
    WHICH_OFFER = "Several nations made offers, and it does not say whose."


class Refused(Refusal):
    NOT_ALLOWED = "{why}"
    TOO_DEAR = "It costs {cost}, and you can spare {left}."
    TOO_MANY = "A turn allows {most} of these."
    NO_AMOUNT = "The {slot} has to be 1 or more."
    NO_PURSE = "There is nothing to pay it from."
    NO_PARTNER = "It needs another nation to agree to it."
    NO_OFFER = "You have no such offer to accept."
    WHICH_OFFER = 'You have offers from {nations}. Say whose, as in "Accept the offer from {first}".'
