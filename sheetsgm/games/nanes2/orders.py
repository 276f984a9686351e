"""What a nation can order."""

from dataclasses import dataclass

from sheetsgm.kit import Order
from .board import armies, fleets


@dataclass(frozen=True)
class BuyArmies(Order):
    count: int
    place: str

    def __str__(self) -> str:
        return f"Buy {armies(self.count)} in {self.place}"


@dataclass(frozen=True)
class BuyFleets(Order):
    count: int
    place: str

    def __str__(self) -> str:
        return f"Buy {fleets(self.count)} in {self.place}"


@dataclass(frozen=True)
class Movement(Order):
    count: int
    origin: str
    to: str


class March(Movement):
    def __str__(self) -> str:
        return f"Move {armies(self.count)} from {self.origin} to {self.to}"


class Load(Movement):
    def __str__(self) -> str:
        return f"Load {armies(self.count)} from {self.origin} onto {self.to}"


class Unload(Movement):
    def __str__(self) -> str:
        return f"Unload {armies(self.count)} from {self.origin} to {self.to}"


class Attack(Movement):
    def __str__(self) -> str:
        return f"Attack {self.to} with {armies(self.count)} from {self.origin}"


@dataclass(frozen=True)
class Sail(Movement):
    aboard: int | None = None  # None: as many as fit

    @property
    def _cargo(self) -> str:
        return "" if self.aboard is None else f" carrying {armies(self.aboard)}"

    def __str__(self) -> str:
        return f"Move {fleets(self.count)} from {self.origin} to {self.to}{self._cargo}"


@dataclass(frozen=True, kw_only=True)
class Engage(Sail):
    nation: str

    def __str__(self) -> str:
        return f"Attack {self.nation} in {self.to} with {fleets(self.count)} from {self.origin}{self._cargo}"


@dataclass(frozen=True)
class Diplomacy(Order):
    nation: str


class Sign(Diplomacy):
    def __str__(self) -> str:
        return f"Sign ROP with {self.nation}"


class Cancel(Diplomacy):
    def __str__(self) -> str:
        return f"Cancel ROP with {self.nation}"


class Grant(Diplomacy):
    def __str__(self) -> str:
        return f"Grant the Dardanelles to {self.nation}"


class Deny(Diplomacy):
    def __str__(self) -> str:
        return f"Deny the Dardanelles to {self.nation}"
