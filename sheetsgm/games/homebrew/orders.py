"""An order under one of the GM's actions."""

from dataclasses import dataclass, field

from sheetsgm.kit import Order
from sheetsgm.kit.formulas import Ref
from .wordings import Phrasing, Slots


@dataclass(frozen=True)
class Act(Order):
    action: str
    wording: str  # the standard one, which holds every slot and labels its dice
    slots: Slots = field(compare=False)
    phrasing: Phrasing = field(compare=False, repr=False)

    @classmethod
    def of(cls, phrasing: Phrasing, said: Slots) -> "Act":
        slots = {name: said.get(name, slot.unsaid) for name, slot in phrasing.slots.items()}
        return cls(phrasing.action, phrasing.standard(slots).filled(slots), slots, phrasing)

    def columns(self, nation: str) -> Slots:
        """As a row of its action's orders."""
        sender = Ref("Nations", nation)
        own = {name: self.phrasing.slots[name].for_nation(value, nation) for name, value in self.slots.items()}
        return {"Sender": sender, "Nation": sender, **own}

    def __str__(self) -> str:
        if "1 " not in self.wording:
            return self.wording
        return self.phrasing.standard(self.slots).filled(self.slots, is_for_readers=True)
