from sheetsgm.engine.outcomes import Refusal, Status


def test_reasons_that_are_worded_alike_stay_apart():
    class Refused(Refusal):
        NO_GOLD = "You have {left} left."
        NO_GRAIN = "You have {left} left."

    outcome = Refused.NO_GRAIN(left=2)
    assert (outcome.reason.name, outcome.status, str(outcome)) == ("NO_GRAIN", Status.REFUSED, "You have 2 left.")
    assert outcome != Refused.NO_GOLD(left=2)
