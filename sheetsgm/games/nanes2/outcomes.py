"""How an order can end."""

from sheetsgm.kit import Failure, Refusal, Success


class Done(Success):
    BOUGHT = "Built for {cost}."
    MOVED = "Moved{cargo}."
    LOADED = "Aboard{cargo}."
    UNLOADED = "Ashore."
    CONQUERED = "Conquered, with {left} left.{later}"
    WALKED_IN = "Taken without a fight.{later}"
    WON_AT_SEA = "Won, with {left} left."
    SIGNED = "Signed by both."
    OFFERED = "Offered. It takes effect when {nation} signs too."
    ENDED = "Cancelled."
    GRANTED = "Granted."
    DENIED = "Denied."


class Failed(Failure):
    DESTROYED = "The attackers were wiped out."
    MET = "Wiped out by the armies coming the other way."
    DROWNED = "The armies drowned before they could land."
    SUNK = "The fleets were sunk."
    NONE_BOARDED = "The battles left no army to board, or no fleet with room."
    NO_ENEMY = "{nation} had no fleet left in {place} to fight."
    WITHDRAWN = "The ROP was cancelled in the same turn."


class Refused(Refusal):
    NO_UNITS = "It is for no units."
    NOT_YOURS = "{place} is not a province of yours."
    NOT_LAND = (
        "{place} is a sea zone, and this order needs a province there. Armies board with Load and leave with Unload."
    )
    NOT_SEA = "{place} is a province, and this order needs a sea zone there."
    NO_COAST = "None of your provinces borders {place}."
    TOO_FEW_CREDITS = "It costs {cost} of your credits, and you have {left} left."
    NO_BORDER = "{origin} does not border {to}."
    NO_PASSAGE = "{place} is {whose}, and you have no right of passage there. To take it, write Attack."
    ALREADY_YOURS = "{place} is already yours."
    TOO_FEW_ARMIES = "It needs {needed}, and {place} has {left} of yours that can still do this."
    TOO_FEW_FLEETS = "It needs {needed}, and {place} has {left} of yours that can still do this."
    TOO_NEW = "It needs {needed}, and {place} has {left} able to attack. A unit cannot attack in the turn it is built."
    NO_ROOM = "Your fleets in {place} have room for {room} more."
    OVERLOADED = "{fleets} can carry at most {most}."
    STRANDED = "It would leave {armies} in {place} with no fleet to carry them."
    STRAITS_CLOSED = "The Dardanelles are closed to you."
    NOT_YOUR_STRAITS = "Only the owner of province {place} controls the Dardanelles."
    ALREADY_SIGNED = "You have already signed an ROP with {nation}."
    NO_ROP = "You have no ROP with {nation}, and no offer stands."
    NATION_IS_OUT = "{nation} is out of the game."
