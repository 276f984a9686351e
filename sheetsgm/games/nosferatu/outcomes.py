"""How an order can end."""

from sheetsgm.kit import Failure, Refusal, Success


class Done(Success):
    DECLARED = "The Principality is declared."
    RAISED = "A Ghoul rises, and can fight from next turn."
    INVESTED = "Output of {lordship} rises from {old} to {new}.{waste}"
    CONQUERED = "Conquered, {attack} against {defense}."
    WALKED_IN = "Taken without a fight."
    HELD = "Held against {attackers}."
    NOT_ATTACKED = "Nobody attacked."


class Failed(Failure):
    REPULSED = "Repulsed, {attack} against {defense}."
    OUTBID = "Beat the defense, but {rival} {why} and takes the lordship. {risk}"
    CALLED_OFF = "Called off: the lordships it could start from were beaten."
    FELL = "Lost to {attacker}."
    WASTED = "Output of {lordship} stays at {old}.{waste}"
    INVESTMENT_LOST = "{lordship} fell before the investment was made."


class Refused(Refusal):
    NOT_YOURS = "{lordship} is not yours."
    ALREADY_YOURS = "{lordship} is already yours."
    NO_BORDER = "{lordship} borders none of your lordships."
    DEVASTATED = "You border {lordship} only from Devastated land, and no attack can start there."
    NO_CATTLE = "It assigns no Cattle."
    TOO_FEW_CATTLE = "It needs {cost} Cattle, and you have {left} left."
    TOO_FEW_GHOULS = "It needs {needed}, and you have {left} left. A Ghoul cannot fight in the turn it is raised."
    GHOULS_UNFED = "Ghouls need at least {needed} Cattle with them."
    GHOULS_CANNOT_INVEST = "Ghouls cannot invest."
    VAMPIRE_UNFED = "Your vampire needs at least {needed} Cattle with it."
    VAMPIRE_BUSY = "Your vampire is already leading at {lordship}."
    INDECISIVE = "Your vampire is Indecisive: at most {limit} Cattle on any one attack, defense or investment."
    WASTEFUL = "It would waste {waste} Cattle: a point costs {price}, and output stops at {most}."
    IMPOTENT = "Your vampire is Impotent, and cannot raise Ghouls."
    NO_OUTPUT = "{lordship} has too little output to raise a Ghoul."
    GHOUL_ALREADY_RAISED = "{lordship} can raise only {limit} a turn."
    ALREADY_A_PRINCIPALITY = "You have already declared a Principality."
    TOO_FEW_LORDSHIPS = (
        "A Principality needs {needed} connected lordships at the start of the turn, and you have {have}."
    )
